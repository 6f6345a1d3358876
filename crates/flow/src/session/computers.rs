//! Computer players' turns. They think elsewhere, and their answers take the path of a tap.

use roundtable_bots::{Manner, Strength, questions::Question};

use super::Session;
use crate::{GameFlow, Moment, Refused, save::Save};

impl<G: GameFlow> Session<G> {
    /// What the computer players must be asked now. They wait while anyone has the device to themselves.
    pub fn question(&self, strength: Strength) -> Option<Question> {
        let now = self
            .snapshot()
            .filter(|now| now.interlude.is_none() && now.open.is_none())?;
        let member = |seat| {
            Some((
                seat,
                Manner {
                    strength,
                    character: now.character(seat)?,
                },
            ))
        };
        let (save, cast) = (
            self.save.as_ref()?,
            Vec::from_iter(now.computers.iter().filter_map(member)),
        );
        let is_their_say =
            !cast.is_empty() && save.people.talked_at != Some(save.play.record().events.len());
        G::question(&now, &cast, save.seed)
            .or_else(|| G::talk_question(&now, &cast, save.seed).filter(|_| is_their_say))
    }

    /// The record that goes to the worker with a question. It holds every secret.
    pub fn record_for_worker(&self) -> Option<String> {
        serde_json::to_string(self.save.as_ref()?.play.record()).ok()
    }

    /// Takes the answer to the [`Self::question`] of `moment`.
    ///
    /// # Errors
    /// If that question has lapsed, or this is no answer to it.
    pub fn hear(&mut self, moment: Moment, answer: &str) -> Result<(), Refused<G>> {
        let (now, mut save) = self.at(moment)?;
        let question = self.question(Strength::default()).ok_or(Refused::Late)?;
        if question.is_talk() {
            let lines: Vec<G::Event> =
                serde_json::from_str(answer).map_err(|_| Refused::Unreadable)?;
            for line in lines.into_iter().filter(G::is_talk) {
                save.play.apply(line).map_err(Refused::Rules)?;
            }
            save.people.talked_at = Some(save.play.record().events.len());
            return self.finish(save, &now, true);
        }
        G::hear(&mut save, &now, answer)?;
        // They may have nothing to add to a question that is open to all.
        if Some(save.to_json()) == self.save.as_ref().map(Save::to_json) {
            return Ok(());
        }
        self.finish(save, &now, matches!(question, Question::Report { .. }))
    }
}

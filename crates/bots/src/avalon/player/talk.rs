//! Who of the computer players speaks next. That follows from what the table knows, and only the
//! words come from the speaker's own view.

use std::mem::discriminant;

use rand::{Rng, RngExt, seq::IndexedRandom};
use roundtable_rules::{
    Game, Seat, Seats, Side,
    avalon::{Avalon, Card, Entry, Event, PhaseView, Remark, TableView, Talk, Words, unreported},
};

use super::{heard, mind::Mind, speech::Cue};
use crate::{Cast, manner::manner_of};

/// The most lines that computers say in a row, apart from reports and changes of mind.
const LINES: usize = 2;
/// No wording is used more often than this in a game, unless someone keeps asking.
const REPEATS: usize = 3;
/// A character has two wordings for each stance on a team, and one for anything else.
const STANCE_WORDINGS: usize = 2;

/// Whether computers may open a conversation now: before a proposal, or before its first vote.
pub fn is_time_to_talk(table: &TableView) -> bool {
    match table.phase {
        PhaseView::Proposing => true,
        PhaseView::Voting { waiting, .. } => {
            let first = Some(table.tokens.open_voters).filter(|open| !open.is_empty());
            waiting == first.unwrap_or(table.seats())
        }
        PhaseView::Dealing | PhaseView::Over(_) => false,
        _ => !unreported(&table.log, &table.talk).is_empty(),
    }
}

/// What the `cast` say now: an answer to the last that a person said, or else a line or two of their own.
pub fn conversation(game: &Avalon, cast: &Cast, rng: &mut dyn Rng) -> Vec<Event> {
    let mut scene = Scene {
        game: game.clone(),
        table: game.table_view(),
        cast,
        lines: Vec::new(),
    };
    let last = heard::this_round(&scene.table).last().copied();
    for (seat, _) in unreported(&scene.table.log, &scene.table.talk) {
        scene.cue(seat, Cue::Report, rng);
    }
    let is_report = |said: &Talk| matches!(said.words, Words::Report { .. });
    match last.filter(|said| manner_of(cast, said.seat).is_none()) {
        Some(said) => scene.answer(said, rng),
        None if scene.table.talk.last().is_some_and(is_report)
            && (last.is_some() || !scene.lines.is_empty()) =>
        {
            scene.defend(rng)
        }
        None => {}
    }
    if scene.lines.is_empty() {
        scene.open(rng);
    }
    scene.lines
}

struct Scene<'a> {
    game: Avalon,
    table: TableView,
    cast: &'a Cast,
    lines: Vec<Event>,
}

impl Scene<'_> {
    /// Says whether `seat` had something to say.
    fn cue(&mut self, seat: Seat, cue: Cue, rng: &mut dyn Rng) -> bool {
        let (Some(manner), Some(view)) = (manner_of(self.cast, seat), self.game.seat_view(seat))
        else {
            return false;
        };
        let Some(mut line) = Mind::new(&view, manner).and_then(|mind| mind.speak(cue, rng)) else {
            return false;
        };
        if !cue.is_owed() && self.is_stale(&line) {
            return false;
        }
        if let Event::Claim { because, .. } | Event::Say { because, .. } = &mut line {
            let is_alike = |said: &&Talk| {
                said.because.as_ref().map(discriminant) == because.as_ref().map(discriminant)
            };
            let is_worn = self.table.talk.iter().filter(is_alike).count() >= REPEATS;
            let is_echo =
                !self.lines.is_empty() && self.table.talk.last().filter(is_alike).is_some();
            if (is_worn || is_echo) && !cue.is_owed() {
                *because = None;
            }
        }
        let is_said = self.game.apply(&line).is_ok();
        self.table.talk = self.game.talk().to_vec();
        self.lines.extend(is_said.then_some(line));
        is_said
    }

    /// Whether its speaker has used up their ways of saying it.
    fn is_stale(&self, line: &Event) -> bool {
        let is_same = |said: &&Talk| match (line, said.words) {
            _ if Some(said.seat) != line.seat() => false,
            (Event::Claim { side, .. }, Words::Opinion { side: before, .. }) => *side == before,
            (Event::Say { says, .. }, Words::Remark(before)) => {
                discriminant(says) == discriminant(&before)
            }
            _ => false,
        };
        let is_stance = matches!(
            line,
            Event::Say {
                says: Remark::Backs(_) | Remark::Opposes(_),
                ..
            }
        );
        self.table.talk.iter().filter(is_same).count()
            >= REPEATS * if is_stance { STANCE_WORDINGS } else { 1 }
    }

    /// One of the cast among `seats` who has not spoken in this conversation.
    fn volunteer(&self, seats: Seats, rng: &mut dyn Rng) -> Option<Seat> {
        let is_free =
            |seat| seats.contains(seat) && self.lines.iter().all(|line| line.seat() != Some(seat));
        let mut free = self.cast.to_vec();
        free.retain(|&(seat, _)| is_free(seat));
        let chosen = free.choose_weighted(rng, |(_, manner)| manner.character.talkativeness());
        chosen.ok().map(|&(seat, _)| seat)
    }

    fn cue_one_of(&mut self, seats: Seats, cue: Cue, rng: &mut dyn Rng) -> bool {
        let seat = self
            .volunteer(seats, rng)
            .filter(|_| self.lines.len() < LINES);
        seat.is_some_and(|seat| self.cue(seat, cue, rng))
    }

    /// Whoever has just been called evil answers that.
    fn defend(&mut self, rng: &mut dyn Rng) {
        if let Some(&said) = self.table.talk.last()
            && let Some((target, Side::Evil)) = said.claim()
            && target != said.seat
        {
            self.cue(target, Cue::Accused(said), rng);
        }
    }

    fn answer(&mut self, said: Talk, rng: &mut dyn Rng) {
        let others = self.table.seats().without(said.seat);
        match said.words {
            Words::Remark(Remark::Why(seat)) => {
                self.cue(seat, Cue::Why, rng);
                return;
            }
            Words::Remark(Remark::Whom(seat)) => {
                self.cue(seat, Cue::Whom, rng);
                return;
            }
            Words::Remark(Remark::Percival) => self.contest_percival(others, rng),
            _ if self.lines.is_empty() => self.defend(rng),
            _ => {}
        }
        for &(seat, _) in self.cast {
            if heard::stance(&self.table, seat, self.table.tokens.team).is_some() {
                self.cue(seat, Cue::Reconsider(said), rng);
            }
        }
        let subject = said.claim().map_or(said.seat, |(target, _)| target);
        self.cue_one_of(others.without(subject), Cue::Judge(subject), rng);
    }

    /// At most one rival speaks, and each is asked in an order that tells nothing.
    fn contest_percival(&mut self, mut seats: Seats, rng: &mut dyn Rng) {
        while let Some(seat) = self.volunteer(seats, rng) {
            if self.cue(seat, Cue::RivalPercival, rng) {
                return;
            }
            seats = seats.without(seat);
        }
    }

    fn open(&mut self, rng: &mut dyn Rng) {
        let (all, team) = (self.table.seats(), self.table.tokens.team);
        let leader: Seats = self.table.leader.into_iter().collect();
        let recent = heard::this_round(&self.table);
        match self.table.phase {
            PhaseView::Voting { .. } => {
                let is_stance = |said: &Talk| {
                    matches!(
                        said.words,
                        Words::Remark(Remark::Backs(_) | Remark::Opposes(_))
                    )
                };
                // A leader who takes a team back does not get to sound the table out on another.
                if recent.iter().any(is_stance) || self.table.last_proposal {
                    return;
                }
                for seats in [leader, all.except(team), all, all] {
                    self.cue_one_of(seats, Cue::Stance, rng);
                }
            }
            PhaseView::Proposing if recent.is_empty() => {
                match heard::last_result(&self.table).map(|(_, entry)| entry) {
                    Some(Entry::Quest(report)) if report.result == Card::Fail => {
                        if self.cue_one_of(all, Cue::Accuse, rng) {
                            self.defend(rng);
                        }
                        self.cue_one_of(report.team, Cue::Deny, rng);
                        if self.lines.len() < LINES {
                            self.cue_one_of(all, Cue::Percival, rng);
                        }
                    }
                    Some(Entry::Quest(report)) => {
                        self.cue_one_of(all, Cue::Vouch, rng);
                        self.cue_one_of(all.except(report.team).except(leader), Cue::Offer, rng);
                    }
                    _ if rng.random_bool(0.3) => _ = self.cue_one_of(all, Cue::Percival, rng),
                    _ => _ = self.cue_one_of(all.except(leader), Cue::Offer, rng),
                }
            }
            _ => {}
        }
    }
}

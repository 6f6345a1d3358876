//! What a knight says when it has the floor. Merlin and evil speak from the outlook of a Servant in
//! their seat, as they act.

use rand::{Rng, RngExt};
use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{
        Entry, Event, PhaseView, Reason, Remark, Role, Rule, SeatView, Talk, Words, seats_for,
    },
};

use super::{Report, heard, mind::Mind, reasons::Facts, report::report, tuning as t};
use crate::avalon::belief::Hearsay;

/// Why a knight has the floor.
#[derive(Clone, Copy)]
pub enum Cue {
    Report,
    Why,
    Whom,
    Accused(Talk),
    /// This was said after the knight took a stance on the team.
    Reconsider(Talk),
    /// The talk is of this player.
    Judge(Seat),
    RivalPercival,
    Stance,
    Accuse,
    Vouch,
    Deny,
    Offer,
    Percival,
}

impl Cue {
    /// Whether the line must be said, however often it has been before.
    pub fn is_owed(self) -> bool {
        matches!(
            self,
            Self::Report | Self::Why | Self::Whom | Self::Reconsider(_)
        )
    }
}

fn remark_on(team: Seats, backs: bool) -> Remark {
    if backs {
        Remark::Backs(team)
    } else {
        Remark::Opposes(team)
    }
}

impl Mind<'_> {
    pub fn speak(&self, cue: Cue, rng: &mut dyn Rng) -> Option<Event> {
        let whim = rng.random::<f32>();
        let hearsay = Hearsay::of(self.table);
        let claims_percival = |chances: [f32; 3]| {
            let chance = match self.role {
                Role::Percival => chances[0],
                Role::Morgana => chances[1],
                _ => chances[2] * f32::from(self.is_evil),
            };
            let is_open =
                self.table.lineup.has(Role::Percival) && !hearsay.percivals.contains(self.seat);
            (is_open && whim < chance).then(|| self.say(Remark::Percival, None))
        };
        let is_bold = whim < self.manner.character.boldness();
        match cue {
            Cue::Report => match report(self.view)? {
                Report::Side { subject, side } => Some(self.claim(subject, side, None)),
                Report::Card { .. } => None,
            },
            Cue::Stance => Some(self.stance(self.team()?, self.approves(self.team()?, rng))),
            Cue::Why => self
                .speak(Cue::Stance, rng)
                .or_else(|| self.last_vote())
                .or_else(|| self.speak(Cue::Whom, rng)),
            Cue::Whom => self
                .opinion_of(self.standout(Side::Evil), &hearsay)
                .or(Some(self.say(Remark::NoSuspect, None))),
            Cue::Accuse => self.news_of(self.standout(Side::Evil).filter(|_| is_bold), &hearsay),
            Cue::Vouch => self.news_of(
                self.standout(Side::Good).filter(|_| whim < t::VOUCHES),
                &hearsay,
            ),
            Cue::Judge(seat) => self.opinion_of(Some(seat), &hearsay),
            Cue::Accused(said) => Some(self.retort(said, is_bold, &hearsay)),
            Cue::Reconsider(said) => self.reconsider(said),
            Cue::Deny => Some(self.say(Remark::NotMe, None)),
            Cue::Offer => (whim < t::OFFERS).then(|| self.say(Remark::TakeMe, None)),
            Cue::Percival => claims_percival(t::CLAIMS_PERCIVAL),
            Cue::RivalPercival => claims_percival(t::CONTESTS_PERCIVAL),
        }
    }

    fn say(&self, says: Remark, because: Option<Reason>) -> Event {
        let seat = self.seat;
        Event::Say {
            seat,
            says,
            because,
        }
    }

    fn claim(&self, target: Seat, side: Side, because: Option<Reason>) -> Event {
        let seat = self.seat;
        Event::Claim {
            seat,
            target,
            side,
            because,
        }
    }

    fn facts(&self) -> Facts<'_> {
        Facts::new(self.table, &self.servant, self.seat)
    }

    /// The team to take a stance on. A knight votes as it says, so it says nothing of an anonymous vote.
    fn team(&self) -> Option<Seats> {
        let is_voting = matches!(self.table.phase, PhaseView::Voting { .. });
        (is_voting && !self.votes_anonymously()).then_some(self.table.tokens.team)
    }

    fn votes_anonymously(&self) -> bool {
        self.table.lineup.plays(Rule::AnonymousVotes)
    }

    fn stance(&self, team: Seats, backs: bool) -> Event {
        self.say(
            remark_on(team, backs),
            Some(self.facts().for_vote(team, backs)),
        )
    }

    /// Explains the vote that has just been cast.
    fn last_vote(&self) -> Option<Event> {
        let (_, Entry::Proposal(proposal)) =
            heard::last_result(self.table).filter(|_| !self.votes_anonymously())?
        else {
            return None;
        };
        let because = self
            .facts()
            .for_vote(proposal.team, proposal.approvals.contains(self.seat));
        Some(self.say(
            Remark::Voted(proposal.approvals.contains(self.seat)),
            Some(because),
        ))
    }

    /// How much likelier `seat` looks to be evil than before anything had happened.
    fn suspicion(&self, seat: Seat) -> f32 {
        let players = self.table.lineup.players();
        let at_first = seats_for(Side::Evil, players).unwrap_or(0) as f32 / (players - 1) as f32;
        self.open().evil(seat) - at_first
    }

    /// Who looks most like that side, if anyone does enough to be named.
    fn standout(&self, side: Side) -> Option<Seat> {
        let sign = if side == Side::Evil { 1.0 } else { -1.0 };
        let others = self.table.seats().without(self.seat).iter();
        let looks = others.map(|seat| (seat, sign * self.suspicion(seat)));
        let (seat, look) = looks.max_by(|one, other| one.1.total_cmp(&other.1))?;
        (look > t::WORTH_NAMING).then_some(seat)
    }

    /// A knight stands by its own report, and otherwise says how the player looks.
    fn opinion_of(&self, seat: Option<Seat>, hearsay: &Hearsay) -> Option<Event> {
        let seat = seat?;
        let side = match hearsay.claim(self.seat, seat) {
            Some((side, true)) => side,
            _ if self.suspicion(seat) > 0.0 => Side::Evil,
            _ => Side::Good,
        };
        Some(self.claim(seat, side, Some(self.facts().for_claim(seat, side))))
    }

    /// The same, unless the knight has given an opinion of them already.
    fn news_of(&self, seat: Option<Seat>, hearsay: &Hearsay) -> Option<Event> {
        self.opinion_of(
            seat.filter(|&seat| hearsay.claim(self.seat, seat).is_none()),
            hearsay,
        )
    }

    /// A good player knows that a report of their evil is a lie, so any player must say so.
    fn retort(&self, said: Talk, is_bold: bool, hearsay: &Hearsay) -> Event {
        let (accuser, is_report) = (said.seat, matches!(said.words, Words::Report { .. }));
        let may_blame = hearsay
            .claim(self.seat, accuser)
            .is_none_or(|(side, _)| side == Side::Evil);
        match may_blame && (is_report || (is_bold && self.suspicion(accuser) > t::WORTH_NAMING)) {
            true => self.claim(
                accuser,
                Side::Evil,
                Some(Reason::AccusedMe { seat: accuser }),
            ),
            false => self.say(Remark::NotMe, None),
        }
    }

    /// Takes the other stance, and gives what was said as the reason, if the talk has moved it enough.
    fn reconsider(&self, said: Talk) -> Option<Event> {
        let team = self.team().filter(|_| !self.must_approve())?;
        let (at, backed) = heard::stance(self.table, self.seat, team)?;
        let mut earlier = SeatView::clone(self.view);
        earlier.table.talk.truncate(at);
        let (before, now) = (
            Mind::new(&earlier, self.manner)?.liking(team),
            self.liking(team),
        );
        let towards = if backed { -1.0 } else { 1.0 };
        if towards * now <= 0.0 || towards * (now - before) < t::CHANGE_OF_MIND {
            return None;
        }
        let is_about_others = said
            .claim()
            .is_some_and(|(seat, _)| !team.with(self.seat).contains(seat));
        let because = match is_about_others {
            true => Reason::Pleaded { seat: said.seat },
            false => self.facts().of_talk(said),
        };
        Some(self.say(remark_on(team, !backed), Some(because)))
    }
}

//! Takes the people's open votes. Computer players vote after them, without seeing them.

use roundtable_flow::rules::{
    Seats,
    avalon::{Event, PhaseView, Verdict},
};
use roundtable_table::{dialog::Asker, session::InputVisibility};
use roundtable_text::t;

use crate::{Now, Session, modules::charge};

#[derive(Clone, Copy)]
pub struct Poll {
    session: Session,
    pub asker: Asker,
    pub voters: Seats,
    /// How many computer players have yet to vote.
    pub to_come: usize,
    players: usize,
    open_ayes: usize,
    is_fatal: bool,
}

impl Poll {
    pub fn open(now: &Now) -> Option<Self> {
        let PhaseView::Voting { waiting, .. } = now.table.phase else {
            return None;
        };
        let voters = waiting.except(now.computers);
        Some(Self {
            session: Session::current(),
            asker: Asker::new(),
            voters,
            to_come: waiting.len() - voters.len(),
            players: now.table.lineup.players(),
            open_ayes: charge::marks(&now.table).approved.len(),
            is_fatal: now.table.rejection_ends_game,
        })
    }

    /// Asks first if these votes could end the game, unless they are all for the team.
    pub fn enter(self, approvals: Seats) {
        let ayes = approvals.len() + self.open_ayes;
        let record = move || {
            let vote = |seat| Event::Vote {
                seat,
                approve: approvals.contains(seat),
            };
            // These are votes that the rules are waiting for.
            _ = self.session.play(
                self.voters.iter().map(vote).collect(),
                InputVisibility::Openly,
                &|_| (),
            );
        };
        let loses =
            |ayes| self.is_fatal && Verdict::of_vote(ayes, self.players) == Verdict::Rejected;
        if loses(ayes + self.to_come) {
            let text = t!(
                fatal_vote_text,
                ayes = ayes,
                noes = self.players - self.to_come - ayes
            );
            self.asker
                .ask(t!(fatal_vote_title), text, t!(fatal_vote_yes), record);
        } else if loses(ayes) && approvals != self.voters {
            let (title, text) = (t!(fatal_vote_maybe_title), t!(fatal_vote_maybe_text));
            self.asker
                .ask(title, text, t!(fatal_vote_maybe_yes), record);
        } else {
            record();
        }
    }
}

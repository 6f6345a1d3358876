//! What computer players have just said. It is table talk, so it is not saved.

use leptos::prelude::*;
use roundtable_flow::{
    bots::{avalon::Reason, questions::AvalonMove},
    names::Names,
    rules::{
        Seats,
        avalon::{Entry, Event, TableView},
    },
};
use roundtable_text::t;

use crate::{Now, Session, aside::aside};

/// A remark stands until the deal, the count of votes and quests, or the team at stake changes.
type Moment = (usize, usize, Seats);

#[derive(Clone, Copy)]
pub struct Talk {
    session: Session,
    said: StoredValue<(Moment, Vec<String>)>,
}

impl Talk {
    pub fn provide() {
        provide_context(Self {
            session: Session::current(),
            said: StoredValue::new(Default::default()),
        });
    }

    pub fn current() -> Self {
        expect_context()
    }

    fn moment(self, table: &TableView) -> Moment {
        let is_step = |entry: &&Entry| matches!(entry, Entry::Proposal(_) | Entry::Quest(_));
        let steps = table.log.iter().filter(is_step).count();
        (untrack(|| self.session.deals()), steps, table.tokens.team)
    }

    /// Takes the reasons for moves that have just been made.
    pub fn hear(self, moves: &[AvalonMove]) {
        let Some(now) = untrack(|| self.session.snapshot()) else {
            return;
        };
        let moment = self.moment(&now.table);
        self.said.update_value(|(then, lines)| {
            // A team's reason outlasts the giving of Excalibur.
            if *then != moment || !matches!(moves, [(Event::Arm { .. }, _)]) {
                lines.clear();
            }
            *then = moment;
            // The first line is the one on show, so objectors with a reason go first.
            let dullness = |(event, reason): &AvalonMove| {
                let is_idle = matches!(reason, Some(Reason::EarlyDays | Reason::Hunch));
                2 * u8::from(is_idle) + u8::from(matches!(event, Event::Vote { approve: true, .. }))
            };
            for rank in 0..4 {
                let chosen = moves.iter().filter(|made| dullness(made) == rank);
                lines.extend(chosen.filter_map(|made| remark(&now.names, made)));
            }
        });
    }
}

pub fn view(now: &Now) -> Option<AnyView> {
    let talk = use_context::<Talk>()?;
    let (then, lines) = talk.said.get_value();
    (then == talk.moment(&now.table)).then(|| aside("computer", t!(talk_title), lines))?
}

fn remark(names: &Names, (event, reason): &AvalonMove) -> Option<String> {
    let speaker = event.seat()?;
    let stance = match event {
        Event::Vote { approve: true, .. } => "approve",
        Event::Vote { approve: false, .. } => "reject",
        Event::Propose { .. } => "other",
        _ if matches!(reason, Some(Reason::EarlyDays | Reason::Hunch)) => return None,
        _ => "other",
    };
    let (fact, seat, quest) = match (*reason)? {
        Reason::EarlyDays => ("early", None, 0),
        Reason::Hunch => ("hunch", None, 0),
        Reason::LastProposal => ("last", None, 0),
        Reason::OnTeam => ("on-team", None, 0),
        Reason::LeftOut => ("left-out", None, 0),
        Reason::ProvenTeam { quest } => ("proven", None, quest),
        Reason::CleanRecord => ("clean", None, 0),
        Reason::Avoids { seat, quest } => ("avoids", Some(seat), quest),
        Reason::OnFailedQuest { seat, quest } => ("failed", Some(seat), quest),
        Reason::LedFailedQuest { seat, quest } => ("led", Some(seat), quest),
        Reason::BackedFailedQuest { seat, quest } => ("backed", Some(seat), quest),
        Reason::OpposedFailedQuest { seat, quest } => ("opposed", Some(seat), quest),
        Reason::OnSuccessfulQuest { seat, quest } => ("succeeded", Some(seat), quest),
        Reason::Untested { seat } => ("untested", Some(seat), 0),
        Reason::Unmasked { seat } => ("unmasked", Some(seat), 0),
    };
    let subject = seat.map_or_else(String::new, |seat| names.of(seat));
    let reason = t!(talk_reason, fact = fact, name = &subject, quest = quest + 1);
    Some(t!(
        talk_line,
        stance = stance,
        name = &names.of(speaker),
        reason = &reason
    ))
}

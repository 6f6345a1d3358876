//! What computer players have said since the table last acted.

use leptos::prelude::*;
use roundtable_flow::{avalon::Remark, bots::avalon::Reason, names::Names};
use roundtable_text::t;

use crate::{Now, aside::aside};

pub fn view(now: &Now) -> Option<AnyView> {
    // The first line is the one on show, so a kept card and objectors with a reason go first.
    let rank = |remark: &Remark| {
        let is_idle = matches!(remark.reason, Some(Reason::EarlyDays | Reason::Hunch));
        let dullness = 2 * u8::from(is_idle) + u8::from(remark.approves == Some(true));
        if remark.kept.is_some() {
            0
        } else {
            1 + dullness
        }
    };
    let ranked = (0..5).flat_map(|wanted| {
        now.progress
            .remarks
            .iter()
            .filter(move |remark| rank(remark) == wanted)
    });
    aside(
        "computer",
        t!(talk_title),
        ranked
            .filter_map(|remark| line(&now.names, remark))
            .collect(),
    )
}

fn line(names: &Names, remark: &Remark) -> Option<String> {
    let speaker = remark.seat;
    if let Some(card) = remark.kept {
        return Some(t!(talk_kept, name = &names.of(speaker), card = card.id()));
    }
    let stance = match remark.approves {
        Some(true) => "approve",
        Some(false) => "reject",
        None => "other",
    };
    let (fact, seat, quest) = match remark.reason? {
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

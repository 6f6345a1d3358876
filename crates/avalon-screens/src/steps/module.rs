//! The questions that modules put to a player in front of the table.

use roundtable_flow::{
    avalon::{Input, Pick, Way},
    rules::{
        Seat,
        avalon::{Plot, Prompt, Rule},
    },
};
use roundtable_text::{prose, t};

use super::{Centre, Control, TableStep, WayChip, last_chance};
use crate::{Now, board::Marks, grid::notes, modules::tokens::WATCH};

struct Words {
    emblem: &'static str,
    text: String,
    note: String,
    confirm: String,
}

fn words(now: &Now, pick: &Pick, prompt: &Prompt) -> Option<Words> {
    let asked = prompt.named_seats().except(now.computers);
    let (name, target) = (&now.names.list(asked), &now.names.list(pick.tapped));
    let gist = |card: Plot| t!(plot_gist, card = card.id());
    let (emblem, text, note, confirm) = match (prompt, pick.way) {
        (Prompt::Give { cards, .. }, Way::Card(card)) => (
            card.id(),
            t!(give_prompt, name = name, count = cards.len()),
            gist(card),
            t!(give_do, name = target),
        ),
        (Prompt::Take { .. }, Way::Card(card)) => (
            card.id(),
            t!(take_prompt, name = name),
            gist(card),
            t!(take_do, name = target),
        ),
        (Prompt::Offer { card, .. }, _) => {
            let (card, rivals) = (card.id(), asked.len() > 1);
            let note = t!(offer_note, card = card, rivals = rivals);
            let stakes = last_chance(&now.table).filter(|_| cancels_last_team(now, prompt));
            (
                card,
                t!(offer_prompt, card = card, rivals = rivals, name = name),
                prose([note].into_iter().chain(stakes)),
                t!(offer_do),
            )
        }
        (Prompt::Arm { .. }, _) => (
            Rule::Excalibur.id(),
            t!(arm_prompt, name = name),
            t!(arm_note),
            t!(give_do, name = target),
        ),
        (Prompt::Excalibur { .. }, _) => (
            Rule::Excalibur.id(),
            t!(wield_prompt, name = name),
            t!(wield_note),
            t!(wield_do),
        ),
        (Prompt::Watch { .. }, _) => (
            WATCH,
            t!(watch_prompt, name = name),
            t!(watch_note),
            t!(give_do, name = target),
        ),
        (Prompt::Trap { .. }, _) => (
            Rule::Trapper.id(),
            t!(trap_prompt, name = name),
            t!(trap_note),
            t!(trap_do),
        ),
        (&Prompt::Check { source, .. }, _) => {
            let source = notes::source_id(source);
            (
                source,
                t!(check_prompt, source = source, name = name),
                t!(check_note, source = source),
                t!(check_do, source = source, name = target),
            )
        }
        _ => return None,
    };
    Some(Words {
        emblem,
        text,
        note,
        confirm,
    })
}

fn cancels_last_team(now: &Now, prompt: &Prompt) -> bool {
    now.table.last_proposal
        && matches!(
            prompt,
            Prompt::Offer {
                card: Plot::KingReturns,
                ..
            }
        )
}

pub fn step(now: &Now, pick: &Pick, prompt: &Prompt) -> TableStep {
    let Some(Words {
        emblem,
        text,
        note,
        confirm,
    }) = words(now, pick, prompt)
    else {
        return TableStep::default();
    };
    let chip = |(index, &way): (usize, &Way)| {
        let (emblem, label) = match way {
            Way::Card(card) => (card.id(), t!(plot_name, card = card.id())),
            Way::Claimant(seat) if pick.ways.len() > 1 => (emblem, now.names.of(seat)),
            _ => return None,
        };
        Some(WayChip {
            index,
            emblem,
            label,
            is_chosen: way == pick.way,
        })
    };
    let decline = pick.can_decline.then(|| match prompt {
        Prompt::Offer { .. } => Control::plain(
            Input::Decline,
            t!(offer_decline, rivals = pick.ways.len() > 1),
        ),
        _ => Control::plain(Input::Decline, t!(wield_decline)),
    });
    let warning = cancels_last_team(now, prompt).then(|| match now.table.rejection_ends_game {
        true => [
            t!(fatal_card_title),
            t!(fatal_card_text),
            t!(fatal_vote_yes),
        ],
        false => [t!(forfeit_card_title), t!(forfeit_card_text), t!(offer_do)],
    });
    let label = if pick.is_complete() {
        confirm
    } else {
        t!(shot_none)
    };
    let confirm = Control {
        warning,
        ..Control::main(Input::Confirm, label)
    };
    TableStep {
        text,
        note,
        marks: Marks {
            team: now.table.tokens.team,
            pressed: pick.tapped,
            ..Marks::standing_votes(&now.table)
        },
        centre: Centre::AtStake(emblem),
        ways: pick.ways.iter().enumerate().filter_map(chip).collect(),
        controls: decline.into_iter().chain([confirm]).collect(),
        layout: "answers",
        ..TableStep::default()
    }
}

/// Targeting: the leader picks one of the `open` quests on the track.
pub fn choose_quest(now: &Now, open: &[usize]) -> TableStep {
    let table = &now.table;
    let is_locked = table
        .quests
        .iter()
        .filter(|quest| quest.result.is_none())
        .count()
        > open.len();
    TableStep {
        text: t!(
            target_prompt,
            name = &now.names.of(table.leader.unwrap_or(Seat(0)))
        ),
        note: last_chance(table).unwrap_or_else(|| t!(target_note, locked = is_locked)),
        marks: Marks::standing_votes(table),
        ..TableStep::default()
    }
}

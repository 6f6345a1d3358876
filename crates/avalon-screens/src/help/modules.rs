//! The modules' help, and our rulings. With no line-up, all of them.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Lineup, PLAYERS, Plot, Role, Rule};
use roundtable_text::t;

use super::{entry, paragraph};
use crate::words;

pub fn entries(lineup: Option<&Lineup>) -> Vec<AnyView> {
    let plays = |rule: &Rule| lineup.is_none_or(|lineup| lineup.plays(*rule));
    let modules = Rule::MODULES
        .into_iter()
        .chain(Rule::SETTINGS)
        .filter(plays);
    let mut entries: Vec<_> = modules.flat_map(|module| one(lineup, module)).collect();
    let on_cards = [Rule::Excalibur, Rule::Plot, Rule::Trapper];
    if on_cards.into_iter().filter(plays).count() > 1 {
        entries.push(paragraph("note", t!(help_order)));
    }
    entries
}

/// The entry for a module, and those of its cards.
pub fn one(lineup: Option<&Lineup>, module: Rule) -> Vec<AnyView> {
    let rule = module.id();
    let (title, body) = (t!(module_name, rule = rule), t!(help_rule, rule = rule));
    let own = entry(
        "no-side",
        words::emblem(rule),
        [title, String::new()],
        vec![paragraph("", body)],
    );
    let cards = Plot::ALL.into_iter().filter(|_| module == Rule::Plot);
    [own]
        .into_iter()
        .chain(cards.filter_map(|card| plot_entry(card, lineup)))
        .collect()
}

/// `None` for a card that is not in this table's deck.
fn plot_entry(card: Plot, lineup: Option<&Lineup>) -> Option<AnyView> {
    let copies = match lineup.map(|lineup| card.copies(lineup.players())) {
        Some(0) => return None,
        Some(count) => t!(help_plot_count, count = count),
        None => t!(
            help_plot_copies,
            small = card.copies(*PLAYERS.start()),
            large = card.copies(*PLAYERS.end())
        ),
    };
    let card = card.id();
    let body = vec![paragraph("", t!(plot_gist, card = card))];
    Some(entry(
        "no-side lesser",
        words::emblem(card),
        [t!(plot_name, card = card), copies],
        body,
    ))
}

/// Each ruling's message variant, with the roles and rules that call for it.
const RULINGS: [(&str, &[Role], &[Rule]); 8] = [
    ("lancelot", &[Role::EvilLancelot], &[]),
    ("lovers", &[Role::Tristan], &[]),
    ("servant", &[Role::UntrustworthyServant], &[]),
    ("rogue", &[Role::EvilRogue], &[]),
    ("messengers", &[Role::EvilMessenger], &[]),
    ("brute", &[Role::Brute], &[Rule::Targeting]),
    (
        "forfeit",
        &[],
        &[Rule::Targeting, Rule::FiveRejectionsFailQuest],
    ),
    ("king", &[], &[Rule::Plot, Rule::FifthTeamGoes]),
];

pub fn rulings(lineup: Option<&Lineup>) -> Vec<AnyView> {
    let has = |role: &Role| lineup.is_none_or(|lineup| lineup.has(*role));
    let plays = |rule: &Rule| lineup.is_none_or(|lineup| lineup.plays(*rule));
    let applies = |(ruling, roles, rules): (&'static str, &[Role], &[Rule])| {
        (roles.iter().all(has) && rules.iter().all(plays)).then_some(ruling)
    };
    let denies = lineup.is_none_or(Lineup::has_card_roles);
    let rulings = RULINGS
        .into_iter()
        .filter_map(applies)
        .chain(denies.then_some("denied"));
    let mut lines: Vec<_> = rulings
        .map(|ruling| paragraph("", t!(help_ruling, ruling = ruling)))
        .collect();
    if !lines.is_empty() {
        lines.insert(0, paragraph("note", t!(help_rulings_note)));
    }
    lines
}

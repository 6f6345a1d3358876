//! The rules run ahead of the table: the last quest card may settle the quest and end the game.
//! Views are cut at the first entry of the log that the table must stop at.

use roundtable_rules::{
    Game, Seat, Seats,
    avalon::{Avalon, Card, Entry, PhaseView, Rule, SeatView, TableView},
};

use crate::save::Save;

/// Whether the entry gets a screen of its own. Any other is a line on the next screen.
pub(super) fn is_stop(entry: &Entry, computers: Seats) -> bool {
    match *entry {
        Entry::Quest(_)
        | Entry::Allegiance { .. }
        | Entry::FaceUp { .. }
        | Entry::Revealed { .. }
        | Entry::Recruitment { .. } => true,
        Entry::Learned { viewer, .. } => viewer.is_some(),
        // A person plays a card in front of everyone.
        Entry::PlotUsed { seat, .. } => computers.contains(seat),
        Entry::Proposal(_)
        | Entry::QuestForfeited { .. }
        | Entry::Look { .. }
        | Entry::PlotGiven { .. }
        | Entry::PlotTaken { .. }
        | Entry::Watched { .. }
        | Entry::ExcaliburUnused { .. } => false,
    }
}

/// The first unread entry that gets a screen, with its index.
pub(super) fn next_stop(save: &Save<Avalon>) -> Option<(usize, Entry)> {
    let entries = save.play.state().log().iter().copied().enumerate();
    entries
        .skip(save.progress.told)
        .find(|(_, entry)| is_stop(entry, save.computers))
}

/// The game as the table knows it, and how much of the log it has been or is being shown.
fn cut(save: &Save<Avalon>) -> Option<(Avalon, usize)> {
    let (index, entry) = next_stop(save)?;
    let is_on_screen = save.progress.night_done && !matches!(entry, Entry::Quest(_));
    // Nothing secret follows an allegiance card, and its screen shows the card's effect.
    let with_its_event = is_on_screen && matches!(entry, Entry::Allegiance { .. });
    let record = save.play.record();
    let mut state = Avalon::start(record.players.len(), &record.setup).ok()?;
    let mut before = 0;
    while state.log().len() <= index {
        state.apply(record.events.get(before)?).ok()?;
        before += 1;
    }
    if !with_its_event {
        state = Avalon::start(record.players.len(), &record.setup).ok()?;
        record.events[..before - 1]
            .iter()
            .try_for_each(|event| state.apply(event))
            .ok()?;
    }
    Some((state, index + usize::from(is_on_screen)))
}

/// Adds to an earlier view the entries that have been shown since.
fn extend(table: &mut TableView, log: &[Entry]) {
    for entry in log {
        match *entry {
            Entry::Quest(report) => table.quests[report.quest].result = Some(report.result),
            Entry::QuestForfeited { quest } => table.quests[quest].result = Some(Card::Fail),
            _ => {}
        }
    }
    table.log = log.to_vec();
}

pub(super) fn table(save: &Save<Avalon>) -> TableView {
    let Some((state, shown)) = cut(save) else {
        return save.play.table_view();
    };
    let mut table = state.table_view();
    extend(&mut table, &save.play.state().log()[..shown]);
    table.talk = save.play.state().talk().to_vec();
    table
}

pub(super) fn seat(save: &Save<Avalon>, seat: Seat) -> Option<SeatView> {
    let whole = save.play.seat_view(seat)?;
    let Some((state, shown)) = cut(save) else {
        return Some(whole);
    };
    let mut own = state.seat_view(seat)?;
    extend(&mut own.table, &save.play.state().log()[..shown]);
    own.table.talk = whole.table.talk;
    // The Cleric's finding belongs to the night, and has no screen of its own.
    own.findings = whole.findings;
    own.findings.retain(|found| found.entry < shown);
    Some(own)
}

/// The index of the quest that the table is on. Under Targeting there may be none yet.
pub fn quest_at_stake(table: &TableView) -> Option<usize> {
    let is_undecided = table.lineup.plays(Rule::Targeting)
        && matches!(table.phase, PhaseView::Prompt(_))
        && table.tokens.team.is_empty();
    (!is_undecided).then_some(table.quest)
}

//! What the table has yet to be told.

use roundtable_flow::rules::camelot::TableView;
use roundtable_table::narrator::Line;

use super::lines;

/// The game as the page shows it.
pub struct Moment<'a> {
    pub table: &'a TableView,
    /// Tells a rematch from the game before it.
    pub deal: usize,
    pub is_introducing: bool,
    pub is_finished: bool,
}

pub struct News {
    /// Whether what is being said no longer applies.
    pub interrupts: bool,
    pub lines: Vec<Line>,
}

/// How far the narrator has followed a game. What happened before it first looks is not news.
#[derive(Default)]
pub struct Told {
    deal: Option<usize>,
    entries: usize,
    introductions: bool,
    ending: bool,
}

impl Told {
    pub fn catch_up(&mut self, now: &Moment) -> News {
        let table = now.table;
        let is_new_game = self.deal != Some(now.deal);
        let mut lines = Vec::new();
        if now.is_introducing && (is_new_game || !self.introductions) {
            lines = lines::opening(&table.board);
        }
        if !is_new_game {
            // An undo shortens the log.
            let entries = table.log.iter().skip(self.entries);
            lines.extend(entries.filter_map(lines::announcement));
            let finale = table
                .finale
                .iter()
                .filter(|_| now.is_finished && !self.ending);
            lines.extend(finale.map(|finale| lines::ending(finale.ending)));
        }
        let interrupts = is_new_game || self.introductions != now.is_introducing;
        *self = Self {
            deal: Some(now.deal),
            entries: table.log.len(),
            introductions: now.is_introducing,
            ending: now.is_finished,
        };
        News { interrupts, lines }
    }
}

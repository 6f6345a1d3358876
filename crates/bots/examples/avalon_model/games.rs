//! The finished games of Avalon in a file, and which of them no fit may see.

use std::{fs, path::Path};

use roundtable_rules::{
    Game as _, Play,
    avalon::{Avalon, Entry, Finale, PhaseView, TableView},
    game_of,
};
use serde_json::{Deserializer, value::RawValue};

pub struct Game {
    pub table: TableView,
    pub finale: Finale,
}

impl Game {
    /// One game in five, chosen by its deal and its votes, so that no reordering or renaming of
    /// the file moves a game into the fit.
    pub fn is_held_out(&self) -> bool {
        let roles = self.finale.roles.iter().flat_map(|role| role.id().bytes());
        let proposals = self.table.log.iter().filter_map(|entry| match entry {
            Entry::Proposal(proposal) => {
                Some(proposal.team.iter().chain(proposal.approvals.iter()))
            }
            _ => None,
        });
        let bytes = roles.chain(proposals.flatten().map(|seat| seat.0));
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        (bytes.fold(0xcbf2_9ce4_8422_2325, fnv) >> 16).is_multiple_of(5)
    }

    /// The view with only the first entries of its log.
    pub fn until(&self, entries: usize) -> TableView {
        let mut table = self.table.clone();
        table.log.truncate(entries);
        table.talk.retain(|said| said.after <= entries);
        table
    }
}

/// Takes JSON Lines or pretty-printed records, and passes over other games and unfinished ones.
pub fn read(file: &Path) -> Result<Vec<Game>, String> {
    let name = file.display();
    let text = fs::read_to_string(file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let records = Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    let mut games = Vec::new();
    for (number, record) in (1..).zip(records.into_iter::<&RawValue>()) {
        let refuse = |cause: &dyn std::error::Error| format!("{name}, record {number}: {cause}");
        let record = record.map_err(|cause| refuse(&cause))?.get();
        if game_of(record).map_err(|cause| refuse(&cause))? != Avalon::NAME {
            continue;
        }
        let play = Play::<Avalon>::from_json(record).map_err(|cause| refuse(&cause))?;
        let table = play.table_view();
        if let PhaseView::Over(finale) = table.phase.clone() {
            games.push(Game { table, finale });
        }
    }
    if games.is_empty() {
        return Err(format!("{name} holds no finished game of Avalon"));
    }
    Ok(games)
}

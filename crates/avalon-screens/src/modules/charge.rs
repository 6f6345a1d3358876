//! Charge!: its holders vote first and in the open, however the others vote.

use roundtable_flow::rules::avalon::TableView;
use roundtable_text::t;

use crate::{Now, board::Marks};

/// The open votes on the team at stake.
pub fn marks(table: &TableView) -> Marks {
    let tokens = &table.tokens;
    let votes = tokens.open_approvals.map(|approved| Marks {
        approved,
        rejected: tokens.open_voters.except(approved),
        ..Marks::default()
    });
    Marks {
        team: tokens.team,
        ..votes.unwrap_or_default()
    }
}

/// "Ana approved. Ben rejected."
pub fn told(now: &Now) -> Option<String> {
    let Marks {
        approved, rejected, ..
    } = marks(&now.table);
    let (ayes, noes) = (now.names.list(approved), now.names.list(rejected));
    now.table.tokens.open_approvals.map(|_| {
        t!(
            open_votes,
            ayes = &ayes,
            noes = &noes,
            approved = approved.len(),
            rejected = rejected.len()
        )
    })
}

//! The Cleric, who learns the first leader's side before play begins.

use roundtable_rules::{
    Seat,
    avalon::{Role, TableView},
};

/// Whose card comes first. A leader must show a side before the Cleric's card can tell it.
pub fn first_dealt(table: &TableView) -> Seat {
    let leader = table.leader.filter(|_| table.lineup.has(Role::Cleric));
    leader.unwrap_or(Seat(0))
}

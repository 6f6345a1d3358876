//! How far the table has got in showing the game.

use roundtable_rules::camelot::{Camelot, TableView};
use serde::{Deserialize, Serialize};

use crate::table::save::Tabled;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {}

impl Tabled for Camelot {
    type Progress = Progress;

    fn is_finished(table: &TableView, _: &Progress) -> bool {
        table.finale.is_some()
    }
}

//! What a computer player says of a private look, as data.

use roundtable_rules::{Seat, Side, avalon::Card};
use serde::{Deserialize, Serialize};

/// What a player says that a private look showed. It may be a lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Side { subject: Seat, side: Side },
    Card { subject: Seat, card: Card },
}

//! The screens of Shadows over Camelot. They draw views and send events, and hold no rules.

mod art;
mod board;
mod chronicle;
mod ending;
mod guide;
mod help;
mod herald;
mod lore;
mod stage;

use std::sync::Arc;

use roundtable_rules::camelot::Camelot;

use crate::table::session;

type Session = session::Session<Camelot>;

/// The table as it stood when a part of the page was drawn.
type Now = Arc<session::Snapshot<Camelot>>;

//! The screens and lines of the modules and further roles. Their questions at the round table are
//! in [`crate::steps`].

pub mod announcement;
pub mod charge;
pub mod finding;
mod lancelot;
pub mod loyalty;
pub mod messengers;
pub mod news;
pub mod report;
pub mod tokens;

use leptos::prelude::*;
use roundtable_flow::avalon::Stage;

use crate::Now;

/// The screen of a stage that only a module or a further role brings about.
pub fn screen(live_now: Signal<Now>) -> AnyView {
    let now = live_now.get();
    match now.stage {
        Stage::ShowSide { seat, viewer } => loyalty::cover(now, seat, viewer),
        Stage::Announcement(entry) => announcement::screen(now, entry),
        Stage::Finding(_) => finding::cover(now),
        Stage::Report { seat, source } => report::screen(live_now, seat, source),
        _ => ().into_any(),
    }
}

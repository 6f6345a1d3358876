//! The language in which the narrator speaks, which may not be the one on the screen.

use std::cell::RefCell;

use roundtable_device::language;

/// The language whose clips stand in for those that another lacks.
pub const ENGLISH: &str = "en";

thread_local! {
    static CLIPS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Sets the narrator's language, and gives the one whose clips the device should keep.
pub fn speak(tag: &str, in_english: bool) -> String {
    let tag = if in_english { ENGLISH } else { tag };
    let is_recorded = language::all()
        .iter()
        .any(|known| known.tag == tag && known.has_clips);
    CLIPS.set(is_recorded.then(|| tag.into()));
    clips().unwrap_or_else(|| ENGLISH.into())
}

/// `None` if only the device's own voice can speak the language.
pub(super) fn clips() -> Option<String> {
    CLIPS.with_borrow(Clone::clone)
}

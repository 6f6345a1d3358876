//! Dates, stored in ISO 8601 and shown in the device's time zone.

use js_sys::{Date, JSON};

use crate::language;

pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// Milliseconds since 1970. Other forms than ISO 8601 are refused, since 01/02 is ambiguous.
pub fn instant(date: &str) -> Option<u64> {
    let millis = match date.as_bytes() {
        // A bare day would be midnight in Greenwich, which is the day before in America.
        [_, _, _, _, b'-', _, _, b'-', _, _] => Date::parse(&format!("{date}T12:00")),
        [_, _, _, _, b'-', _, _, b'-', _, _, b'T', ..] => Date::parse(date),
        _ => return None,
    };
    (millis >= 0.0).then_some(millis as u64)
}

/// "Friday 6 March 2026", in the page's language as the device's region writes it.
pub fn day(instant: u64) -> String {
    let options = JSON::parse(r#"{"dateStyle":"full"}"#).unwrap_or_default();
    let date = Date::new(&(instant as f64).into());
    date.to_locale_date_string(&language::regional(), &options)
        .into()
}

//! Dates as people and tools write them.

/// The same date in ISO 8601, if it starts with a year, a month and a day that exist. The time
/// that follows is left for the browser to judge.
pub fn normalised(date: &str) -> Option<String> {
    let date = date.trim();
    let (day, time) = date.split_once(['T', ' ']).unwrap_or((date, ""));
    let parts: Vec<&str> = match day.len() {
        8 if day.bytes().all(|byte| byte.is_ascii_digit()) => {
            vec![&day[..4], &day[4..6], &day[6..]]
        }
        _ => day.split(['-', '/', '.']).collect(),
    };
    let [year, month, day] = parts[..] else {
        return None;
    };
    let (year, month, day): (u32, u32, u32) =
        (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    let time = match time.replace("UTC", "Z").replace(' ', "") {
        time if time.is_empty() => time,
        time => format!("T{time}"),
    };
    let exists = (1970..=9999).contains(&year) && (1..=days).contains(&day);
    exists.then(|| format!("{year}-{month:02}-{day:02}{time}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_that_starts_with_its_year_is_read_if_the_day_exists() {
        for (written, read) in [
            ("2026-03-06T21:40:00.000Z", Some("2026-03-06T21:40:00.000Z")),
            ("2026-03-06 21:40:00", Some("2026-03-06T21:40:00")),
            ("2026-03-06 21:40:00 UTC", Some("2026-03-06T21:40:00Z")),
            ("20260306", Some("2026-03-06")),
            ("2026/3/6", Some("2026-03-06")),
            ("2028-02-29", Some("2028-02-29")),
            ("2026-02-30", None),
            ("2026-13-01", None),
            ("06/03/2026", None),
            ("星期五ab", None),
        ] {
            assert_eq!(normalised(written).as_deref(), read, "{written}");
        }
    }
}

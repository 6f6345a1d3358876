//! Says why an imported file is refused.

use roundtable_files::{DEPTH_LIMIT, FILE_LIMIT, Flaw, MEGABYTE, RECORD_LIMIT};
use roundtable_rules::RecordError;
use roundtable_text::t;

use super::archived_game::Fault;

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Unreadable,
    TooLarge { bytes: usize },
    Empty,
    // Games are numbered from 1.
    Flawed { number: usize, flaw: Flaw },
    Newer { number: usize },
    Unfinished { number: usize },
    Invalid { number: usize, cause: String },
}

impl Refusal {
    pub fn of_game(number: usize, fault: Fault) -> Self {
        match fault {
            Fault::Unfinished => Self::Unfinished { number },
            Fault::Record(RecordError::Newer(_)) => Self::Newer { number },
            Fault::Record(RecordError::Malformed(cause))
                if number == 1 && cause.starts_with("missing field `format`") =>
            {
                Self::Flawed {
                    number,
                    flaw: Flaw::Foreign,
                }
            }
            Fault::Record(error) => Self::Invalid {
                number,
                cause: error.to_string(),
            },
        }
    }

    pub fn message(&self) -> String {
        let cause = match *self {
            Self::Unreadable => t!(import_unreadable),
            Self::TooLarge { bytes } => t!(
                import_too_large,
                size = bytes.div_ceil(MEGABYTE),
                limit = FILE_LIMIT / MEGABYTE
            ),
            Self::Empty => t!(import_empty),
            Self::Flawed { number, flaw } => match flaw {
                Flaw::Foreign => t!(import_foreign),
                Flaw::Encoding => t!(import_encoding),
                Flaw::Truncated => t!(import_truncated),
                Flaw::Broken { line } => t!(import_broken, line = line),
                Flaw::LongRecord => t!(
                    import_long_game,
                    number = number,
                    limit = RECORD_LIMIT / MEGABYTE
                ),
                Flaw::DeepRecord => t!(import_deep_game, number = number, limit = DEPTH_LIMIT),
                // Only a stream finds this out late. A file's size is checked before it is read.
                Flaw::LongList => t!(import_unreadable),
            },
            Self::Newer { number } => t!(import_newer, number = number),
            Self::Unfinished { number } => t!(import_unfinished, number = number),
            Self::Invalid { number, ref cause } => {
                t!(import_invalid, number = number, cause = cause)
            }
        };
        t!(import_refused, cause = &cause)
    }
}

//! Alters an event as a hand or another program might, so that it is nearly right.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::tape::Tape;

/// `None` if the result is no event at all.
pub fn forge<E: Serialize + DeserializeOwned>(
    event: &E,
    words: &[String],
    tape: &mut Tape,
) -> Option<E> {
    let mut value = serde_json::to_value(event).expect("an event can be written");
    for _ in 0..tape.below(4) {
        alter(&mut value, words, tape);
    }
    serde_json::from_value(value).ok()
}

fn alter(value: &mut Value, words: &[String], tape: &mut Tape) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::String(word) => word.clone_from(tape.pick(words)),
        Value::Null | Value::Number(_) => {
            let bound = *tape.pick(&[8, 8, 12, 256]);
            *value = tape.below(bound).into();
        }
        Value::Array(items) if items.is_empty() => items.push(match tape.below(2) {
            0 => tape.below(8).into(),
            _ => tape.pick(words).as_str().into(),
        }),
        Value::Array(items) => {
            let at = tape.below(items.len());
            match tape.below(8) {
                0 => items.clear(),
                1 => _ = items.remove(at),
                2 => items.push(items[at].clone()),
                3 => *items = vec![items[at].clone(); tape.below(300)],
                4 => items.swap(0, at),
                _ => alter(&mut items[at], words, tape),
            }
        }
        Value::Object(fields) => {
            let Some(key) = fields.keys().nth(tape.below(fields.len())).cloned() else {
                return;
            };
            match tape.below(16) {
                0 => _ = fields.remove(&key),
                1 => _ = fields.insert(tape.pick(words).clone(), tape.below(8).into()),
                _ => alter(&mut fields[&key], words, tape),
            }
        }
    }
}

//! Copies each finished game's save to a waiting place, which the History page empties.
//!
//! The copy goes to `localStorage` in the instant that the game ends, and on to the database when
//! that answers: so neither a rematch, a killed tab nor a failed write loses it.

use leptos::task::spawn_local;
use roundtable_device::{
    calendar,
    database::{self, Store},
    storage,
};
use roundtable_flow::GameFlow;
use roundtable_rules::{avalon::Avalon, camelot::Camelot};
use roundtable_table::{reactive::side_effect, session::Session};

/// The saves that the database does not have yet, one to a line.
const HELD: &str = "history-held";

pub struct Archiver;

impl Archiver {
    pub fn provide(avalon: Session<Avalon>, camelot: Session<Camelot>) {
        // With nothing held, as at nearly every start, the database stays unopened.
        for save in held() {
            pass_on(save, None);
        }
        watch("history-last-avalon", Box::new(move || seen_to_end(avalon)));
        watch(
            "history-last-camelot",
            Box::new(move || seen_to_end(camelot)),
        );
    }
}

/// The save, once the table has been shown the end. The rules may know it sooner.
fn seen_to_end<G: GameFlow>(session: Session<G>) -> Option<String> {
    (!session.is_unfinished()).then(|| session.finished_record())?
}

fn watch(last: &'static str, finished: Box<dyn Fn() -> Option<String>>) {
    side_effect(move |_| take(last, finished()));
}

/// Under `last` stands the mark of the last game of this kind that was taken. Its save outlives
/// it, and must not bring it back once it is deleted.
fn take(last: &'static str, save: Option<String>) {
    let Some(mut save) = save else { return };
    let mark = fingerprint(save.split(",\"progress\":").next().unwrap_or_default());
    if storage::read(last).as_ref() == Some(&mark) {
        return;
    }
    save.pop();
    save.extend([",\"date\":\"", &calendar::now(), "\"}"]);
    let all = storage::read(HELD).unwrap_or_default() + &save + "\n";
    if storage::write(HELD, &all).is_ok() {
        _ = storage::write(last, &mark);
    }
    pass_on(save, Some((last, mark)));
}

fn pass_on(save: String, mark: Option<(&'static str, String)>) {
    spawn_local(async move {
        let change = Store::Waiting.change(&fingerprint(&save), Some(save.clone()));
        if database::write(vec![change]).await.is_ok() {
            release(&[&save]);
            if let Some((last, mark)) = mark {
                // Without its mark a game is taken again, and filed once.
                _ = storage::write(last, &mark);
            }
        }
    });
}

pub(super) fn held() -> Vec<String> {
    let all = storage::read(HELD).unwrap_or_default();
    all.split_terminator('\n').map(String::from).collect()
}

/// Lets go of `saves`, in one write.
pub(super) fn release(saves: &[&str]) {
    let mut rest = String::new();
    for other in held()
        .iter()
        .filter(|other| !saves.contains(&other.as_str()))
    {
        rest.extend([other, "\n"]);
    }
    if rest.is_empty() {
        storage::remove(HELD);
    } else {
        // Shorter text fits where the longer did.
        _ = storage::write(HELD, &rest);
    }
}

/// 64-bit FNV-1a. Stored ids are made of it, so it must never change.
pub(super) fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint("foobar"), "85944171f73967e8");
    }
}

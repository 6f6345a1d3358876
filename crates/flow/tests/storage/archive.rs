//! A finished game reaches the history once, or is known not to.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_flow::{
    GameFlow, Session,
    rules::{Game, avalon::Avalon, camelot::Camelot},
    storage::{
        KeyValue, SaveSlot, Storage, Unavailable,
        archive::{Archiver, Keeping, held, release},
    },
};

use crate::browser::Browser;

const DATE: &str = "2026-03-06T21:40:00.000Z";

/// What format 1 left in `localStorage` after a game of each kind, with its database blocked.
fn format_1() -> BTreeMap<String, String> {
    let text = include_str!("../../../../tests/fixtures/format-1/history/held-and-marked.json");
    serde_json::from_str(text).unwrap()
}

struct Format1;

impl Storage for Format1 {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(format_1().remove(key))
    }

    fn write(&self, _: &str, _: &str) -> Result<(), Unavailable> {
        Err(Unavailable)
    }
}

fn save(number: usize) -> String {
    format!(r#"{{"format":1,"game":"avalon","events":[{number}],"progress":{{}}}}"#)
}

#[test]
fn games_are_held_and_marked_as_format_1_did() {
    let (stored, browser) = (format_1(), Browser::default());
    for line in stored["history-held"].lines() {
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        let [game, date] = ["game", "date"].map(|name| fields[name].as_str().unwrap());
        Archiver::new(game).take(&browser, &stored[game], date);
    }
    for key in [
        "history-held",
        "history-last-avalon",
        "history-last-camelot",
    ] {
        assert_eq!(browser.get(key).unwrap().unwrap(), stored[key]);
    }
}

#[test]
fn a_game_that_format_1_took_is_not_taken_again_as_it_is_saved_today() {
    fn check<G: GameFlow>() {
        let (stored, browser) = (format_1(), Browser::default());
        let slot = SaveSlot::new(Box::new(Format1), G::NAME);
        let session = Session::<G>::new(slot, Box::new(|| ChaCha8Rng::seed_from_u64(1)));
        let save = session.finished_record().unwrap();
        browser.0.borrow_mut().fast = stored;
        let mut archiver = Archiver::new(G::NAME);
        assert!(archiver.take(&browser.open(), &save, DATE).is_none());
        assert_eq!(archiver.keeping(), Some(Keeping::Earlier));
    }
    check::<Avalon>();
    check::<Camelot>();
}

#[test]
fn a_held_game_is_kept_though_the_database_fails_and_until_it_can_be_deleted() {
    let (browser, mut archiver) = (Browser::default(), Archiver::new(Avalon::NAME));
    let delivery = archiver.take(&browser, &save(1), DATE).unwrap();
    archiver.failed(&delivery);
    assert_eq!(archiver.keeping(), Some(Keeping::Kept));
    assert_eq!(held(&browser), [delivery.save.as_str()]);
    archiver.history_opened();
    archiver.delivered(&browser, &delivery);
    assert_eq!(archiver.keeping(), Some(Keeping::Earlier));
    assert!(held(&browser).is_empty());
    assert!(archiver.take(&browser, &save(1), DATE).is_none());
}

#[test]
fn a_game_that_nothing_takes_has_failed_until_something_does() {
    let (browser, mut archiver) = (Browser::default(), Archiver::new(Avalon::NAME));
    browser.fill(0);
    let delivery = archiver.take(&browser, &save(1), DATE).unwrap();
    assert_eq!(archiver.keeping(), Some(Keeping::Pending));
    assert!(archiver.take(&browser, &save(1), DATE).is_none());
    archiver.failed(&delivery);
    assert_eq!(archiver.keeping(), Some(Keeping::Failed));

    let again = archiver.take(&browser, &save(1), DATE).unwrap();
    assert_eq!(archiver.keeping(), Some(Keeping::Failed));
    archiver.delivered(&browser, &again);
    assert_eq!(archiver.keeping(), Some(Keeping::Kept));
    assert!(archiver.take(&browser, &save(1), DATE).is_none());
}

#[test]
fn a_late_answer_about_one_game_says_nothing_of_the_next() {
    let (browser, mut archiver) = (Browser::default(), Archiver::new(Avalon::NAME));
    let first = archiver.take(&browser, &save(1), DATE).unwrap();
    let second = archiver.take(&browser, &save(2), DATE).unwrap();
    archiver.delivered(&browser, &first);
    assert_eq!(held(&browser), [second.save]);
    let mut reloaded = Archiver::new(Avalon::NAME);
    assert!(reloaded.take(&browser, &save(2), DATE).is_none());
}

#[test]
fn a_rematch_that_is_killed_at_any_point_keeps_the_finished_game() {
    for (kept, failing_from) in (0..=8).flat_map(|kept| (1..=3).map(move |step| (kept, step))) {
        let browser = Browser::default();
        let tab = browser.open();
        let fail_from = |step| browser.0.borrow_mut().durable_fails = step == failing_from;
        tab.save(Avalon::NAME, Some(&save(1)));
        fail_from(1);
        let delivery = Archiver::new(Avalon::NAME).take(&tab, &save(1), DATE);
        tab.deliver();
        fail_from(2);
        tab.save(Avalon::NAME, Some("the rematch"));
        browser.kill(kept);

        let tab = browser.open();
        if tab.text(Avalon::NAME) == Some(save(1)) {
            Archiver::new(Avalon::NAME).take(&tab, &save(1), DATE);
        }
        assert!(held(&tab).contains(&delivery.unwrap().save), "{kept}");
    }
}

#[test]
fn releasing_many_saves_reads_each_once_and_keeps_the_rest() {
    let browser = Browser::default();
    let saves: Vec<String> = (0..2500).map(save).collect();
    let all = saves.join("\n") + "\n";
    browser.set("history-held", Some(&all)).unwrap();
    browser.0.borrow_mut().traffic = 0;
    let filed: Vec<&str> = saves[1..].iter().map(String::as_str).collect();
    release(&browser, &filed);
    assert!(browser.0.borrow().traffic < 2 * all.len());
    assert_eq!(held(&browser), saves[..1]);
}

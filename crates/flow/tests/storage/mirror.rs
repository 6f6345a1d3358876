//! Which copy opens, case by case.

use roundtable_flow::storage::{KeyValue, Unavailable};

use crate::browser::Browser;

const KEY: &str = "avalon";

fn opened(browser: &Browser) -> Option<String> {
    browser.open().text(KEY)
}

fn played(moves: &[&str]) -> Browser {
    let browser = Browser::default();
    let tab = browser.open();
    for text in moves {
        tab.save(KEY, Some(text));
    }
    browser
}

#[test]
fn a_kill_after_any_of_the_fast_writes_loses_nothing() {
    for kept in 0..=6 {
        let browser = played(&["one", "two", "three\nlines\n"]);
        browser.kill(kept);
        assert_eq!(opened(&browser).unwrap(), "three\nlines\n");
        assert_eq!(browser.get(KEY).unwrap().unwrap(), "three\nlines\n");
    }
}

#[test]
fn an_undo_that_only_the_fast_store_has_stands() {
    let browser = played(&["one", "two"]);
    browser.open().set(KEY, Some("one")).unwrap();
    assert_eq!(opened(&browser).unwrap(), "one");
}

#[test]
fn a_foreign_text_beats_an_unrelated_copy() {
    for kept in [0, 4] {
        let browser = played(&["one", "two"]);
        browser.kill(kept);
        browser.set(KEY, Some("foreign")).unwrap();
        assert_eq!(opened(&browser).unwrap(), "foreign");
    }
}

#[test]
fn a_foreign_text_loses_to_its_descendant_across_reloads() {
    let browser = played(&["one"]);
    browser.set(KEY, Some("foreign")).unwrap();
    browser.flush();
    for text in ["two", "three", "four"] {
        browser.open().save(KEY, Some(text));
    }
    browser.kill(0);
    assert_eq!(opened(&browser).unwrap(), "four");
}

#[test]
fn a_write_that_both_stores_refuse_does_not_change_which_copy_wins() {
    for (origin, winner) in [("foreign", "two"), ("another", "foreign")] {
        let browser = Browser::default();
        browser.set(KEY, Some(origin)).unwrap();
        browser.open().save(KEY, Some("two"));
        browser.kill(0);
        browser.set(KEY, Some("foreign")).unwrap();
        browser.fill(120);
        _ = browser.open_early().set(KEY, Some(&"x".repeat(200)));
        assert_eq!(opened(&browser).unwrap(), winner);
    }
}

#[test]
fn a_discarded_save_does_not_come_back() {
    for durable_fails in [false, true] {
        let browser = played(&["one"]);
        browser.flush();
        browser.0.borrow_mut().durable_fails = durable_fails;
        browser.open().save(KEY, None);
        if !durable_fails {
            browser.kill(0);
        }
        assert_eq!(opened(&browser), None);
    }
}

#[test]
fn a_start_makes_the_copy_that_a_closed_page_did_not() {
    let browser = Browser::default();
    browser.open().set(KEY, Some("one")).unwrap();
    assert!(browser.open().deliver());
    assert!(!browser.open().deliver());
    browser.kill(0);
    assert_eq!(opened(&browser).unwrap(), "one");
}

#[test]
fn a_late_answer_restores_only_what_has_not_been_written() {
    let browser = played(&["one"]);
    browser.open().save("page", Some("/avalon"));
    browser.kill(0);
    let tab = browser.open_early();
    tab.set("page", Some("/history")).unwrap();
    assert_eq!(tab.text(KEY), None);
    assert!(tab.restore());
    assert_eq!(tab.text(KEY).unwrap(), "one");
    assert_eq!(tab.text("page").unwrap(), "/history");
}

#[test]
fn a_text_is_unsaved_only_while_both_stores_fail() {
    let browser = played(&["one"]);
    let tab = browser.open();
    browser.fill(0);
    assert_eq!(tab.set(KEY, Some("longer")), Err(Unavailable));
    assert_eq!(tab.text(KEY).unwrap(), "one");
    assert!(!tab.is_unsaved(KEY), "the durable store has yet to answer");
    tab.deliver();
    assert!(!tab.is_unsaved(KEY));
    assert_eq!(opened(&browser).unwrap(), "longer");

    browser.0.borrow_mut().durable_fails = true;
    tab.save(KEY, Some("longer still"));
    assert!(tab.is_unsaved(KEY));
    browser.mend();
    tab.save("settings", Some("{}"));
    assert!(!tab.is_unsaved(KEY), "it went with the next batch");
    assert_eq!(opened(&browser).unwrap(), "longer still");
}

#[test]
fn a_blocked_fast_store_leaves_the_durable_copy() {
    let browser = played(&["one"]);
    browser.0.borrow_mut().is_blocked = true;
    browser.open().save(KEY, Some("two"));
    assert_eq!(opened(&browser).unwrap(), "two");
    browser.mend();
    assert_eq!(opened(&browser).unwrap(), "two");
}

#[test]
fn a_slow_tab_does_not_undo_the_copy_of_another() {
    let browser = Browser::default();
    let (first, second) = (browser.open(), browser.open());
    first.set(KEY, Some("one")).unwrap();
    second.save(KEY, Some("two"));
    first.deliver();
    browser.kill(0);
    assert_eq!(opened(&browser).unwrap(), "two");
}

#[test]
fn a_clock_that_is_put_back_changes_nothing() {
    let browser = played(&["one", "two"]);
    browser.flush();
    browser.0.borrow_mut().now = 0;
    browser.open().save(KEY, Some("three"));
    browser.kill(0);
    assert_eq!(opened(&browser).unwrap(), "three");
}

#[test]
fn damaged_stamps_and_copies_leave_the_text() {
    for damage in ["", "avalon", "avalon\n", "avalon\né", &"é".repeat(41)] {
        let browser = played(&["one"]);
        browser.set("revision:avalon", Some(damage)).unwrap();
        let copy = (KEY.into(), damage.into());
        browser.0.borrow_mut().durable.extend([copy]);
        assert_eq!(opened(&browser).unwrap(), "one");
    }
}

//! Two tabs write at random while both stores fail, and the browser is closed and killed.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use roundtable_flow::storage::KeyValue;

use crate::browser::{Browser, Tab};

const KEYS: [&str; 2] = ["avalon", "page"];

/// One text that was written. A start must open the newest that either store has.
struct Write {
    key: &'static str,
    text: Option<String>,
    tab: usize,
    /// How many of the fast store's unflushed writes must last for it to be there, if it got there.
    fast: Option<usize>,
    is_durable: bool,
}

struct Run {
    browser: Browser,
    tabs: [Tab; 2],
    writes: Vec<Write>,
    luck: ChaCha8Rng,
    /// Starts at which only the durable store had the newest text.
    rescues: usize,
}

impl Run {
    fn new(seed: u64) -> Self {
        let (browser, mut writes) = (Browser::default(), Vec::new());
        let foreign = seed
            .is_multiple_of(2)
            .then(|| "from an older version".to_owned());
        for key in KEYS {
            browser.set(key, foreign.as_deref()).unwrap();
            writes.push(Write {
                key,
                text: foreign.clone(),
                tab: usize::MAX,
                fast: Some(0),
                is_durable: false,
            });
        }
        browser.flush();
        let mut run = Self {
            tabs: [browser.open(), browser.open()],
            browser,
            writes,
            luck: ChaCha8Rng::seed_from_u64(seed),
            rescues: 0,
        };
        run.start(seed);
        run
    }

    fn write(&mut self, tab: usize) {
        let key = KEYS[self.luck.random_range(0..2)];
        // Few texts, so that they recur as they do after an undo.
        let length: usize = self.luck.random_range(0..5);
        let text = (length > 0).then(|| "x".repeat(length * 60));
        // A removal that has no room for its stamp rests on the durable store.
        if text.is_none() && self.browser.0.borrow().room.is_some() {
            return;
        }
        let before = self.tabs[tab].get(key);
        let written = self.tabs[tab].set(key, text.as_deref());
        let expected = written.map_or(before, |()| Ok(text.clone()));
        assert_eq!(self.tabs[tab].get(key), expected);
        let fast = written
            .ok()
            .map(|()| self.browser.0.borrow().unflushed.len());
        self.writes.push(Write {
            key,
            text,
            tab,
            fast,
            is_durable: false,
        });
        if self.luck.random_bool(0.8) {
            self.deliver(tab);
        }
    }

    fn deliver(&mut self, tab: usize) {
        let is_taken = self.tabs[tab].deliver();
        for key in KEYS {
            let last = self.writes.iter_mut().rfind(|write| write.key == key);
            if let Some(last) = last.filter(|write| write.tab == tab) {
                last.is_durable |= is_taken;
                let is_lost = last.fast.is_none() && !last.is_durable;
                assert_eq!(self.tabs[tab].is_unsaved(key), is_lost);
            }
        }
    }

    fn flush(&mut self, kept: usize) {
        self.browser.kill(kept);
        for write in &mut self.writes {
            write.fast = write.fast.filter(|&needed| needed <= kept).map(|_| 0);
        }
    }

    fn start(&mut self, seed: u64) {
        self.browser.0.borrow_mut().is_blocked = false;
        self.tabs = [self.browser.open(), self.browser.open()];
        for key in KEYS {
            let is_safe =
                |write: &Write| write.key == key && (write.is_durable || write.fast.is_some());
            let newest = self.writes.iter().rposition(is_safe).unwrap();
            self.rescues += usize::from(self.writes[newest].fast.is_none());
            for tab in &self.tabs {
                // A later text may have been kept as well, though that was never confirmed.
                let text = tab.text(key);
                let is_it = |write: &Write| write.key == key && write.text == text;
                assert!(self.writes[newest..].iter().any(is_it), "seed {seed}");
            }
        }
        for write in &mut self.writes {
            write.tab = usize::MAX;
        }
    }
}

#[test]
fn a_start_opens_the_newest_text_that_either_store_kept() {
    let mut rescues = 0;
    for seed in 0..1000 {
        let mut run = Run::new(seed);
        let mut tab = 0;
        for _ in 0..100 {
            let (is_sound, unflushed) = {
                let state = run.browser.0.borrow();
                (
                    state.room.is_none() && !state.is_blocked,
                    state.unflushed.len(),
                )
            };
            match run.luck.random_range(0..24) {
                0 => run.browser.fill(run.luck.random_range(0..200)),
                1 => run.browser.0.borrow_mut().is_blocked = true,
                2 => run.browser.0.borrow_mut().durable_fails = true,
                3..6 => run.browser.mend(),
                6 => run.flush(unflushed),
                7 => run.start(seed),
                8..10 => {
                    let kept = run.luck.random_range(0..=unflushed);
                    run.flush(kept);
                    run.start(seed);
                }
                // Tabs know of each other only through the fast store.
                10..12 if is_sound => {
                    tab = 1 - tab;
                    KEYS.iter().for_each(|key| _ = run.tabs[tab].get(key));
                }
                _ => run.write(tab),
            }
        }
        rescues += run.rescues;
    }
    assert!(rescues > 1000, "{rescues}");
}

//! A browser's two stores, and its tabs.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use roundtable_flow::storage::{
    KeyValue, Unavailable,
    mirror::{Mirror, supersedes},
};

type Texts = BTreeMap<String, String>;

#[derive(Default)]
pub struct State {
    pub fast: Texts,
    /// What the fast store held before each write that is not on disk yet.
    pub unflushed: Vec<Texts>,
    /// How many bytes the fast store takes, if it has a limit. It always lets a text shrink.
    pub room: Option<usize>,
    pub is_blocked: bool,
    pub durable: Texts,
    pub durable_fails: bool,
    pub now: u64,
    /// How many bytes have gone in or out of the fast store.
    pub traffic: usize,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<State>>);

fn size(texts: &Texts) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl KeyValue for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let mut state = self.0.borrow_mut();
        let text = state.fast.get(key).cloned();
        state.traffic += text.as_ref().map_or(0, String::len);
        (!state.is_blocked).then_some(text).ok_or(Unavailable)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let mut state = self.0.borrow_mut();
        let mut next = state.fast.clone();
        match text {
            Some(text) => next.insert(key.into(), text.into()),
            None => next.remove(key),
        };
        let most = state.room.unwrap_or(usize::MAX).max(size(&state.fast));
        if state.is_blocked || size(&next) > most {
            return Err(Unavailable);
        }
        state.traffic += text.map_or(0, str::len);
        let before = std::mem::replace(&mut state.fast, next);
        state.unflushed.push(before);
        Ok(())
    }
}

impl Browser {
    /// Leaves the fast store room for `spare` more bytes.
    pub fn fill(&self, spare: usize) {
        let mut state = self.0.borrow_mut();
        state.room = Some(size(&state.fast) + spare);
    }

    pub fn mend(&self) {
        let mut state = self.0.borrow_mut();
        (state.room, state.is_blocked, state.durable_fails) = (None, false, false);
    }

    pub fn flush(&self) {
        self.0.borrow_mut().unflushed.clear();
    }

    /// Of the fast store's writes that were not flushed, only the first `kept` last.
    pub fn kill(&self, kept: usize) {
        let mut state = self.0.borrow_mut();
        if let Some(on_disk) = std::mem::take(&mut state.unflushed).into_iter().nth(kept) {
            state.fast = on_disk;
        }
    }

    /// A tab whose durable store has not answered yet.
    pub fn open_early(&self) -> Tab {
        Tab {
            browser: self.clone(),
            mirror: RefCell::new(Mirror::new(Box::new(self.clone()))),
        }
    }

    pub fn open(&self) -> Tab {
        let tab = self.open_early();
        tab.restore();
        tab
    }
}

pub struct Tab {
    browser: Browser,
    pub mirror: RefCell<Mirror>,
}

impl Tab {
    pub fn restore(&self) -> bool {
        let state = self.browser.0.borrow();
        let copies: Vec<String> = state.durable.values().cloned().collect();
        let keys: Vec<String> = state.fast.keys().cloned().collect();
        drop(state);
        self.mirror.borrow_mut().restore(&copies, &keys)
    }

    /// Gives the durable store its turn, and says whether it took a batch.
    pub fn deliver(&self) -> bool {
        let mut mirror = self.mirror.borrow_mut();
        let Some(batch) = mirror.next_batch() else {
            return false;
        };
        let mut state = self.browser.0.borrow_mut();
        if state.durable_fails {
            mirror.failed();
        } else {
            for (key, copy) in batch.copies {
                if supersedes(&copy, state.durable.get(&key).map(String::as_str)) {
                    state.durable.insert(key, copy);
                }
            }
            mirror.delivered(batch.receipt);
        }
        !state.durable_fails
    }

    /// Writes, and gives the durable store its turn.
    pub fn save(&self, key: &str, text: Option<&str>) {
        _ = self.set(key, text);
        self.deliver();
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).expect("one of the stores answers")
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.mirror.borrow().is_unsaved(key)
    }
}

impl KeyValue for Tab {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.mirror.borrow_mut().read(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        self.browser.0.borrow_mut().now += 10;
        let now = self.browser.0.borrow().now;
        self.mirror.borrow_mut().write(key, text, now)
    }
}

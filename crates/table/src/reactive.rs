//! Memos and effects that leave nothing behind. In Leptos a signal remembers every reader that it
//! ever had, so one that outlives the screens, such as the game's, would grow with each of them.

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

/// Use this for `Memo::new`. It runs only once it is read, so `track` alone does not follow it.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |before| {
        unsubscribe_on_cleanup();
        compute(before)
    })
}

/// Use this for `Effect::new`. `run` is given what it last returned.
pub fn side_effect<T: 'static>(mut run: impl FnMut(Option<T>) -> T + 'static) {
    // Boxing gives all effects one type, which keeps the wasm small.
    fn start(mut run: Box<dyn FnMut()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            run();
        });
    }
    let mut before = None;
    start(Box::new(move || before = Some(run(before.take()))));
}

/// Has the running memo or effect leave its signals when its screen goes.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_forgets_a_memo_whose_screen_has_gone() {
        let (signal, screen) = (ArcRwSignal::new(1), Owner::new());
        let read = signal.clone();
        // This handle keeps the memo alive, so that it shows whether the signal still reaches it.
        let doubled = ArcMemo::from(screen.with(|| memo(move |_| read.get() * 2)));
        assert_eq!(doubled.get_untracked(), 2);
        signal.set(2);
        assert_eq!(doubled.get_untracked(), 4);
        screen.cleanup();
        signal.set(3);
        assert_eq!(doubled.get_untracked(), 4);
    }
}

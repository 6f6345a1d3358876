//! Says lines beside a game that does not wait for them. A line that cannot be heard is let go.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use roundtable_device::audio;

use super::{
    script::{BREATH_MS, Line},
    task::Task,
    voice::{Fault, Voice},
};

/// How many unsaid lines may stand before newer ones, so that the voice keeps up with quick play.
const BACKLOG: usize = 1;

#[derive(Default)]
struct Announcer {
    voice: Voice,
    task: Task,
    waiting: RefCell<Vec<Line>>,
    /// Until a tap, lines wait: a page that has just loaded may make no sound.
    is_unlocked: Cell<bool>,
    is_speaking: Cell<bool>,
}

thread_local! {
    /// It outlives pages, because the tap that unlocks it comes before the page that speaks.
    static ANNOUNCER: Rc<Announcer> = Rc::default();
}

fn current() -> Rc<Announcer> {
    ANNOUNCER.with(Rc::clone)
}

/// Lets it speak. Call this straight from a click handler.
pub fn unlock() {
    let announcer = current();
    announcer.voice.unlock();
    announcer.is_unlocked.set(true);
    announcer.speak();
}

/// Says `lines` after the one that is being said.
pub fn announce(lines: Vec<Line>) {
    if !audio::is_backgrounded() {
        let announcer = current();
        enqueue(&mut announcer.waiting.borrow_mut(), lines);
        announcer.speak();
    }
}

/// Stops in mid-word, and forgets what was still to say.
pub fn hush() {
    let announcer = current();
    announcer.task.cancel();
    announcer.is_speaking.set(false);
    announcer.waiting.take();
    announcer.voice.hush();
}

/// Hushes, and gives the sound back to other apps until the next [`unlock`].
pub fn close() {
    hush();
    let announcer = current();
    announcer.is_unlocked.set(false);
    announcer.voice.close();
    announcer.voice.forget_clips();
}

fn enqueue(waiting: &mut Vec<Line>, lines: Vec<Line>) {
    if !lines.is_empty() {
        waiting.drain(..waiting.len().saturating_sub(BACKLOG));
        waiting.extend(lines);
    }
}

impl Announcer {
    fn speak(self: Rc<Self>) {
        if self.is_unlocked.get() && !self.is_speaking.replace(true) {
            self.task.replace(Box::pin(self.clone().work_through()));
        }
    }

    async fn work_through(self: Rc<Self>) {
        while let Some(line) = self.next() {
            self.voice.forget_clips();
            self.voice.load(std::slice::from_ref(&line)).await;
            if self.voice.say(&line).await == Err(Fault::Interrupted) {
                // The next tap takes new speakers, which also cures a frozen clock.
                self.voice.close();
            }
            _ = self.voice.wait(BREATH_MS).await;
        }
        self.is_speaking.set(false);
    }

    fn next(&self) -> Option<Line> {
        let mut waiting = self.waiting.borrow_mut();
        (!waiting.is_empty()).then(|| waiting.remove(0))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::spoken, enqueue};

    #[test]
    fn news_is_said_whole_and_pushes_out_all_but_the_last_older_line() {
        let old = vec![spoken!(say_morgan), spoken!(say_mists), spoken!(say_vivien)];
        let mut waiting = old.clone();
        enqueue(&mut waiting, Vec::new());
        assert_eq!(waiting, old);

        enqueue(
            &mut waiting,
            vec![spoken!(say_grail_lost), spoken!(say_death)],
        );
        let names: Vec<_> = waiting.iter().map(|line| line.name).collect();
        assert_eq!(names, ["say_vivien", "say_grail_lost", "say_death"]);
    }
}

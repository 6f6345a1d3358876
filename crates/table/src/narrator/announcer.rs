//! Speaks and sounds beside a game that does not wait for it. Playback errors are ignored.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use roundtable_device::audio;
use roundtable_flow::Sound;

use super::{
    script::{BREATH_MS, Line},
    task::Task,
    voice::{Fault, Voice},
};

/// Lines that are said with no breath between them, and skipped together.
pub type Sentence = Vec<Line>;

/// How many unsaid sentences may stand before newer ones, so that the voice keeps up with quick play.
const BACKLOG: usize = 1;

#[derive(Default)]
struct Announcer {
    voice: Voice,
    task: Task,
    waiting: RefCell<Vec<Sentence>>,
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

/// Makes a sound at once, over the voice. Some come with a vibration.
pub fn sound(sound: Sound) {
    let announcer = current();
    if announcer.is_unlocked.get() && !audio::is_backgrounded() {
        announcer.voice.sound(sound);
        sound.vibration().into_iter().for_each(audio::vibrate);
    }
}

pub fn is_speaking() -> bool {
    current().is_speaking.get()
}

/// Says `sentences` after the one that is being said.
pub fn announce(sentences: Vec<Sentence>) {
    if !audio::is_backgrounded() {
        let announcer = current();
        enqueue(&mut announcer.waiting.borrow_mut(), sentences);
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

fn enqueue(waiting: &mut Vec<Sentence>, sentences: Vec<Sentence>) {
    if !sentences.is_empty() {
        waiting.drain(..waiting.len().saturating_sub(BACKLOG));
        waiting.extend(sentences);
    }
}

impl Announcer {
    fn speak(self: Rc<Self>) {
        if self.is_unlocked.get() && !self.is_speaking.replace(true) {
            self.task.replace(Box::pin(self.clone().work_through()));
        }
    }

    async fn work_through(self: Rc<Self>) {
        while let Some(sentence) = self.next() {
            self.voice.forget_clips();
            self.voice.load(&sentence).await;
            for line in &sentence {
                if self.voice.say(line).await == Err(Fault::Interrupted) {
                    // The next tap takes new speakers, which also cures a frozen clock.
                    self.voice.close();
                    break;
                }
            }
            _ = self.voice.wait(BREATH_MS).await;
        }
        self.is_speaking.set(false);
    }

    fn next(&self) -> Option<Sentence> {
        let mut waiting = self.waiting.borrow_mut();
        (!waiting.is_empty()).then(|| waiting.remove(0))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::spoken, enqueue};

    #[test]
    fn news_is_said_whole_and_pushes_out_all_but_the_last_older_sentence() {
        let ride = vec![spoken!(say_name_kay), spoken!(say_rides_grail)];
        let old = vec![vec![spoken!(say_morgan)], vec![spoken!(say_mists)], ride];
        let mut waiting = old.clone();
        enqueue(&mut waiting, Vec::new());
        assert_eq!(waiting, old);

        let news = vec![vec![spoken!(say_grail_lost)], vec![spoken!(say_death)]];
        enqueue(&mut waiting, news);
        let names: Vec<_> = waiting.iter().flatten().map(|line| line.name).collect();
        assert_eq!(
            names,
            [
                "say_name_kay",
                "say_rides_grail",
                "say_grail_lost",
                "say_death"
            ]
        );
    }
}

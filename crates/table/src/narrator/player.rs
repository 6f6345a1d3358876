//! Plays a script through, and brings it back after any break.

use std::{pin::Pin, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use roundtable_device::{audio, speech, wake_lock};

use super::{
    script::{self, BREATH_MS, Line, Script, Wait},
    task::Task,
    voice::{Fault, Voice},
};

const MOVE_MS: u32 = 1200;
const RETRY_MS: u32 = 500;
/// A request for a tap is not heard during a call, so it is made again and again.
const TRIES_BETWEEN_REQUESTS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Idle,
    CheckingSound,
    Playing,
    /// Waits for a tap.
    Paused,
    /// Goes on by itself when it can, or at a tap.
    Interrupted,
    /// Nothing can be heard.
    Silent {
        eyes_closed: bool,
    },
    Finished,
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The time left for a look round the table.
    pub pause_seconds: u8,
    pub ambience: bool,
}

#[derive(Default)]
struct Playing {
    script: Script,
    options: Options,
    eyes_closed: bool,
    _awake: Option<wake_lock::Guard>,
}

/// The app's one narrator. Whatever starts a sound must be called straight from a click handler.
#[derive(Clone, Copy)]
pub struct Narrator {
    status: RwSignal<Status>,
    caption: RwSignal<String>,
    step: RwSignal<usize>,
    playing: StoredValue<Playing>,
    voice: StoredValue<Rc<Voice>, LocalStorage>,
    task: StoredValue<Task, LocalStorage>,
}

impl Narrator {
    /// Call once, at the root, which outlives every timer.
    pub fn provide() {
        let narrator = Self {
            status: RwSignal::new(Status::Idle),
            caption: RwSignal::default(),
            step: RwSignal::default(),
            playing: StoredValue::default(),
            voice: StoredValue::new_local(Rc::default()),
            task: StoredValue::new_local(Task::default()),
        };
        speech::warm_up();
        audio::on_backgrounded(move || narrator.interrupt());
        provide_context(narrator);
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn status(self) -> Status {
        self.status.get()
    }

    /// Whether a script has begun and not ended. This does not follow changes.
    pub fn is_in_script(self) -> bool {
        matches!(
            self.status.get_untracked(),
            Status::Playing | Status::Paused | Status::Interrupted
        )
    }

    /// The line being said.
    pub fn caption(self) -> String {
        self.caption.get()
    }

    /// The index of the step being played.
    pub fn step(self) -> usize {
        self.step.get()
    }

    pub fn check_sound(self) {
        self.stop();
        self.voice().open(false);
        self.status.set(Status::CheckingSound);
        self.run(Box::pin(async move {
            let (voice, lines) = (self.voice(), [script::sound_check()]);
            if voice.prepare(&lines).await && voice.say(&lines[0]).await != Err(Fault::Mute) {
                self.stop();
            } else {
                self.fall_silent();
            }
        }));
    }

    pub fn play(self, script: Script, options: Options) {
        self.cue(script, options);
        self.restart();
    }

    /// Waits at the start of `script`, as in a pause. This makes no sound, so it needs no tap.
    pub fn cue(self, script: Script, options: Options) {
        self.stop();
        self.playing.set_value(Playing {
            script,
            options,
            eyes_closed: false,
            _awake: Some(wake_lock::hold()),
        });
        self.step.set(0);
        self.status.set(Status::Paused);
    }

    pub fn restart(self) {
        self.step.set(0);
        self.start(false);
    }

    /// Makes the table safe, and starts the current step again. This also ends a pause.
    pub fn repeat(self) {
        self.start(true);
    }

    pub fn pause(self) {
        self.status.set(Status::Paused);
        self.run(Box::pin(async move {
            self.ask_to_hold().await;
            self.voice().close();
        }));
    }

    /// Stops, but never in silence while thumbs may be up.
    pub fn leave(self) {
        let is_held = self.status.get_untracked() == Status::Paused && !self.voice().is_open();
        if is_held || !self.playing.read_value().eyes_closed {
            return self.stop();
        }
        self.status.set(Status::Idle);
        self.run(Box::pin(async move {
            self.ask_to_hold().await;
            self.stop();
        }));
    }

    fn stop(self) {
        self.end(Status::Idle);
    }

    fn start(self, again: bool) {
        self.open_voice();
        self.caption.set(String::new());
        self.status.set(Status::Playing);
        self.run(Box::pin(self.perform(again)));
    }

    fn interrupt(self) {
        if self.status.get_untracked() == Status::Playing {
            self.status.set(Status::Interrupted);
            self.run(Box::pin(async move {
                self.ask_to_hold().await;
                self.recover().await;
                self.perform(true).await;
            }));
        }
    }

    fn fall_silent(self) {
        let eyes_closed = self.playing.read_value().eyes_closed;
        self.end(Status::Silent { eyes_closed });
    }

    fn end(self, status: Status) {
        self.task.read_value().cancel();
        self.voice().close();
        self.voice().forget_clips();
        self.playing.set_value(Playing::default());
        self.status.set(status);
    }

    fn run(self, task: Pin<Box<dyn Future<Output = ()>>>) {
        self.task.read_value().replace(task);
    }

    async fn perform(self, mut again: bool) {
        let script = self.playing.read_value().script.clone();
        let mut lines = script.concat();
        lines.extend([script::hold(), script::resume()]);
        if !self.voice().prepare(&lines).await {
            return self.fall_silent();
        }
        self.playing.write_value().eyes_closed = true;

        let mut was_mute = false;
        while let Err(fault) = self.recite(&script, again).await {
            if fault == Fault::Mute && std::mem::replace(&mut was_mute, true) {
                self.ask_to_hold().await;
                return self.fall_silent();
            }
            self.recover().await;
            again = true;
        }
        self.end(Status::Finished);
    }

    async fn recite(self, script: &Script, again: bool) -> Result<(), Fault> {
        if again {
            self.say(&script::resume()).await?;
        }
        for (index, step) in script.iter().enumerate().skip(self.step.get_untracked()) {
            self.step.set(index);
            for line in step {
                self.say(line).await?;
            }
        }
        Ok(())
    }

    async fn say(self, line: &Line) -> Result<(), Fault> {
        let voice = self.voice();
        self.caption.set(line.text.clone());
        voice.say(line).await?;
        let milliseconds = match line.then {
            Wait::Breath => BREATH_MS,
            Wait::Move => MOVE_MS,
            Wait::Look => u32::from(self.options().pause_seconds) * 1000,
        };
        voice.wait(milliseconds).await
    }

    async fn ask_to_hold(self) {
        let voice = self.voice();
        voice.hush();
        _ = voice.say(&script::hold()).await;
    }

    /// Returns when the page is in view and the sound is back. It keeps the speakers, since WebKit
    /// never starts ones that were made outside a tap.
    async fn recover(self) {
        let voice = self.voice();
        voice.hush();
        self.status.set(Status::Interrupted);
        let mut tries = 0;
        loop {
            TimeoutFuture::new(RETRY_MS).await;
            if audio::is_backgrounded() {
                continue;
            }
            if voice.is_awake().await && !audio::is_backgrounded() {
                break;
            }
            tries += 1;
            if tries % TRIES_BETWEEN_REQUESTS == 0 {
                voice.ask_for_a_tap().await;
            }
        }
        self.status.set(Status::Playing);
    }

    fn open_voice(self) {
        self.voice().open(self.options().ambience);
    }

    fn options(self) -> Options {
        self.playing.read_value().options
    }

    fn voice(self) -> Rc<Voice> {
        self.voice.get_value()
    }
}

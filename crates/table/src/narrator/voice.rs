//! Says one line: from its clip if that can play, and otherwise in the device's voice.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use roundtable_device::{
    audio::{Clip, Sounding, Speakers},
    language, speech,
};
use roundtable_flow::Sound;
use roundtable_text::t;

use super::{script::Line, synth, voice_language};

/// Why a line was not heard to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// Something else took the sound, and may give it back.
    Interrupted,
    /// There is no clip, and the device's voice failed.
    Mute,
}

#[derive(Default)]
pub struct Voice {
    speakers: RefCell<Option<Rc<Speakers>>>,
    /// Only the current script's, by address, since decoded sound is large.
    clips: RefCell<Vec<(String, Clip)>>,
    sounding: RefCell<Option<Sounding>>,
}

impl Voice {
    /// Takes new speakers, which also cures a frozen audio clock. Call this in a tap.
    pub fn open(&self, ambience: bool) {
        self.close();
        self.speakers.replace(Speakers::open(ambience).map(Rc::new));
        speech::unlock(&language::current());
    }

    /// Opens the speakers, or asks those that are open to run again. Call this in a tap.
    pub fn unlock(&self) {
        match self.speakers() {
            Some(speakers) => speakers.resume(),
            None => self.open(false),
        }
    }

    pub fn is_open(&self) -> bool {
        self.speakers.borrow().is_some()
    }

    pub fn hush(&self) {
        self.sounding.take();
        speech::hush();
    }

    pub fn close(&self) {
        self.hush();
        if let Some(speakers) = self.speakers.take() {
            speakers.close();
        }
    }

    pub fn forget_clips(&self) {
        self.clips.take();
    }

    /// Whether every one of `lines` can be said. The device's voice has to prove itself aloud.
    pub async fn prepare(&self, lines: &[Line]) -> bool {
        self.load(lines).await || speech::say(&t!(device_voice_trial), &language::current()).await
    }

    /// Whether every one of `lines` has a clip that can play. Speakers that stay dead are closed.
    pub async fn load(&self, lines: &[Line]) -> bool {
        if !self.is_awake().await {
            self.close();
        }
        let (Some(speakers), Some(language)) = (self.speakers(), voice_language::clips()) else {
            return false;
        };
        if lines.iter().all(|line| self.clip(line).is_none()) {
            let urls: Vec<String> = lines.iter().map(|line| line.url(&language)).collect();
            let clips = speakers.load(urls.clone()).await;
            let loaded = urls
                .into_iter()
                .zip(clips)
                .filter_map(|(url, clip)| Some((url, clip?)));
            self.clips.replace(loaded.collect());
        }
        lines.iter().all(|line| self.clip(line).is_some())
    }

    /// Whether the speakers run, or are not needed.
    pub async fn is_awake(&self) -> bool {
        match self.speakers() {
            Some(speakers) => speakers.wake().await,
            None => true,
        }
    }

    pub async fn say(&self, line: &Line) -> Result<(), Fault> {
        if let Some(speakers) = self.speakers() {
            speakers.duck(true);
            if let Some(clip) = self.clip(line)
                && let Some(sounding) = speakers.start(&clip)
            {
                self.sounding.replace(Some(sounding));
                let heard = speakers.runs_for(clip.seconds()).await;
                return heard.then_some(()).ok_or(Fault::Interrupted);
            }
        }
        let spoken = speech::say(&line.text, &language::current()).await;
        spoken.then_some(()).ok_or(Fault::Mute)
    }

    /// Makes a sound, without waiting for it.
    pub fn sound(&self, sound: Sound) {
        if let Some(speakers) = self.speakers() {
            speakers.play_samples(&synth::render(sound), synth::RATE);
        }
    }

    /// Keeps quiet, but for the ambience.
    pub async fn wait(&self, milliseconds: u32) -> Result<(), Fault> {
        let Some(speakers) = self.speakers() else {
            TimeoutFuture::new(milliseconds).await;
            return Ok(());
        };
        speakers.duck(false);
        let passed = speakers.runs_for(f64::from(milliseconds) / 1000.0).await;
        passed.then_some(()).ok_or(Fault::Interrupted)
    }

    /// For when the speakers stay dead, and closed eyes cannot read the screen.
    pub async fn ask_for_a_tap(&self) {
        speech::say(&t!(device_voice_tap), &language::current()).await;
    }

    fn speakers(&self) -> Option<Rc<Speakers>> {
        self.speakers.borrow().clone()
    }

    fn clip(&self, line: &Line) -> Option<Clip> {
        let clips = self.clips.borrow();
        let wanted = line.url(&voice_language::clips()?);
        let (_, clip) = clips.iter().find(|(url, _)| *url == wanted)?;
        Some(clip.clone())
    }
}

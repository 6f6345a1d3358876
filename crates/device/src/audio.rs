//! Recorded clips and a soft wind, through Web Audio. Every wait here ends by itself.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Math, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioScheduledSourceNode,
    GainNode, Response,
};

use crate::page::listen;

const LOAD_MS: i32 = 8000;
const RESUME_MS: i32 = 1500;
const TICK_MS: u32 = 50;
/// Long enough for a Bluetooth speaker to wake.
const FROZEN_TICKS: u32 = 30;

const WIND_RATE: f32 = 22_050.0;
const WIND_SAMPLES: u32 = 5 * 22_050;
const WIND_ALONE: f32 = 0.16;
const WIND_UNDER_VOICE: f32 = 0.06;

/// What `promise` gives, unless it fails or takes too long.
pub(super) async fn within(milliseconds: i32, promise: &Promise) -> Option<JsValue> {
    let timeout = Promise::new(&mut |_, reject| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, milliseconds);
    });
    let race = Promise::race(&Array::of2(promise, &timeout));
    JsFuture::from(race).await.ok()
}

/// A phone may cut off a hidden page's sound, and its timers too, at any moment.
pub fn is_backgrounded() -> bool {
    document().hidden()
}

pub fn on_backgrounded(notify: impl Fn() + 'static) {
    listen(&document(), "visibilitychange", move |_| {
        if is_backgrounded() {
            notify();
        }
    });
}

/// Does nothing in a browser that cannot, such as Safari.
pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
}

/// Decoded sound. It outlives the [`Speakers`] that loaded it.
#[derive(Clone)]
pub struct Clip(AudioBuffer);

/// A clip that is sounding, until this is dropped.
pub struct Sounding(AudioBufferSourceNode);

impl Drop for Sounding {
    fn drop(&mut self) {
        _ = AudioScheduledSourceNode::stop(&self.0);
    }
}

impl Clip {
    pub fn seconds(&self) -> f64 {
        self.0.duration()
    }
}

/// An audio context.
pub struct Speakers {
    context: AudioContext,
    wind: Option<GainNode>,
}

impl Speakers {
    /// Call this in a click handler, before any `.await`, or Safari keeps it mute.
    pub fn open(with_wind: bool) -> Option<Self> {
        set_session("playback");
        let context = AudioContext::new().ok()?;
        _ = context.resume();
        let wind = with_wind.then(|| start_wind(&context).ok()).flatten();
        Some(Self { context, wind })
    }

    /// Safari heeds this only in a click handler, once a call or the lock has stopped the sound.
    pub fn resume(&self) {
        _ = self.context.resume();
    }

    /// Tries to get the sound running, and says whether it is.
    pub async fn wake(&self) -> bool {
        if let Ok(resumed) = self.context.resume() {
            within(RESUME_MS, &resumed).await;
        }
        self.runs_for(0.02).await
    }

    /// Waits by the audio clock. False as soon as the sound is taken away, as by a call, and when
    /// the clock freezes, as it can on iOS afterwards.
    pub async fn runs_for(&self, seconds: f64) -> bool {
        let mut now = self.context.current_time();
        let (end, mut frozen) = (now + seconds, 0);
        while self.context.state() == AudioContextState::Running && frozen < FROZEN_TICKS {
            if now >= end {
                return true;
            }
            TimeoutFuture::new(TICK_MS).await;
            let before = std::mem::replace(&mut now, self.context.current_time());
            frozen = if now > before { 0 } else { frozen + 1 };
        }
        false
    }

    /// Fetches and decodes all at once. Whole files, because Safari's media elements ask for
    /// ranges, which the offline copy cannot answer.
    pub async fn load(&self, urls: Vec<String>) -> Vec<Option<Clip>> {
        let start = |url| {
            let decoded = future_to_promise(decode(self.context.clone(), url));
            future_to_promise(async move { Ok(within(LOAD_MS, &decoded).await.into()) })
        };
        let loading: Vec<Promise> = urls.into_iter().map(start).collect();
        let mut clips = Vec::new();
        for promise in loading {
            let buffer = JsFuture::from(promise).await.and_then(JsCast::dyn_into);
            clips.push(buffer.ok().map(Clip));
        }
        clips
    }

    pub fn start(&self, clip: &Clip) -> Option<Sounding> {
        self.source_of(&clip.0).map(Sounding)
    }

    fn source_of(&self, buffer: &AudioBuffer) -> Option<AudioBufferSourceNode> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer));
        source
            .connect_with_audio_node(&self.context.destination())
            .ok()?;
        source.start().ok()?;
        Some(source)
    }

    /// Plays `samples`, of which there are `rate` to a second, over whatever else is sounding.
    pub fn play_samples(&self, samples: &[f32], rate: f32) -> Option<()> {
        let length = u32::try_from(samples.len()).ok()?;
        let buffer = self.context.create_buffer(1, length, rate).ok()?;
        buffer.copy_to_channel(samples, 0).ok()?;
        self.source_of(&buffer).map(drop)
    }

    /// Lowers the wind under the voice, or lets it rise again.
    pub fn duck(&self, speaking: bool) {
        let level = if speaking {
            WIND_UNDER_VOICE
        } else {
            WIND_ALONE
        };
        if let Some(wind) = &self.wind {
            let now = self.context.current_time();
            _ = wind.gain().set_target_at_time(level, now, 0.2);
        }
    }

    /// Ends every sound, and lets other apps' music play again.
    pub fn close(&self) {
        _ = self.context.close();
        set_session("auto");
    }
}

/// On an iPhone, only a "playback" session sounds through the silent switch.
fn set_session(kind: &str) {
    if let Ok(session) = Reflect::get(&window().navigator(), &"audioSession".into())
        && session.is_object()
    {
        _ = Reflect::set(&session, &"type".into(), &kind.into());
    }
}

async fn decode(context: AudioContext, url: String) -> Result<JsValue, JsValue> {
    let response = JsFuture::from(window().fetch_with_str(&url)).await?;
    let bytes = JsFuture::from(response.unchecked_into::<Response>().array_buffer()?).await?;
    // An error page fails here, like any other file that is not sound.
    JsFuture::from(context.decode_audio_data(bytes.unchecked_ref())?).await
}

/// Softened noise that swells once in each loop. It starts silent.
fn start_wind(context: &AudioContext) -> Result<GainNode, JsValue> {
    let mut softened = 0.0;
    let sample = |index: u32| {
        softened += 0.2 * (Math::random() as f32 * 2.0 - 1.0 - softened);
        let swell = index.min(WIND_SAMPLES - index) as f32 / WIND_SAMPLES as f32;
        softened * (0.7 + swell)
    };
    let samples: Vec<f32> = (0..WIND_SAMPLES).map(sample).collect();
    let buffer = context.create_buffer(1, WIND_SAMPLES, WIND_RATE)?;
    buffer.copy_to_channel(&samples, 0)?;

    let (source, volume) = (context.create_buffer_source()?, context.create_gain()?);
    source.set_buffer(Some(&buffer));
    source.set_loop(true);
    volume.gain().set_value(0.0);
    source
        .connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    source.start()?;
    Ok(volume)
}

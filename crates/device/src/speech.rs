//! The device's own voice. Only local voices are used, so no text leaves the device.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{
    Event, EventTarget, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use crate::audio::within;

const LISTING_MS: i32 = 1000;
const START_MS: i32 = 3000;
const MS_PER_BYTE: i32 = 110;
/// WebKit drops a line that is given sooner than this after `cancel()`.
const AFTER_CANCEL_MS: u32 = 250;

/// Apple's joke and robot voices. Safari marks every voice as the default.
const NOVELTIES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

thread_local! {
    static HAS_CANCELLED: Cell<bool> = const { Cell::new(false) };
}

fn synthesis() -> Option<SpeechSynthesis> {
    let synthesis = window().speech_synthesis().ok();
    synthesis.filter(|synthesis| synthesis.is_object())
}

/// Browsers list their voices only some time after the first request.
pub fn warm_up() {
    _ = synthesis().map(|synthesis| synthesis.get_voices());
}

/// Call this in a click handler: iOS lets a page speak later only if it first spoke in a tap.
pub fn unlock(language: &str) {
    // The voices may not be listed yet, and silence needs none.
    let any_voice = || synthesis().zip(SpeechSynthesisUtterance::new_with_text("").ok());
    if let Some((synthesis, utterance)) = prepare("", language).or_else(any_voice) {
        synthesis.speak(&utterance);
    }
}

pub fn hush() {
    if let Some(synthesis) = synthesis().filter(|it| it.speaking() || it.pending()) {
        synthesis.cancel();
        HAS_CANCELLED.set(true);
    }
}

/// The name of the voice that would speak `language`.
pub fn voice_name(language: &str) -> Option<String> {
    Some(prepare("", language)?.1.voice()?.name())
}

/// Says one short line, and tells whether it was spoken.
pub async fn say(text: &str, language: &str) -> bool {
    if let Some(synthesis) = synthesis().filter(|synthesis| synthesis.get_voices().length() == 0) {
        within(LISTING_MS, &first_event(&synthesis, &["voiceschanged"])).await;
    }
    let Some((synthesis, utterance)) = prepare(text, language) else {
        return false;
    };
    let began = first_event(&utterance, &["start", "end", "error"]);
    let ended = first_event(&utterance, &["end", "error"]);
    hush();
    if HAS_CANCELLED.take() {
        TimeoutFuture::new(AFTER_CANCEL_MS).await;
    }
    synthesis.speak(&utterance);
    if succeeds(START_MS, &began).await != Some(true) {
        return false;
    }
    // Some voices never report the end.
    let longest = START_MS + MS_PER_BYTE * text.len() as i32;
    succeeds(longest, &ended).await.unwrap_or(true)
}

fn prepare(text: &str, language: &str) -> Option<(SpeechSynthesis, SpeechSynthesisUtterance)> {
    let synthesis = synthesis()?;
    let voices = synthesis.get_voices();
    let voice = voices
        .iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>)
        .filter(|voice| voice.local_service() && base(&voice.lang()) == base(language))
        // These speak Cantonese, and the Chinese text is Mandarin.
        .filter(|voice| !voice.lang().ends_with("HK") || base(language) != "zh")
        .min_by_key(|voice| {
            let is_novelty = NOVELTIES
                .iter()
                .any(|kind| voice.voice_uri().starts_with(kind));
            (is_novelty, !voice.default())
        })?;
    // The marks that steer line breaks could make a voice stumble.
    let text = text.replace(['\u{200b}', '\u{2060}'], "");
    let utterance = SpeechSynthesisUtterance::new_with_text(&text).ok()?;
    utterance.set_voice(Some(&voice));
    // Android goes by the tag alone, and lists its own with an underscore.
    utterance.set_lang(&voice.lang().replace('_', "-"));
    Some((synthesis, utterance))
}

/// `zh` of `zh-Hans`, or of Android's `zh_CN`.
fn base(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

fn first_event(target: &EventTarget, kinds: &[&str]) -> Promise {
    Promise::new(&mut |resolve, _| {
        for kind in kinds {
            _ = target.add_event_listener_with_callback(kind, &resolve);
        }
    })
}

/// `None` if no event comes in time.
async fn succeeds(milliseconds: i32, event: &Promise) -> Option<bool> {
    let event = within(milliseconds, event).await?;
    Some(event.unchecked_into::<Event>().type_() != "error")
}

//! How this table likes to play. All of it can change in mid-game.

use leptos::prelude::*;
use roundtable_flow::bots::Strength;
use roundtable_text::t;
use serde::{Deserialize, Serialize};

use crate::{
    save_slot,
    stored::Stored,
    widgets::{Choice, Switch, live},
};

const TIMER_MINUTES: [u8; 5] = [0, 1, 2, 3, 5];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// How long the narrator leaves for a look round the table.
    pub pause_seconds: u8,
    pub ambience: bool,
    /// Whether the narrator announces what happens in a game.
    #[serde(rename = "herald")]
    pub announcements: bool,
    /// Whether it then leaves out all but the great moments.
    pub great_moments_only: bool,
    /// Whether the English clips are played, whatever the language on the screen.
    pub english_voice: bool,
    pub secret_ballot: bool,
    /// Zero for no discussion timer.
    pub timer_minutes: u8,
    /// Whether Avalon's table is told what the quests prove.
    pub aid: bool,
    /// How well computer players play.
    pub strength: Strength,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pause_seconds: 5,
            ambience: true,
            announcements: true,
            great_moments_only: false,
            english_voice: false,
            secret_ballot: false,
            timer_minutes: 0,
            aid: false,
            strength: Strength::default(),
        }
    }
}

impl Settings {
    pub fn provide() {
        provide_context(Stored::open(save_slot::open_settings(), Self::default()));
    }

    pub fn current() -> Stored<Self> {
        expect_context()
    }

    /// Whether a moment is sounded and announced.
    pub fn hears(&self, is_great: bool) -> bool {
        self.announcements && (is_great || !self.great_moments_only)
    }
}

/// The settings for voting and discussion.
#[component]
pub fn TableSettings(
    /// Whether the game in hand settles how votes are made.
    #[prop(optional, into)]
    hides_voting: Signal<bool>,
) -> AnyView {
    let settings = Settings::current();
    let voting = live(move || {
        let secret = settings.get().secret_ballot;
        (!hides_voting.get()).then(|| view! {
            <Choice
                label=t!(voting)
                options=vec![t!(voting_hands), t!(voting_ballot)]
                chosen=usize::from(secret)
                note=t!(voting_note, secret = secret)
                on_choose=move |index: usize| settings.update(|settings| settings.secret_ballot = index == 1)
            />
        })
    });
    let aid = live(move || {
        view! { <Switch label=t!(aid_setting) note=t!(aid_setting_note) on=settings.get().aid on_toggle=move || settings.update(|settings| settings.aid ^= true) /> }
    });
    view! { {voting}<TimerSetting />{aid} }.into_any()
}

#[component]
pub fn TimerSetting() -> AnyView {
    let settings = Settings::current();
    live(move || {
        let lengths = TIMER_MINUTES.map(|minutes| t!(timer_length, minutes = usize::from(minutes)));
        let chosen = TIMER_MINUTES
            .iter()
            .position(|&minutes| minutes == settings.get().timer_minutes);
        let choose = move |index: usize| {
            settings.update(|settings| settings.timer_minutes = TIMER_MINUTES[index])
        };
        view! { <Choice label=t!(timer) options=lengths.into() chosen on_choose=choose /> }
    })
}

/// How much of a game is heard.
#[component]
pub fn SoundSetting() -> AnyView {
    const LEVELS: [&str; 3] = ["all", "great", "none"];
    let settings = Settings::current();
    let choose = move |index: usize| {
        settings.update(|settings| {
            settings.announcements = LEVELS[index] != "none";
            // Unmuting returns to the level that was last heard.
            if settings.announcements {
                settings.great_moments_only = LEVELS[index] == "great";
            }
        })
    };
    live(move || {
        let now = settings.get();
        let chosen = match now.announcements {
            true => usize::from(now.great_moments_only),
            false => 2,
        };
        let options = LEVELS.map(|level| t!(sound_level, level = level)).into();
        view! { <Choice label=t!(sound_setting) options chosen on_choose=choose /> }
    })
}

//! "Check this device": tries what a game night needs, says what to change, and gives a report to copy.

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{installed, language, link, offline::Offline, speech, storage, wake_lock};
use roundtable_table::{
    narrator::{Narrator, Status},
    reactive::side_effect,
    widgets::{Button, Group, Icon, Look, Section, Text, each, live, when},
};
use roundtable_text::t;

/// What a trial found: the key of its message, and for a report the same in any language.
type Finding = &'static str;

const UNTRIED: Finding = "untried";
const GOOD: Finding = "good";
/// The sound has been played, and only the listener can say how that went.
const ASKING: Finding = "asking";

#[derive(Clone, Copy)]
struct Findings {
    sound: RwSignal<Finding>,
    screen: RwSignal<Finding>,
    storage: RwSignal<Finding>,
    offline: ReadSignal<Offline>,
    sharing: RwSignal<Finding>,
}

impl Findings {
    /// Each trial's name, its finding, and what that means.
    fn all(self) -> [(&'static str, Finding, String); 5] {
        let (sound, screen, storage, sharing) = (
            self.sound.get(),
            self.screen.get(),
            self.storage.get(),
            self.sharing.get(),
        );
        let offline = match self.offline.get() {
            Offline::Ready | Offline::UpdateWaiting => GOOD,
            Offline::Preparing => UNTRIED,
            Offline::Unavailable => "unavailable",
            Offline::Failed => "failed",
            Offline::LacksVoice => "voiceless",
        };
        [
            ("sound", sound, t!(check_sound, found = sound)),
            ("screen", screen, t!(check_screen, found = screen)),
            ("storage", storage, t!(check_storage, found = storage)),
            ("offline", offline, t!(check_offline, found = offline)),
            ("sharing", sharing, t!(check_sharing, found = sharing)),
        ]
    }

    /// It holds no name and no game.
    fn report(self) -> String {
        let language = language::current();
        let voice = speech::voice_name(&language).unwrap_or("none".into());
        let mut lines = vec![
            format!("Round Table {}", env!("CARGO_PKG_VERSION")),
            installed::description(),
            format!(
                "language: {language}, device voice: {voice}, installed: {}",
                installed::is_installed()
            ),
        ];
        lines.extend(
            self.all()
                .map(|(name, found, _)| format!("{name}: {found}")),
        );
        lines.join("\n")
    }
}

async fn try_storage() -> Finding {
    match storage::try_both().await {
        (true, true) if installed::is_tab_on_ios() => "expires",
        (true, true) if storage::is_persistent().await => GOOD,
        (true, true) => "evictable",
        (true, false) => "no-history",
        (false, _) => "blocked",
    }
}

pub fn contents() -> AnyView {
    let findings = Findings {
        sound: RwSignal::new(UNTRIED),
        screen: RwSignal::new(UNTRIED),
        storage: RwSignal::new(UNTRIED),
        offline: expect_context(),
        sharing: RwSignal::new(if link::can_share() { UNTRIED } else { "absent" }),
    };
    spawn_local(async move {
        _ = findings.screen.try_set(if wake_lock::works().await {
            GOOD
        } else {
            "refused"
        })
    });
    spawn_local(async move { _ = findings.storage.try_set(try_storage().await) });
    let trials = each(0..5, |index| {
        let row = live(move || {
            let (name, found, text) = findings.all()[index].clone();
            let (class, icon) = match found {
                GOOD | "evictable" => ("trial-result good", "check"),
                UNTRIED | ASKING => ("trial-result", "hourglass"),
                _ => ("trial-result evil", "warning"),
            };
            view! { <Group class><Icon name=icon /><h3>{t!(check_name, trial = name)}</h3><Text text /></Group> }
        });
        let controls = match index {
            0 => Some(sound_controls(findings.sound)),
            4 => when(link::can_share(), || share_button(findings.sharing)),
            _ => None,
        };
        view! { <Group class="panel trial"><div role="status">{row}</div>{controls}</Group> }
    });
    view! { <Group class="trials">{trials}</Group>{report(findings)} }.into_any()
}

fn sound_controls(found: RwSignal<Finding>) -> AnyView {
    let narrator = Narrator::current();
    let play = move || {
        narrator.check_sound();
        found.set(ASKING);
    };
    side_effect(move |_| {
        if matches!(narrator.status(), Status::Silent { .. }) && found.get_untracked() == ASKING {
            found.set("mute");
        }
    });
    on_cleanup(move || narrator.leave());
    let answers = live(move || {
        when(found.get() == ASKING, || {
            view! {
                <Button label=t!(check_heard, heard = true) on_press=move || found.set(GOOD) />
                <Button label=t!(check_heard, heard = false) on_press=move || found.set("unheard") />
            }
        })
    });
    view! { <Button icon="sound" label=t!(night_sound_check) on_press=play /><Group class="button-row">{answers}</Group> }.into_any()
}

fn share_button(found: RwSignal<Finding>) -> AnyView {
    let on_press = move || {
        let sharing = link::share(&t!(app_name));
        spawn_local(async move { _ = found.try_set(if sharing.await { GOOD } else { "refused" }) });
    };
    view! { <Button icon="share" label=t!(check_share) on_press /> }.into_any()
}

fn report(findings: Findings) -> AnyView {
    let said = RwSignal::new(String::new());
    let copy = when(link::can_copy(), || {
        let on_press = move || {
            let copying = link::copy(&untrack(|| findings.report()));
            spawn_local(async move { _ = said.try_set(t!(check_copied, copied = copying.await)) });
        };
        view! { <Button look=Look::Primary label=t!(check_copy) on_press /> }
    });
    view! {
        <Section title=t!(check_report)>
            <Text class="note" text=t!(check_report_note) />
            <pre class="device-report" translate="no" lang="en">{live(move || findings.report())}</pre>
            {copy}
            <div role="status">{live(move || said.get())}</div>
        </Section>
    }
    .into_any()
}

//! "Teach us": plays the lesson on a round table of its own, over whatever page offered it.

mod picture;
mod script;

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats,
        avalon::{Card, Lineup},
    },
};
use roundtable_table::{
    clock::Countdown,
    device::{audio, timer::Alarm, wake_lock},
    dialog::Dialog,
    narrator::{announcer, switch},
    pick::SecretPick,
    reactive::{memo, side_effect},
    settings::Settings,
    tap_guard,
    widgets::{Button, Group, Look, fresh, live, when},
};
use roundtable_text::t;

use self::script::{Practice, Scene, Task, script};
use crate::{cast, extras::EXTRAS, quest, steps::vote, table_screen::result_button};

const POLL_MILLIS: u32 = 200;

/// The button that starts the lesson for `table`, if that can play.
pub fn offer(
    table: Signal<Option<(Lineup, Names)>>,
    on_start: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let is_open = RwSignal::new(false);
    let start = move || {
        switch::wake();
        is_open.set(true);
        on_start();
    };
    let button = live(move || {
        view! { <Button icon="narrator" label=t!(lesson_title) disabled=table.read().is_none() on_press=start /> }
    });
    let lesson = fresh(move || {
        let (lineup, names) = table.get_untracked().filter(|_| is_open.get())?;
        let on_close = Callback::new(move |()| is_open.set(false));
        Some(EXTRAS.view(move |extras| (extras.lesson)(lineup.clone(), names.clone(), on_close)))
    });
    (button, lesson).into_any()
}

/// How long a caption takes to read. A Chinese character says as much as three letters.
fn reading_millis(caption: &str) -> u32 {
    let weight = |letter| if letter >= '\u{2e80}' { 3 } else { 1 };
    1200 + 55 * caption.chars().map(weight).sum::<u32>()
}

#[derive(Clone, Copy)]
struct Player {
    index: RwSignal<usize>,
    scenes: Memo<Vec<Scene>>,
    scene: Memo<Scene>,
    practice: RwSignal<Practice>,
    is_paused: RwSignal<bool>,
    touched: RwSignal<Option<cast::Piece>>,
    alarm: Alarm,
}

impl Player {
    fn next(self) {
        let last = self.scenes.read_untracked().len() - 1;
        self.index.set((self.index.get_untracked() + 1).min(last));
    }

    /// A count would only lead straight back here.
    fn back(self) {
        let earlier = &self.scenes.read_untracked()[..self.index.get_untracked()];
        let index = earlier
            .iter()
            .rposition(|scene| scene.task != Task::Countdown);
        self.index.set(index.unwrap_or(0));
    }

    /// Goes on after `millis`, once the line has been said.
    fn go_on_after(self, millis: u32) {
        self.alarm.set(millis, move || {
            match announcer::is_speaking() || audio::is_backgrounded() {
                true => self.go_on_after(POLL_MILLIS),
                false => self.next(),
            }
        });
    }

    /// Plays each scene as it comes, and again after a pause.
    fn run(self) {
        let settings = Settings::current();
        side_effect(move |_| {
            self.index.track();
            let is_held = self.is_paused.get() || self.touched.read().is_some();
            let Scene { line, task, .. } = self.scene.get_untracked();
            self.alarm.cancel();
            tap_guard::arm();
            // The count speaks for itself.
            if task == Task::Countdown {
                return;
            }
            announcer::hush();
            if task == Task::Listen && !is_held {
                self.go_on_after(reading_millis(&line.text));
            }
            if settings.peek().announcements && !is_held {
                announcer::announce(vec![vec![line]]);
            }
        });
    }

    fn turn_thumbs(self, seats: Seats) {
        self.practice.update(|practice| {
            let down = practice.rejecting;
            practice.rejecting = down
                .except(seats)
                .iter()
                .chain(seats.except(down).iter())
                .collect();
        });
    }
}

pub fn dialog(lineup: Lineup, names: Names, on_close: Callback<()>) -> AnyView {
    switch::attend(|| true);
    StoredValue::new(wake_lock::hold());
    let (index, practice, taught) = (
        RwSignal::new(0),
        RwSignal::new(Practice::default()),
        lineup.clone(),
    );
    let scenes = memo(move |_| script(&taught, practice.get()));
    let scene = memo(move |_| scenes.read()[index.get()].clone());
    let player = Player {
        index,
        scenes,
        scene,
        practice,
        is_paused: RwSignal::new(false),
        touched: RwSignal::new(None),
        alarm: Alarm::new(),
    };
    player.run();
    let (settings, seats) = (Settings::current(), names.seats());
    let caption = live(move || {
        // A screen reader would talk over the voice.
        let is_read_out = (!settings.get().announcements).then_some("polite");
        let (done, count) = (index.get() + 1, scenes.read().len());
        view! {
            <progress aria-label=t!(lesson_title) max=count.to_string() value=done.to_string()></progress>
            <p class="lesson-caption" aria-live=is_read_out>{scene.read().line.text.clone()}</p>
        }
    });
    let task = memo(move |_| scene.read().task);
    let middle = fresh(move || {
        when(
            task.get() == Task::Countdown,
            || view! { <Countdown on_done=move || player.next() /> },
        )
    });
    let on_tap = Callback::new(move |(seat,): (Seat,)| player.turn_thumbs(seat.into()));
    let table = picture::table(
        scene,
        names,
        lineup.rejection_rule(),
        player.touched,
        on_tap,
        middle,
    );
    let pick = fresh(move || {
        when(task.get() == Task::PickCard, || {
            untrack(|| practice_card(player))
        })
    });
    let controls = live(move || controls(player, task.get(), seats, on_close));
    view! {
        <Dialog class="lesson" title=t!(lesson_title) on_close>
            {picture::track(scene)}
            <Group class="lesson-words">{caption}</Group>
            <Group class="lesson-stage">{table}{pick}</Group>
            <Group class="actions">{controls}{switch::mute_button()}</Group>
            {cast::explanation(lineup, player.touched)}
        </Dialog>
    }
    .into_any()
}

fn practice_card(player: Player) -> AnyView {
    let offers = [Card::Success, Card::Fail].map(quest::offer).into();
    let on_pick = move |index: usize| {
        player
            .practice
            .update(|practice| practice.plays_fail = index == 1);
        player.next();
    };
    view! {
        <Group class="lesson-pick">
            <SecretPick prompt=t!(lesson_pick) note=t!(card_note) offers confirm=t!(card_play) on_pick />
        </Group>
    }
    .into_any()
}

fn controls(player: Player, task: Task, seats: Seats, on_close: Callback<()>) -> AnyView {
    let next = move || player.next();
    let main = match task {
        Task::Listen => {
            let is_paused = player.is_paused.get();
            let (icon, label) = if is_paused { ("play", t!(lesson_resume)) } else { ("pause", t!(narrator_pause)) };
            view! {
                <Button icon label on_press=move || player.is_paused.set(!is_paused) />
                <Button label=t!(lesson_next) repeats=true on_press=next />
            }
            .into_any()
        }
        Task::CallVote => view! { <Button look=Look::Primary label=t!(vote_call, secret = false) on_press=next /> }.into_any(),
        Task::Countdown => view! { <Button look=Look::Primary label=t!(countdown_wait) disabled=true on_press=next /> }.into_any(),
        Task::Thumbs => {
            let noes = player.practice.get().rejecting.len();
            let (approved, label) = vote::result(seats.len() - noes, noes);
            view! {
                <Button label=t!(count_turn_all) on_press=move || player.turn_thumbs(seats) />
                {result_button(Some(approved), label, next.into())}
            }
            .into_any()
        }
        Task::PickCard => ().into_any(),
        Task::Leave => view! { <Button look=Look::Primary label=t!(lesson_done) on_press=on_close /> }.into_any(),
    };
    let back = view! { <Button look=Look::Glyph icon="back" label=t!(lesson_back) repeats=true on_press=move || player.back() /> };
    (back, main).into_any()
}

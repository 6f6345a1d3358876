//! Narrator only's scoreboard, for a table that plays with the box.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::scoreboard::{Due, Mark, Score},
    rules::{
        Side,
        avalon::{Card, Guess, Lineup, REJECTION_LIMIT, Role},
    },
};
use roundtable_table::{
    clock::{Countdown, discussion_timer},
    device::{focus, timer, wake_lock},
    dialog::{Asker, Dialog},
    frame::{Prompt, Screen},
    narrator::{announcer, switch},
    reactive::memo,
    settings::{Settings, SoundSetting, TimerSetting},
    stored::Stored,
    tap_guard,
    widgets::{Button, Group, Icon, Look, Text, each, fresh, live, when},
};
use roundtable_text::t;
use serde::{Deserialize, Serialize};

use crate::{board, cast, telling, words};

/// A score that was left longer ago than this belongs to another evening.
const RESUME_MILLIS: u64 = 2 * 60 * 60 * 1000;

/// The game that is being scored.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    is_open: bool,
    marks: Vec<Mark>,
    timer_started: Option<u64>,
    /// When it last changed, in milliseconds since 1970.
    changed: u64,
}

impl Sheet {
    pub fn open() -> Stored<Self> {
        let sheet = Stored::setup("narrator-score", Self::default());
        if sheet.peek().is_open && timer::now().abs_diff(sheet.peek().changed) > RESUME_MILLIS {
            sheet.update(|sheet| *sheet = Self::default());
        }
        sheet
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Begins a game. Call this in a tap.
    pub fn begin(sheet: Stored<Self>, lineup: &Lineup, settings: &Settings) {
        sheet.update(|sheet| {
            *sheet = Self {
                is_open: true,
                changed: timer::now(),
                ..Self::default()
            }
        });
        if settings.announcements {
            announcer::unlock();
        }
        telling::tell(settings, &Score::of(lineup, &[]).cues, 0);
    }

    fn edit(&mut self, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.marks.push(mark),
            None => _ = self.marks.pop(),
        }
        (self.timer_started, self.changed) = (None, timer::now());
    }
}

/// For the top bar.
pub fn tools(sheet: Stored<Sheet>) -> AnyView {
    let (is_open, asker) = (RwSignal::new(false), Asker::new());
    let undo = live(move || {
        let undo = move || {
            announcer::hush();
            sheet.update(|sheet| sheet.edit(None));
        };
        when(
            !sheet.get().marks.is_empty(),
            || view! { <Button look=Look::Glyph icon="undo" label=t!(undo) on_press=undo /> },
        )
    });
    let restart = move || {
        asker.ask(
            t!(score_restart_title),
            t!(score_restart_text),
            t!(score_restart),
            move || {
                sheet.update(|sheet| *sheet = Sheet::default());
            },
        );
    };
    let menu = fresh(move || {
        when(is_open.get(), || {
            view! {
                <Dialog title=t!(menu) on_close=move || is_open.set(false)>
                    <TimerSetting />
                    <SoundSetting />
                    <Button icon="restart" label=t!(score_restart) on_press=restart />
                    {asker.view()}
                </Dialog>
            }
        })
    });
    let open = view! { <Button look=Look::Glyph icon="menu" label=t!(menu) on_press=move || is_open.set(true) /> };
    (undo, switch::mute_button(), open, menu).into_any()
}

pub fn screen(sheet: Stored<Sheet>, lineup: Lineup) -> AnyView {
    switch::attend(|| true);
    StoredValue::new(wake_lock::hold());
    let (settings, cast, is_counting) = (
        Settings::current(),
        cast::row(&lineup),
        RwSignal::new(false),
    );
    let captioned = lineup.clone();
    let score = memo(move |_| Score::of(&lineup, &sheet.get().marks));
    let enter = move |mark| {
        is_counting.set(false);
        sheet.update(|sheet| sheet.edit(Some(mark)));
        telling::tell(
            &settings.peek(),
            &score.read_untracked().cues,
            sheet.peek().marks.len(),
        );
    };
    let heading = fresh(move || {
        let score = score.get();
        let (text, note) = caption(&score, &captioned);
        let current = matches!(score.due, Due::Vote | Due::Quest).then_some(score.quest);
        focus::new_screen();
        tap_guard::arm();
        view! { {board::track(&score.quests, current)}<Prompt text note /> }
    });
    let started = memo(move |_| sheet.get().timer_started);
    let middle = fresh(move || {
        let Score {
            due, rejections, ..
        } = score.get();
        let start =
            Callback::new(move |time| sheet.update(|sheet| sheet.timer_started = Some(time)));
        let timer = || discussion_timer(started.get(), start);
        match due {
            Due::Vote if is_counting.get() => {
                view! { <Countdown on_done=move || is_counting.set(false) /> }.into_any()
            }
            Due::Vote => (board::rejections(rejections, None), timer()).into_any(),
            Due::Quest => view! { <Icon name="sword" /> }.into_any(),
            Due::Guess => (words::emblem("dagger"), timer()).into_any(),
            Due::Rogue(side) | Due::LoneWin(side) => words::emblem(Role::rogue(side).id()),
            Due::Nothing(winner) => {
                let side = words::side_id(winner);
                view! { <div class=format!("victory {side}")><Icon name=side /><Text text=t!(side_name, side = side) /></div> }.into_any()
            }
        }
    });
    let controls = fresh(move || {
        let due = score.read().due;
        let main = match due {
            Due::Vote => Some(view! { <Button look=Look::Primary label=t!(vote_call, secret = false) on_press=move || is_counting.set(true) /> }.into_any()),
            Due::Nothing(_) | Due::LoneWin(_) => Some(view! { <Button look=Look::Primary label=t!(score_restart) on_press=move || sheet.update(|sheet| *sheet = Sheet::default()) /> }.into_any()),
            Due::Quest | Due::Rogue(_) | Due::Guess => None,
        };
        let answers = each(answers(due), |(mark, is_good, label)| {
            crate::table_screen::result_button(
                Some(is_good),
                label,
                Callback::new(move |()| enter(mark)),
            )
        });
        view! { <Group class="actions answers">{main}{answers}</Group> }
    });
    view! {
        <Screen class="board scoreboard">
            {heading}
            <Group class="ring"><Group class="centre">{middle}</Group></Group>
            {controls}{cast}
        </Screen>
    }
    .into_any()
}

fn caption(score: &Score, lineup: &Lineup) -> (String, String) {
    let quest = score.quests[score.quest];
    let (number, two) = (score.quest + 1, quest.fails_needed > 1);
    let watch = lineup.has_watch(score.quest).then(|| t!(score_watch));
    match score.due {
        Due::Vote => (
            t!(score_team, number = number, size = quest.team_size),
            match score.rejections + 1 {
                REJECTION_LIMIT => t!(last_proposal, fatal = true, rule = "usual"),
                _ => t!(score_team_note),
            },
        ),
        Due::Quest => (
            t!(score_quest, number = number),
            roundtable_text::prose(watch.into_iter().chain([
                match lineup.has_backup(score.quest) {
                    true => t!(backup_rule),
                    false => t!(approved_note, two = two),
                },
            ])),
        ),
        Due::Guess => (
            t!(score_guess, merlin = lineup.shots() == [Guess::Merlin]),
            t!(score_guess_note),
        ),
        Due::Rogue(side) => (
            t!(score_rogue, role = Role::rogue(side).id()),
            t!(score_rogue_note),
        ),
        Due::LoneWin(side) => (t!(rogue_wins, role = Role::rogue(side).id()), String::new()),
        Due::Nothing(winner) => (t!(side_wins, side = words::side_id(winner)), String::new()),
    }
}

/// Each mark that is due, whether it is drawn in good's colour, and its button.
fn answers(due: Due) -> Vec<(Mark, bool, String)> {
    let answer = |is_good: bool| {
        let card = if is_good { Card::Success } else { Card::Fail };
        Some(match due {
            Due::Vote => (
                Mark::Vote { approved: is_good },
                is_good,
                t!(score_vote, approved = is_good),
            ),
            Due::Quest => (
                Mark::Quest(card),
                is_good,
                t!(score_result, result = card.id()),
            ),
            Due::Guess => (
                Mark::Guess { is_right: !is_good },
                is_good,
                t!(score_guessed, right = !is_good),
            ),
            Due::Rogue(side) => {
                let wins = is_good == (side == Side::Good);
                (
                    Mark::Rogue { wins },
                    is_good,
                    t!(score_rogue_answer, wins = wins),
                )
            }
            Due::Nothing(_) | Due::LoneWin(_) => return None,
        })
    };
    [false, true].into_iter().filter_map(answer).collect()
}

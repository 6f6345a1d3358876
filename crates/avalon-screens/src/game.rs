//! The page on which a game is played: the top bar, and the screen for its stage.

use leptos::prelude::*;
use roundtable_flow::{
    self as flow, Interlude,
    avalon::{Input, Stage, quest_at_stake},
    rules::avalon::{PhaseView, Prompt, Role},
};
use roundtable_table::{
    device::timer,
    frame::TopBar,
    game_pages::take_up,
    interlude,
    narrator::switch,
    reactive::{memo, side_effect},
    settings::Settings,
    widgets::{Text, fresh, live},
};
use roundtable_text::t;

use crate::{
    Now, SETUP_PAGE, Session, ballot,
    ending::Ending,
    extras::EXTRAS,
    menu::Tools,
    night::Night,
    notices, quest, reveal, role_card,
    steps::{TableStep, is_anonymous},
    table_screen::table_screen,
    telling, unmasking,
};

/// A line for the home screen.
pub fn summary(session: Session) -> String {
    session.table().map_or_else(String::new, |table| {
        t!(
            game_summary,
            count = table.lineup.players(),
            quest = table.quest + 1
        )
    })
}

pub fn page() -> AnyView {
    let session = Session::current();
    let Some(now) = take_up(session, SETUP_PAGE) else {
        return ().into_any();
    };
    follow_settings(session, now);
    telling::follow(now);
    EXTRAS.prefetch();
    let lineup = memo(move |_| now.read().table.lineup.clone());
    side_effect(move |_| role_card::preload(&lineup.get()));
    let title = memo(move |_| title(&now.get()));
    let bar = live(move || view! { <TopBar title=title.get()><Tools now /></TopBar> });
    // The round table stays mounted from one of its steps to the next. Any other screen is new each moment.
    let moment = memo(move |_| {
        let now = now.get();
        TableStep::of(&now, false).is_none().then_some(now.moment)
    });
    // A game that was already over when this page saw it has had its unmasking.
    let was_in_play = StoredValue::new(false);
    let screen = fresh(move || {
        let is_table = moment.get().is_none();
        untrack(|| {
            let shown = now.get();
            let (is_over, is_here) = (shown.stage == Stage::Ending, shown.interlude.is_none());
            let has_just_ended =
                std::mem::replace(&mut *was_in_play.write_value(), is_here && !is_over) && is_over;
            match is_table {
                true => table_screen(now),
                false if has_just_ended && is_here => unmasking::then_ending(shown),
                false => other_screen(now),
            }
        })
    });
    (bar, interlude::notices(now, notices::lines), screen).into_any()
}

fn title(now: &Now) -> String {
    let is_last_guess = matches!(
        now.table.phase,
        PhaseView::Assassination { .. } | PhaseView::Prompt(Prompt::Recruit { .. })
    );
    let is_on_quest =
        !is_last_guess && !matches!(now.stage, Stage::Deal(_) | Stage::Night | Stage::Ending);
    let quest = quest_at_stake(&now.table).filter(|_| is_on_quest);
    quest.map_or_else(|| t!(avalon), |quest| t!(quest_title, number = quest + 1))
}

/// A new length starts the timer again, and choosing a show of hands calls a ballot off.
fn follow_settings(session: Session, now: Signal<Now>) {
    let settings = Settings::current();
    side_effect(move |before: Option<Settings>| {
        let (settings, now) = (settings.get(), now.get_untracked());
        let before = before.unwrap_or_else(|| settings.clone());
        if before.timer_minutes != settings.timer_minutes && now.progress.timer_started.is_some() {
            session.send(&now, Input::StartTimer(timer::now()));
        }
        let is_optional = matches!(now.stage, Stage::Ballot(_)) && !is_anonymous(&now.table);
        if before.secret_ballot && !settings.secret_ballot && is_optional {
            session.send(&now, flow::Input::Undo);
        }
        settings
    });
}

fn other_screen(live_now: Signal<Now>) -> AnyView {
    let now = live_now.get();
    match (now.interlude, &now.stage) {
        (Some(Interlude::Elsewhere), _) => interlude::elsewhere(now),
        (Some(Interlude::Absent(seat)), _) => interlude::absent(now, seat),
        (Some(Interlude::Look(_)), _) => role_card::second_look(now),
        (None, Stage::Deal(_)) => role_card::deal(now),
        (None, Stage::Night) => night(now),
        (None, &Stage::Ballot(seat)) => ballot::cover(now, seat),
        (None, &Stage::QuestCard(seat)) => quest::cover(now, seat),
        (None, Stage::Reveal(first)) => reveal::screen(live_now, first.clone()),
        (
            None,
            Stage::ShowSide { .. }
            | Stage::Announcement(_)
            | Stage::Finding(_)
            | Stage::Report { .. },
        ) => EXTRAS.view(move |extras| (extras.module_screen)(live_now)),
        (None, Stage::Ending) => view! { <Ending now /> }.into_any(),
        // These are steps of the round table.
        (None, _) => ().into_any(),
    }
}

fn night(now: Now) -> AnyView {
    let (session, lineup, hour) = (
        Session::current(),
        now.table.lineup.clone(),
        now.progress.hour,
    );
    // The narrator calls on "the first leader", so the table must know who that is.
    let leader = now
        .table
        .leader
        .filter(|_| lineup.has(Role::Cleric))
        .map(|seat| now.names.of(seat));
    let notice = move || {
        let name = leader.clone()?;
        Some(
            view! { <Text class="first-leader" text=t!(cleric_notice, name = &name) /> }.into_any(),
        )
    };
    let now = StoredValue::new(now);
    let send = move |input: flow::Input<_>| session.send(&now.get_value(), input);
    let on_done = Callback::new(move |()| {
        switch::wake();
        send(Input::GoOn.into());
    });
    let on_cards = Callback::new(move |()| send(Input::NightOnCards.into()));
    let on_redeal = Callback::new(move |()| send(flow::Input::Redeal));
    let on_hour = Callback::new(move |hour| send(Input::Hour(hour).into()));
    view! { <Night lineup on_done on_cards on_redeal hour on_hour>{notice()}</Night> }.into_any()
}

//! The eyes-closed start, the lesson and a scoreboard, for a table that deals its own cards.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Hour,
    rules::avalon::{Lineup, PLAYERS, Role, Rule},
};
use roundtable_table::{
    device::timer,
    frame::{Screen, TopBar},
    reactive::memo,
    settings::Settings,
    setup::{company::Company, players::Players},
    stored::Stored,
    widgets::{Button, Choice, Group, Look, Problem, Text, fresh, live, when},
};
use roundtable_text::{prose, t};

use crate::{
    lesson,
    lineup::LineupPicker,
    night::Night,
    plan::{Plan, Plans, company},
    scoreboard::{self, Sheet},
    words,
};

/// A night that was left longer ago than this belongs to another game.
const RESUME_MILLIS: u64 = 10 * 60 * 1000;

#[component]
pub fn NarratorPage() -> AnyView {
    let (plan, sheet, settings) = (
        Plans::current().open_narrators(),
        Sheet::open(),
        Settings::current(),
    );
    let company = company(plan, false);
    let is_scoring = memo(move |_| sheet.get().is_open());
    let editing = RwSignal::new(false);
    // The hour, and when it began.
    let night = Stored::setup("narrator-night", (Hour::Dusk, 0_u64));
    let on_hour = Callback::new(move |hour| night.update(|night| *night = (hour, timer::now())));
    on_cleanup(move || {
        if night.peek().0 == Hour::Dawn {
            on_hour.run(Hour::Dusk);
        }
    });
    let on_done = move || {
        company.sit_down();
        editing.set(false);
    };
    let screen = fresh(
        move || match plan.peek().lineup().ok().filter(|_| !editing.get()) {
            None => {
                editing.track();
                view! { <Editor plan company on_done /> }.into_any()
            }
            Some(lineup) if is_scoring.get() => untrack(|| scoreboard::screen(sheet, lineup)),
            Some(lineup) => {
                let scored = lineup.clone();
                let keep_score = Callback::new(move |()| {
                    on_hour.run(Hour::Dusk);
                    Sheet::begin(sheet, &scored, &settings.peek());
                });
                let cast = t!(
                    narrator_cast,
                    count = lineup.players(),
                    roles = &words::role_list(lineup.roles())
                );
                let options = night_options(&lineup);
                let (hour, since) = night.peek();
                let hour = if timer::now().abs_diff(since) < RESUME_MILLIS {
                    hour
                } else {
                    Hour::Dusk
                };
                view! {
                    <Night lineup hour on_hour on_done=keep_score>
                        <Text class="note" text=cast.clone() />
                        <Text class="note" text=options.clone() />
                        <Group class="night-controls">
                            <Button icon="cards" label=t!(change_lineup) on_press=move || editing.set(true) />
                            {lesson::offer(Signal::derive(move || plan.get().table()), || ())}
                            <Button icon="grid" label=t!(score_title) on_press=keep_score />
                        </Group>
                    </Night>
                }
                .into_any()
            }
        },
    );
    let tools = fresh(move || when(is_scoring.get(), || untrack(|| scoreboard::tools(sheet))));
    view! { <TopBar title=t!(narrator_only)>{tools}</TopBar>{screen} }.into_any()
}

/// What the table must agree on that their cards do not show.
fn night_options(lineup: &Lineup) -> String {
    let is_called = |role: &Role| *role != Role::Assassin && lineup.has(Role::UntrustworthyServant);
    let dagger = lineup.dagger().filter(is_called);
    let options = [Rule::LancelotNoSwitch, Rule::HiddenSorcerer].into_iter();
    let sentences = options
        .filter(|&rule| lineup.plays(rule))
        .map(|rule| t!(module_gist, rule = rule.id()))
        .chain(dagger.map(|role| t!(narrator_dagger, role = role.id())));
    prose(sentences)
}

#[component]
fn Editor(plan: Stored<Plan>, company: Company, #[prop(into)] on_done: Callback<()>) -> AnyView {
    let size = live(move || {
        let resize = move |index: usize| company.resize(PLAYERS.start() + index);
        let options = PLAYERS.map(|count| count.to_string()).collect();
        view! { <Choice label=t!(players_count) options chosen=plan.get().size() - PLAYERS.start() on_choose=resize /> }
    });
    let action = live(move || {
        let plan = plan.get();
        let problem = plan.seating().blocker(&PLAYERS).or(plan.lineup().err());
        let disabled = problem.is_some();
        view! { <Problem text=problem.unwrap_or_default() /><Button look=Look::Primary label=t!(done) disabled on_press=on_done /> }
    });
    view! {
        <Screen class="scrolling">
            <Group class="scroll"><h1>{t!(lineup_title)}</h1>{size}<h2 class="unseen">{t!(presets)}</h2><LineupPicker plan dealt=false /><Players company /></Group>
            <Group class="actions">{action}</Group>
        </Screen>
    }
    .into_any()
}

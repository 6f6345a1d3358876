//! What the two games' pages share: the frame of a setup, and taking up a game.

use leptos::prelude::*;
use roundtable_device::wake_lock;
use roundtable_flow::{GameFlow, Input};
use roundtable_text::t;

use crate::{
    dialog::{Asker, Dialog},
    ending::FinishedGames,
    frame::{Screen, TopBar},
    reactive::{memo, side_effect},
    router::{Route, Router},
    session::{Now, Session},
    tap_guard,
    widgets::{Button, Group, Look, Problem, live, when},
};

/// `children` are the options. Last time's setup is one tap from the deal.
#[component]
pub fn SetupFrame(
    game: String,
    heading: String,
    /// The label of the button that deals, and why it cannot, if it cannot.
    action: Signal<(String, Option<String>)>,
    /// Whether a deal would take the place of an unfinished game.
    replaces: Signal<bool>,
    #[prop(into)] on_deal: Callback<()>,
    #[prop(into)] help: ViewFn,
    /// Stands beside the button that deals.
    #[prop(optional)]
    beside: Option<AnyView>,
    children: Children,
) -> AnyView {
    let (asker, helping) = (Asker::new(), RwSignal::new(false));
    let deal = move || on_deal.run(());
    let (finished, warning) = (FinishedGames::current(), RwSignal::new(false));
    let name = match untrack(|| Router::current().route()) {
        Route::Setup(name) => name,
        _ => "",
    };
    let start = move || match replaces.get_untracked() {
        true => asker.ask(t!(replace_title), t!(replace_text), t!(replace_yes), deal),
        false if finished.is_at_risk(name) => warning.set(true),
        false => deal(),
    };
    let problem = live(move || view! { <Problem text=action.get().1.unwrap_or_default() /> });
    let action = live(move || {
        let (label, blocker) = action.get();
        view! { <Button look=Look::Primary label disabled=blocker.is_some() on_press=start /> }
    });
    let help = live(move || {
        when(helping.get(), || {
            let rules = help.run();
            view! { <Dialog title=t!(how_to_play) on_close=move || helping.set(false)>{rules}</Dialog> }
        })
    });
    view! {
        <TopBar title=game>
            <Button look=Look::Glyph icon="book" label=t!(help) on_press=move || helping.set(true) />
        </TopBar>
        <Screen class="scrolling setup">
            <h1 class="unseen">{heading}</h1>
            <Group class="scroll columns">{children()}</Group>
            <Group class="actions">{problem}{beside}{action}</Group>
            {asker.view()}
            {finished.last_chance(name, warning, on_deal)}
            {help}
        </Screen>
    }
    .into_any()
}

/// The game as it stands, for the page that plays it. With no game, this goes to the `setup` page.
pub fn take_up<G: GameFlow>(session: Session<G>, setup: Route) -> Option<Signal<Now<G>>> {
    let Some(opening) = untrack(|| session.snapshot()) else {
        let router = Router::current();
        // The home screen says why a save does not open.
        side_effect(
            move |_| match session.unreadable.get_untracked().is_empty() {
                true => router.go(setup),
                false => router.go_home(),
            },
        );
        return None;
    };
    StoredValue::new(wake_lock::hold());
    if opening.offers(&Input::ContinueHere) {
        session.send(&opening, Input::ContinueHere);
    }
    let moment = memo(move |_| session.snapshot().map(|now| now.moment));
    side_effect(move |_| {
        moment.get();
        tap_guard::arm();
    });
    Some(Signal::derive(move || {
        session.snapshot().unwrap_or_else(|| opening.clone())
    }))
}

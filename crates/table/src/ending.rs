//! The frame of a game's last screen: the ways to keep the game, and to play another.

use leptos::prelude::*;
use roundtable_device::storage;
use roundtable_flow::{GameFlow, storage::archive::Keeping};
use roundtable_text::t;

use crate::{
    dialog::{Asker, Dialog, QUESTION_TEXT},
    export::ExportButton,
    frame::Screen,
    reactive::memo,
    router::{Route, Router},
    session::Session,
    widgets::{Button, Group, Look, Problem, fresh, live, when},
};

struct FinishedGame {
    name: &'static str,
    save: String,
    keeping: Keeping,
    on_clear: Callback<()>,
}

/// What the app adds to any game's ending.
#[derive(Clone, Copy)]
pub struct Additions {
    /// The standings and awards of the evening.
    pub evening: fn() -> AnyView,
    /// The way to give the app to a friend.
    pub invitation: fn() -> AnyView,
}

/// The evening that the game on this page belongs to.
pub fn evening() -> AnyView {
    (expect_context::<Additions>().evening)()
}

/// The finished games that are still on the table, and whether the history has them.
#[derive(Clone, Copy)]
pub struct FinishedGames(RwSignal<Vec<FinishedGame>>);

impl FinishedGames {
    pub fn provide() {
        provide_context(Self(RwSignal::new(Vec::new())));
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// With `None`, the game of that name is not a finished one.
    pub fn set(
        self,
        name: &'static str,
        finished: Option<(String, Keeping)>,
        on_clear: Callback<()>,
    ) {
        let mut games = self.0.write();
        games.retain(|game| game.name != name);
        games.extend(finished.map(|(save, keeping)| FinishedGame {
            name,
            save,
            keeping,
            on_clear,
        }));
    }

    /// The save of the finished game of that name, and how it stands.
    pub fn get(self, name: &str) -> Option<(String, Keeping)> {
        let games = self.0.read();
        let game = games.iter().find(|game| game.name == name)?;
        Some((game.save.clone(), game.keeping))
    }

    /// Takes off the table each game whose save is of a deleted one.
    pub fn clear(self, is_deleted: &dyn Fn(&str) -> bool) {
        let deleted = |game: &FinishedGame| is_deleted(&game.save).then_some(game.on_clear);
        let deleted: Vec<_> = self.0.read_untracked().iter().filter_map(deleted).collect();
        for on_clear in deleted {
            on_clear.run(());
        }
    }

    fn keeping(self, name: &str) -> Option<Keeping> {
        let games = self.0.read();
        Some(games.iter().find(|game| game.name == name)?.keeping)
    }

    /// Whether a new deal would take the only copy of a finished game.
    pub(crate) fn is_at_risk(self, name: &str) -> bool {
        let keeping = untrack(|| self.keeping(name));
        matches!(keeping, Some(Keeping::Pending | Keeping::Failed))
    }

    fn export_button(self, name: &'static str, look: Look) -> AnyView {
        let file = move || {
            let games = self.0.read_untracked();
            let game = games.iter().find(|game| game.name == name)?;
            Some(([name, ".json"].concat(), game.save.clone()))
        };
        view! { <ExportButton look label=t!(export_game) file /> }.into_any()
    }

    /// While `asking`, warns that a new deal loses the finished game, and offers its file.
    pub(crate) fn last_chance(
        self,
        name: &'static str,
        asking: RwSignal<bool>,
        on_deal: Callback<()>,
    ) -> AnyView {
        let close = move || asking.set(false);
        let deal = move || {
            close();
            on_deal.try_run(());
        };
        fresh(move || {
            when(asking.get(), || {
                view! {
                    <Dialog class="question" title=t!(unkept_title) on_close=close described_by=QUESTION_TEXT>
                        <p id=QUESTION_TEXT>{t!(unkept)}</p>
                        {self.export_button(name, Look::Primary)}
                        <Group class="actions">
                            <Button label=t!(cancel) on_press=close />
                            <Button label=t!(replace_yes) on_press=deal />
                        </Group>
                    </Dialog>
                }
            })
        })
    }
}

#[component]
pub fn EndingFrame<G: GameFlow>(
    session: Session<G>,
    class: &'static str,
    setup: Route,
    #[prop(into)] on_rematch: Callback<()>,
    children: Children,
) -> AnyView {
    let file = move || Some(([G::NAME, ".json"].concat(), session.finished_record()?));
    frame(G::NAME, file.into(), class, setup, on_rematch, children)
}

fn frame(
    game: &'static str,
    file: Callback<(), Option<(String, String)>>,
    class: &'static str,
    setup: Route,
    on_rematch: Callback<()>,
    children: Children,
) -> AnyView {
    storage::ask_to_persist();
    let (router, games) = (Router::current(), FinishedGames::current());
    let (asker, warning) = (Asker::new(), RwSignal::new(false));
    let rematch = move || {
        if games.is_at_risk(game) {
            return warning.set(true);
        }
        let kept = untrack(|| games.keeping(game)) == Some(Keeping::Kept);
        let text = t!(rematch_text, kept = kept);
        asker.ask(t!(rematch_title), text, t!(redeal), move || {
            on_rematch.run(())
        });
    };
    let has_failed = memo(move |_| games.keeping(game) == Some(Keeping::Failed));
    let notice = live(move || {
        when(has_failed.get(), || {
            view! { <Group class="panel"><Problem text=t!(unkept) />{games.export_button(game, Look::Plain)}</Group> }
        })
    });
    let export = live(move || {
        when(!has_failed.get(), || {
            view! { <ExportButton look=Look::Quiet label=t!(export_game) file /> }
        })
    });
    let invitation = (expect_context::<Additions>().invitation)();
    view! {
        <Screen class>
            <div class="scroll" tabindex="0">{notice}{children()}<Group class="links">{invitation}{export}</Group></div>
            <Group class="actions">
                <Button label=t!(change_setup) on_press=move || router.go(setup) />
                <Button look=Look::Primary label=t!(rematch) on_press=rematch />
            </Group>
            {asker.view()}
            {games.last_chance(game, warning, on_rematch)}
        </Screen>
    }
    .into_any()
}

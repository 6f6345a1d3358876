//! What can be reached from any screen of a game: undo, the sound, the vote grid, help and the menu.

use leptos::prelude::*;
use roundtable_flow::{
    Input, Interlude,
    avalon::{Hour, Stage},
};
use roundtable_table::{
    dialog::Dialog,
    language::LanguageChoice,
    menu,
    narrator::switch,
    reactive::memo,
    settings::{SoundSetting, TableSettings},
    widgets::{Button, Look, Section, fresh, live},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    extras::{self, EXTRAS},
    lesson,
    modules::tokens,
    steps::is_anonymous,
};

#[derive(Clone, Copy)]
enum Panel {
    Grid,
    Help,
    Menu,
}

#[component]
pub fn Tools(now: Signal<Now>) -> AnyView {
    let panel = RwSignal::new(None);
    let open = move |which: Panel| move || panel.set(Some(which));
    let on_close = move || panel.set(None);
    let undo = live(move || menu::undo(now.get()));
    let state = memo(move |_| {
        let now = now.get();
        // A panel would hide the narrator's controls.
        let narrating = now.stage == Stage::Night && now.progress.hour == Hour::Dark;
        let has_menu =
            now.stage != Stage::Ending && matches!(now.interlude, None | Some(Interlude::Look(_)));
        (narrating, has_menu)
    });
    let buttons = live(move || {
        let (narrating, has_menu) = state.get();
        view! {
            <Button look=Look::Glyph icon="grid" label=t!(grid_title) disabled=narrating on_press=open(Panel::Grid) />
            <Button look=Look::Glyph icon="book" label=t!(help) disabled=narrating on_press=open(Panel::Help) />
            <Button look=Look::Glyph icon="menu" label=t!(menu) disabled=narrating || !has_menu on_press=open(Panel::Menu) />
        }
    });
    let panels = fresh(move || {
        let now = now.get_untracked();
        panel.get().map(|panel| match panel {
            Panel::Grid => {
                view! { <Dialog title=t!(grid_title) on_close>{extras::grid(now)}</Dialog> }.into_any()
            }
            Panel::Help => {
                let lineup = now.table.lineup.clone();
                let lesson = lesson::offer(Signal::stored(Some((lineup.clone(), now.names.clone()))), || ());
                view! { <Dialog title=t!(how_to_play) on_close>{lesson}{extras::help(Some(lineup))}</Dialog> }.into_any()
            }
            Panel::Menu => {
                let menu = EXTRAS.view(move |extras| (extras.menu)(now.clone(), on_close.into()));
 view! { <Dialog title=t!(menu) on_close>{menu}</Dialog> }.into_any()
            }
        })
    });
    (undo, switch::mute_button(), buttons, panels).into_any()
}

#[component]
pub fn Menu(now: Now, on_close: Callback<()>) -> AnyView {
    let session = Session::current();
    let hides_voting = is_anonymous(&now.table);
    let redeal = Callback::new(move |()| {
        session.request(Input::Redeal);
        on_close.run(());
    });
    view! {
        {menu::look_again(t!(look_title), &now, on_close)}
        {tokens::list(&now)}
        {menu::seats(&now, on_close)}
        <Section title=t!(settings)><TableSettings hides_voting /><SoundSetting /><LanguageChoice /></Section>
        {menu::redeal(t!(redeal_text), redeal)}
    }
    .into_any()
}

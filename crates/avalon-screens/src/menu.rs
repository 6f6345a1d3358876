//! What can be reached from any screen of a game: undo, the vote grid, help and the menu.

use leptos::prelude::*;
use roundtable_flow::rules::Seat;
use roundtable_table::{
    computers,
    dialog::Dialog,
    language::LanguageChoice,
    menu,
    settings::TableSettings,
    widgets::{Button, Look, Section, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    grid::Grid,
    help::Help,
    modules::tokens,
    stage::{Hour, Progress, Stage},
};

#[derive(Clone, Copy)]
enum Panel {
    Grid,
    Help,
    Menu,
}

#[component]
pub fn Tools(now: Memo<Now>, stage: Memo<Stage>, looking: RwSignal<Option<Seat>>) -> AnyView {
    let session = Session::current();
    let sheet = RwSignal::new(None);
    let open = move |which: Panel| move || sheet.set(Some(which));
    let on_close = move || sheet.set(None);
    let buttons = live(move || {
        let undo = move || session.undo(&|progress| progress.passing = false);
        // A look at a role could tell what the table has yet to be shown.
        let has_menu = match stage.get() {
            Stage::Deal(_) | Stage::Night => true,
            Stage::Reveal(_) | Stage::Stop(_) => false,
            _ => now.read().table.allows_looks,
        };
        // A sheet would hide the narrator's controls, and a look at a role would end the night.
        let narrating = stage.get() == Stage::Night && now.read().progress.hour == Hour::Dark;
        let can_undo =
            now.read().can_undo && looking.get().is_none() && !session.moved_elsewhere.get();
        view! {
            {when(can_undo, || view! { <Button look=Look::Glyph icon="undo" label=t!(undo) on_press=undo /> })}
            <Button look=Look::Glyph icon="grid" label=t!(grid_title) disabled=narrating on_press=open(Panel::Grid) />
            <Button look=Look::Glyph icon="book" label=t!(help) disabled=narrating on_press=open(Panel::Help) />
            <Button look=Look::Glyph icon="menu" label=t!(menu) disabled=narrating || !has_menu on_press=open(Panel::Menu) />
        }
    });
    let sheets = fresh(move || {
        let now = now.get_untracked();
        sheet.get().map(|sheet| match sheet {
            Panel::Grid => {
                view! { <Dialog title=t!(grid_title) on_close><Grid now /></Dialog> }.into_any()
            }
            Panel::Help => {
                let lineup = Some(now.table.lineup.clone());
                view! { <Dialog title=t!(how_to_play) on_close><Help lineup /></Dialog> }.into_any()
            }
            Panel::Menu => {
                view! { <Dialog title=t!(menu) on_close><Menu now looking on_close /></Dialog> }
                    .into_any()
            }
        })
    });
    (buttons, sheets).into_any()
}

#[component]
fn Menu(
    now: Now,
    looking: RwSignal<Option<Seat>>,
    #[prop(into)] on_close: Callback<()>,
) -> AnyView {
    let session = Session::current();
    let narrated = now.progress.narrated;
    let look = Callback::new(move |seat| {
        looking.set(Some(seat));
        on_close.run(());
    });
    let redeal = Callback::new(move |()| {
        session.redeal(Progress::new(narrated));
        on_close.run(());
    });
    // Computer players cannot hear the narrator, so a night that is still due moves to the cards.
    let is_night_due = narrated && !now.progress.is_day(&now.table, now.computers);
    let leave = Callback::new(move |seat| {
        looking.set(None);
        session.take_over(seat, &|progress| match is_night_due {
            true => *progress = Progress::new(false),
            false => progress.narrated = false,
        });
        on_close.run(());
    });
    view! {
        {menu::look_again(t!(look_title), &now.names, now.people(), look)}
        {tokens::list(&now)}
        {computers::take_over(&now.names, now.people(), leave)}
        <Section title=t!(settings)><TableSettings /><LanguageChoice /></Section>
        {menu::redeal(t!(redeal_text), redeal)}
    }
    .into_any()
}

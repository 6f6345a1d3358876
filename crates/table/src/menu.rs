//! The parts that every game's top bar and menu have.

use leptos::prelude::*;
use roundtable_flow::{GameFlow, Input};
use roundtable_text::t;

use crate::{
    dialog::Asker,
    session::{Now, Session},
    widgets::{Button, Group, Look, Section, Text, each, when},
};

/// The Undo button, if there is something to take back.
pub fn undo<G: GameFlow>(now: Now<G>) -> Option<AnyView> {
    let session = Session::<G>::current();
    when(now.offers(&Input::Undo), || {
        view! { <Button look=Look::Glyph icon="undo" label=t!(undo) on_press=move || session.send(&now, Input::Undo) /> }
    })
}

/// Gives a menu's entry a way to send its input and close the menu.
fn requester<G: GameFlow>(on_close: Callback<()>) -> impl Fn(Input<G>) + Copy {
    let session = Session::<G>::current();
    move |input| {
        session.request(input);
        on_close.run(());
    }
}

/// Lets any of the people look at their secrets again.
pub fn look_again<G: GameFlow>(title: String, now: &Now<G>, on_close: Callback<()>) -> AnyView {
    let request = requester::<G>(on_close);
    let seats = now
        .people()
        .iter()
        .filter(|&seat| now.offers(&Input::Look(seat)));
    let lookers = each(seats, |seat| {
        view! { <Button label=now.names.of(seat) on_press=move || request(Input::Look(seat)) /> }
    });
    let text = if lookers.is_empty() {
        t!(look_not_now)
    } else {
        t!(look_note)
    };
    view! { <Section title><Text class="note" text /><Group class="name-buttons">{lookers}</Group></Section> }.into_any()
}

/// Hands a seat to a computer player, and back. The last person at the table cannot leave.
pub fn seats<G: GameFlow>(now: &Now<G>, on_close: Callback<()>) -> AnyView {
    let (request, asker) = (requester::<G>(on_close), Asker::new());
    let leavers = now
        .people()
        .iter()
        .filter(|&seat| now.offers(&Input::Leave(seat)));
    let leavers = each(leavers, |seat| {
        let name = now.names.of(seat);
        let label = t!(leave_name, name = &name);
        let ask = move || {
            let (title, text) = (t!(leave_ask, name = &name), t!(leave_text, name = &name));
            asker.ask(title, text, t!(leave_yes), move || {
                request(Input::Leave(seat))
            });
        };
        view! { <Button label on_press=ask /> }
    });
    let returners = each(now.away.iter(), |seat| {
        let name = now.names.of(seat);
        let label = t!(return_name, name = &name);
        let ask = move || {
            let (title, text) = (
                t!(absent_title, name = &name),
                t!(return_text, name = &name),
            );
            asker.ask(title, text, t!(return_yes), move || {
                request(Input::Return(seat))
            });
        };
        view! { <Button label on_press=ask /> }
    });
    let leaving = when(!leavers.is_empty(), || {
        view! {
            <details>
                <summary>{t!(leave_title)}</summary>
                <Text class="note" text=t!(leave_note) />
                <Group class="name-buttons">{leavers}</Group>
            </details>
        }
    });
    let returning = when(!returners.is_empty(), || {
        view! { <Section title=t!(return_title)><Group class="name-buttons">{returners}</Group></Section> }
    });
    (leaving, returning, asker.view()).into_any()
}

/// `text` says what a new deal does.
pub fn redeal(text: String, on_redeal: Callback<()>) -> AnyView {
    let asker = Asker::new();
    let ask = move || ask_to_redeal(asker, text.clone(), on_redeal);
    view! {
        <Section title=t!(redeal_heading)><Button icon="restart" label=t!(redeal) on_press=ask /></Section>
        {asker.view()}
    }
    .into_any()
}

pub fn ask_to_redeal(asker: Asker, text: String, on_redeal: Callback<()>) {
    asker.ask(t!(redeal_title), text, t!(redeal), move || {
        on_redeal.run(())
    });
}

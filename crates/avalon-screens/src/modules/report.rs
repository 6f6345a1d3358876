//! A computer player tells the table what it learned, in place of a private look.

use leptos::prelude::*;
use roundtable_flow::{
    bots::avalon::Report,
    rules::{Seat, avalon::Source},
};
use roundtable_table::{
    reactive::memo,
    widgets::{Icon, live},
};
use roundtable_text::t;

use super::{announcement, news};
use crate::{Now, Session, words};

pub fn screen(live_now: Signal<Now>, seat: Seat, source: Source) -> AnyView {
    let claim = memo(move |_| claim(&live_now.get(), source));
    let now = live_now.get_untracked();
    let name = now.names.of(seat);
    let speech = view! {
        <div class="speech" role="status">
            <Icon name="computer" />
            <p>{live(move || claim.get())}</p>
            <small>{t!(report_note, name = &name)}</small>
            {Session::current().computer_turns()}
        </div>
    };
    let look = news::last_line(&now).unwrap_or_default();
    announcement::frame(
        &now,
        t!(report_title, name = &name),
        look,
        speech.into_any(),
    )
}

fn claim(now: &Now, source: Source) -> String {
    let (draft, name) = (&now.progress.draft, |seat| now.names.of(seat));
    match draft.report {
        _ if !draft.has_reported => t!(computer_thinking),
        Some(Report::Side { subject, side }) => t!(
            report_side,
            name = &name(subject),
            side = words::side_id(side)
        ),
        Some(Report::Card { subject, card }) => t!(
            report_card,
            first = source == Source::Excalibur,
            name = &name(subject),
            card = &words::card_name(card)
        ),
        None => t!(report_nothing),
    }
}

//! Who won and why, and everything that was secret.

pub mod module_log;

use leptos::prelude::*;
use roundtable_flow::Input;
use roundtable_flow::rules::{
    Seat, Seats, Side,
    avalon::{self, Entry, Finale, PhaseView, PlayedCard, Role, Rule},
};
use roundtable_table::{
    arms,
    ending::{EndingFrame, evening},
    story::story_button,
    widgets::{Group, Icon, Text, each},
};
use roundtable_text::t;

use crate::{Now, Session, board, experience::Experience, grid::notes, modules::news, words};

#[component]
pub fn Ending(now: Now) -> AnyView {
    let session = Session::current();
    let PhaseView::Over(finale) = &now.table.phase else {
        return ().into_any();
    };
    Experience::note_players(&now);
    let winner = finale.ending.winner();
    let side = words::side_id(winner);
    let headline = headline(finale);
    let reason = reason(&now, finale);
    // Who was evil is what the table is waiting to hear.
    let sides = each([Side::Evil, Side::Good], |side| {
        side_table(&now, finale, side)
    });
    let track = board::track(&now.table.quests, None);
    let (turncoats, story) = (turncoats(&now, finale), module_log::view(&now, finale));
    let lesser_wins = lesser_wins(&now, finale);
    let last_news = each(
        news::unread(&now),
        |text| view! { <Text class="note last-news" text /> },
    );
    let on_rematch = move || session.send(&now, Input::Redeal);
    view! {
        <EndingFrame session class="scrolling ending" setup=crate::SETUP_PAGE on_rematch>
            <div class=format!("victory {side}")>
                <Icon name=side />
                <h1>{headline}</h1>
                <Text text=reason />
            </div>
            {last_news}
            {turncoats}{lesser_wins}
            {track}
            {story_button(session, crate::GAME_PAGE)}
            <Group class="columns">{sides}</Group>
            {evening()}
            {story}
        </EndingFrame>
    }
    .into_any()
}

/// Who won.
pub fn headline(finale: &Finale) -> String {
    match finale.ending.lone_winner() {
        Some(rogue) => t!(rogue_wins, role = rogue.id()),
        None => t!(side_wins, side = words::side_id(finale.ending.winner())),
    }
}

pub fn reason(now: &Now, finale: &Finale) -> String {
    let name = |seat: Option<Seat>| seat.map(|seat| now.names.of(seat)).unwrap_or_default();
    let list = |seats: Seats| {
        let names: Vec<_> = seats.iter().map(|seat| now.names.of(seat)).collect();
        roundtable_text::list(&names)
    };
    if let Some(shot) = finale.ending.shot() {
        let (assassin, named) = (&name(finale.assassin), &list(finale.named()));
        let seats = now.table.seats().iter();
        let sought = &list(
            seats
                .filter(|seat| shot.seeks(finale.roles[seat.index()]))
                .collect(),
        );
        return match finale.ending.winner() {
            Side::Evil => t!(
                ending_hit,
                guess = shot.id(),
                assassin = assassin,
                named = named
            ),
            Side::Good => t!(
                ending_missed,
                guess = shot.id(),
                assassin = assassin,
                named = named,
                sought = sought
            ),
        };
    }
    match finale.ending {
        avalon::Ending::ThreeQuests => t!(ending_three_quests),
        avalon::Ending::ThreeFails => t!(ending_three_fails),
        avalon::Ending::FiveRejections => match now.table.log.last() {
            Some(&Entry::PlotUsed { seat, .. }) => {
                t!(ending_king_returns, name = &now.names.of(seat))
            }
            _ => t!(ending_five_rejections),
        },
        _ => t!(ending_rogue, name = &name(finale.lone_winner())),
    }
}

/// A line for each Rogue who wins only with his side.
fn lesser_wins(now: &Now, finale: &Finale) -> Vec<AnyView> {
    let is_lesser = |&seat: &Seat| {
        let is_rogue = finale.roles[seat.index()] == Role::rogue(finale.sides[seat.index()]);
        is_rogue && finale.has_won(seat) && finale.lone_winner().is_none()
    };
    each(now.table.seats().iter().filter(is_lesser), |seat| {
        view! { <Text class="side-changed" text=t!(ending_lesser_win, name = &now.names.of(seat)) /> }
    })
}

/// Those who end on another side than they were dealt, and what that means for them.
fn turncoats(now: &Now, finale: &Finale) -> Vec<AnyView> {
    let has_turned = |seat: &Seat| finale.sides[seat.index()] != finale.roles[seat.index()].side();
    each(now.table.seats().iter().filter(has_turned), |seat| {
        let side = finale.sides[seat.index()];
        let text = t!(
            ending_turned,
            name = &now.names.of(seat),
            recruited = finale.roles[seat.index()] == Role::UntrustworthyServant,
            wins = finale.has_won(seat),
            side = words::side_id(side)
        );
        view! { <Text class="side-changed" text /> }
    })
}

/// A card as it was played, marked if Excalibur or the Trapper then touched it.
fn played_card(finale: &Finale, played: PlayedCard) -> AnyView {
    let is_among = |cards: Vec<PlayedCard>| {
        cards
            .iter()
            .any(|other| (other.quest, other.seat) == (played.quest, played.seat))
    };
    let (flipped, discarded) = (is_among(finale.flipped()), is_among(finale.discarded()));
    let (excalibur, trapper) = (Rule::Excalibur.id(), Rule::Trapper.id());
    let fate = match (flipped, discarded) {
        (true, true) => "both",
        (true, false) => excalibur,
        (false, true) => trapper,
        (false, false) => "none",
    };
    let card = played.card.id();
    view! {
        <span class=words::card_class(played.card) role="img" aria-label=t!(ending_card, card = card, fate = fate)>
            {words::emblem(card)}
            {flipped.then(|| notes::badge(excalibur))}
            {discarded.then(|| notes::badge(trapper))}
        </span>
    }
    .into_any()
}

/// The players who end on one side, with their roles and the card that each played on each quest.
pub fn side_table(now: &Now, finale: &Finale, side: Side) -> AnyView {
    let quests = 0..now.table.quests.len();
    let members = now.table.seats().iter().zip(finale.roles.iter().copied());
    let rows = each(
        members.filter(|(seat, _)| finale.sides[seat.index()] == side),
        |(seat, role)| {
            let cards = each(quests.clone(), |quest| {
                let played = finale
                    .played
                    .iter()
                    .find(|played| (played.quest, played.seat) == (quest, seat));
                let card = played.map(|&played| played_card(finale, played));
                view! { <td>{card}</td> }
            });
            let part = t!(
                ending_part,
                role = role.id(),
                target = finale.named().contains(seat)
            );
            view! {
                <tr>
                    <th scope="row">{words::portrait(role)}<span><bdi>{arms::at_seat(&now.names, seat)}{now.names.of(seat)}</bdi>" "<small>{part}</small></span></th>
                    {cards}
                </tr>
            }
        },
    );
    let numbers = each(
        quests,
        |quest| view! { <th scope="col">{t!(quest_short, number = quest + 1)}</th> },
    );
    let side = words::side_id(side);
    view! {
        <table class=format!("cast {side}")>
            <thead><tr><th scope="col"><Icon name=side />{t!(side_name, side = side)}</th>{numbers}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}

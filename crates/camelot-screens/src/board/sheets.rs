//! What a tap on the board opens.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Side,
    camelot::{BLACK_SWORD_LIMIT, Place, SWORD_LIMIT, Status},
};
use roundtable_table::{
    dialog::Dialog,
    widgets::{Button, Group, Look, Section, each, paragraphs},
};
use roundtable_text::t;

use super::{
    Detail, Scene, court,
    drawing::Drawing,
    knights,
    parts::{blade, button, classes, part, words},
    quests,
};
use crate::{
    art,
    glossary::{GlossaryEntry, Topic},
};

type Page = (String, Vec<AnyView>);

pub fn sheet(scene: &Scene, open: Detail, on_look: Option<Callback<(Seat,)>>) -> AnyView {
    let (title, body) = match open {
        Detail::Place(place) => place_page(scene, place),
        Detail::Swords => swords_page(scene),
        Detail::Player(seat) => player_page(scene, seat, on_look),
        Detail::Effects => effects_page(scene),
    };
    let sheet = scene.sheet;
    view! { <Dialog class="sheet board-map-sheet" title on_close=move || sheet.set(None)>{body}</Dialog> }
        .into_any()
}

pub fn explanation(scene: &Scene, topic: Topic) -> AnyView {
    let (open, body) = (scene.topic, lore(scene, topic));
    view! { <Dialog title=topic.name() on_close=move || open.set(None)>{body}</Dialog> }.into_any()
}

fn lore(scene: &Scene, topic: Topic) -> AnyView {
    view! { <GlossaryEntry topic short_rules=scene.short_rules() /> }.into_any()
}

fn prose(text: &str) -> AnyView {
    let lines = paragraphs(text);
    view! { <Group class="board-map-prose">{lines}</Group> }.into_any()
}

/// Nothing, if there is nothing to put under the title.
fn section(title: String, body: Vec<AnyView>) -> Option<AnyView> {
    (!body.is_empty()).then(|| view! { <Section title>{body}</Section> }.into_any())
}

fn row(picture: AnyView, name: String, note: String, on_press: Box<dyn Fn()>) -> AnyView {
    let label = [name.as_str(), &note].join("\n");
    let children = vec![
        picture,
        words("board-map-row-name", name),
        words("note", note),
    ];
    button("board-map-row".into(), label, on_press, children)
}

fn topic_rows(scene: &Scene, topics: Vec<Topic>) -> Vec<AnyView> {
    let open = scene.topic;
    each(topics, |topic| {
        let (gist, explain) = (topic.gist(scene.short_rules()), move || {
            open.set(Some(topic));
        });
        row(art::emblem(topic), topic.name(), gist, Box::new(explain))
    })
}

fn place_page(scene: &Scene, place: Place) -> Page {
    let (board, sheet) = (scene.board(), scene.sheet);
    let mut body = Vec::new();
    let mut things = quests::effects_on(board, place);
    let backdrop = format!("site close-up at-{place}");
    if place == Place::Camelot {
        body.push(part(&backdrop, vec![court::siege(scene)]));
    } else if board.is_in_play(place) {
        let drawing = Drawing {
            scene,
            place,
            in_sheet: true,
        };
        let emblem = art::emblem(Topic::Place(place));
        body.push(part(&backdrop, vec![emblem, drawing.view()]));
    }
    body.push(prose(&quests::state(board, place)));
    if board.is_in_play(place) {
        let outcomes = each([Side::Good, Side::Evil], |side| {
            let won = side == Side::Good;
            let name = vec![blade(side), words("", t!(board_map_stake, won = won))];
            let text = words("", quests::outcome(board, place, side));
            let class = classes("quest-outcome", &[("for-evil", !won)]);
            part(&class, vec![part("quest-outcome-name", name), text])
        });
        body.push(part("quest-outcomes", outcomes));
        things.extend(place.stakes().relic.map(Topic::Relic));
    }
    let mut here = each(board.present(place).iter(), |seat| {
        let (token, name) = (art::badge(&scene.now, seat), scene.now.names.of(seat));
        let open = Box::new(move || sheet.set(Some(Detail::Player(seat))));
        row(token, name, Topic::Knight(board[seat].knight).name(), open)
    });
    here.extend(topic_rows(scene, things));
    body.extend(section(t!(board_map_here), here));
    let rules = lore(scene, Topic::Place(place));
    body.extend(section(t!(board_map_rules), vec![rules]));
    (Topic::Place(place).name(), body)
}

fn swords_page(scene: &Scene) -> Page {
    let board = scene.board();
    let rules = t!(
        board_map_swords_rules,
        limit = SWORD_LIMIT,
        fatal = BLACK_SWORD_LIMIT,
        traitor = board.may_hide_traitor(),
    );
    let body = vec![
        part("site close-up at-table", vec![court::swords(board)]),
        prose(&[court::swords_state(board), rules].join("\n")),
    ];
    (t!(board_map_round_table), body)
}

fn player_page(scene: &Scene, seat: Seat, on_look: Option<Callback<(Seat,)>>) -> Page {
    let (board, sheet) = (scene.board(), scene.sheet);
    let (knight, is_active) = (board[seat].knight, board[seat].status == Status::Active);
    let portrait = vec![
        art::badge(&scene.now, seat),
        prose(&knights::state(board, seat)),
    ];
    let mut body = vec![view! { <Group class="board-map-portrait">{portrait}</Group> }.into_any()];
    let is_person = !scene.now.computers.contains(seat);
    body.extend(on_look.filter(|_| is_active && is_person).map(|on_look| {
        let look = move || {
            sheet.set(None);
            on_look.try_run((seat,));
        };
        view! { <Button look=Look::Primary icon="cards" label=t!(board_map_look) on_press=look /> }
            .into_any()
    }));
    let relics = topic_rows(scene, knights::relics(board, seat));
    body.extend(section(t!(board_map_relics), relics));
    if is_active {
        let power = Topic::Knight(knight);
        body.extend(section(power.name(), vec![lore(scene, power)]));
    }
    (scene.now.names.of(seat), body)
}

fn effects_page(scene: &Scene) -> Page {
    let mut body = topic_rows(scene, knights::effects(scene.board()));
    if body.is_empty() {
        body.push(prose(&t!(board_map_no_effects_means)));
    }
    let piles = vec![prose(&knights::piles_state(scene))];
    body.extend(section(t!(board_map_piles_title), piles));
    (t!(board_map_effects), body)
}

//! What a tap on the board opens.

use leptos::prelude::*;
use roundtable_flow::camelot::is_talking;
use roundtable_flow::rules::{
    Seat, Side,
    camelot::{BLACK_SWORD_LIMIT, Place, SWORD_LIMIT, Status},
};
use roundtable_table::{
    dialog::Dialog,
    handover,
    talk::Floor,
    widgets::{Button, Group, Section, Text, each, paragraphs},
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

pub fn sheet(scene: &Scene, open: Detail) -> AnyView {
    let (title, body) = match open {
        Detail::Place(place) => place_page(scene, place),
        Detail::Swords => swords_page(scene),
        Detail::Player(seat) => player_page(scene, seat),
    };
    let sheet = scene.shared.sheet;
    view! { <Dialog class="sheet board-map-sheet" title on_close=move || sheet.set(None)>{body}</Dialog> }
        .into_any()
}

pub fn explanation(scene: &Scene, topic: Topic) -> AnyView {
    let (open, body) = (scene.shared.topic, glossary(scene, topic));
    view! { <Dialog title=topic.name() on_close=move || open.set(None)>{body}</Dialog> }.into_any()
}

fn glossary(scene: &Scene, topic: Topic) -> AnyView {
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
    let open = scene.shared.topic;
    each(topics, |topic| {
        let (gist, explain) = (topic.gist(scene.short_rules()), move || {
            open.set(Some(topic));
        });
        row(art::emblem(topic), topic.name(), gist, Box::new(explain))
    })
}

fn place_page(scene: &Scene, place: Place) -> Page {
    let (board, sheet) = (scene.board(), scene.shared.sheet);
    let mut body = Vec::new();
    let mut things = quests::effects_on(board, place);
    let backdrop = format!("close-up at-{place}");
    if board.is_in_play(place) {
        let drawing = Drawing {
            board,
            news: scene.news(),
            place,
            on_card: Some(scene.shared.topic),
        };
        body.push(part(&backdrop, vec![drawing.view()]));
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
    if place == Place::Camelot {
        let (white, black) = (scene.now.table.white_pile, scene.now.table.black_pile);
        body.push(prose(&t!(board_map_piles, white = white, black = black)));
    }
    let rules = glossary(scene, Topic::Place(place));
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
        part("close-up at-table", vec![court::swords(board)]),
        prose(&[court::swords_state(board), rules].join("\n")),
    ];
    (t!(board_map_round_table), body)
}

fn player_page(scene: &Scene, seat: Seat) -> Page {
    let (board, sheet) = (scene.board(), scene.shared.sheet);
    let (knight, is_active) = (board[seat].knight, board[seat].status == Status::Active);
    let portrait = vec![
        art::badge(&scene.now, seat),
        prose(&knights::state(scene, seat)),
    ];
    let mut body = vec![view! { <Group class="board-map-portrait">{portrait}</Group> }.into_any()];
    let is_person = !scene.now.computers.contains(seat);
    let in_play = scene.shared.in_play.filter(|_| is_active && is_person);
    body.extend(in_play.map(|play| {
        let on_open = Callback::new(move |glancing| {
            sheet.set(None);
            play.on_glance.run(glancing);
        });
        let look = handover::unheld_name(&scene.now, seat, t!(board_map_look), on_open);
        view! { <Group class="board-map-prose">{look}<Text class="note" text=t!(board_map_look_note) /></Group> }.into_any()
    }));
    if scene.shared.in_play.is_some() && is_active && is_talking(&scene.now) {
        let floor = Floor::current();
        let on_press = move || {
            sheet.set(None);
            floor.open(Some(seat));
        };
        body.push(view! { <Group class="board-map-prose"><Button icon="talk" label=t!(talk_title) on_press /></Group> }.into_any());
    }
    let relics = topic_rows(scene, knights::relics(board, seat));
    body.extend(section(t!(board_map_relics), relics));
    if is_active {
        let power = Topic::Knight(knight);
        body.extend(section(power.name(), vec![glossary(scene, power)]));
    }
    (scene.now.names.of(seat), body)
}

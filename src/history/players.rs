//! The list of players, and one player's record by side and role.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_avalon_screens::words;
use roundtable_camelot_screens::art;
use roundtable_flow::history::{Contents, Edit, Order, Part, Person, Score};
use roundtable_rules::{Side, avalon::Role, camelot::Knight};
use roundtable_table::story::controls;
use roundtable_table::{
    arms,
    frame::Screen,
    widgets::{Button, Choice, Group, Icon, Look, Section, Text, each, fresh, live, when},
};
use roundtable_text::t;

use super::{
    games,
    library::Library,
    parts::{self, Bar},
    place::Place,
    rename,
};

/// How many of a player's last results are drawn.
const FORM: usize = 10;

const ORDERS: [Order; 3] = [Order::Games, Order::Wins, Order::Name];

pub fn score_text(score: Score) -> String {
    t!(history_score, won = score.won, played = score.played)
}

fn bar(score: Score) -> AnyView {
    let percent = score.percent();
    view! { <span class="score-bar" style=format!("--share:{percent}%")>{t!(history_percent, percent = percent)}</span> }
        .into_any()
}

fn title(person: &Person) -> String {
    t!(
        history_person,
        name = &person.player.name,
        computer = person.player.is_computer()
    )
}

fn emblem(person: &Person) -> AnyView {
    let computer = || view! { <Icon name="computer" /> }.into_any();
    arms::of_player(&person.player).map_or_else(computer, arms::shield)
}

/// A row that shows a person's arms.
pub fn row(person: &Person, title: String, note: String, on_press: Callback<()>) -> AnyView {
    let content = vec![emblem(person), controls::titled(title, note)];
    controls::row("history-row".into(), on_press, content)
}

pub fn list(place: Place, contents: &Contents) -> AnyView {
    let open = Callback::new(move |id| place.person.set(Some(id)));
    let chosen = place.order.get().min(ORDERS.len() - 1);
    let people = contents.listed(ORDERS[chosen]);
    let rows = each(people.iter().take(place.rows()), |person| {
        let text = controls::titled(title(person), score_text(person.score));
        place.row(
            "",
            person.player.id.clone(),
            open,
            vec![emblem(person), text, bar(person.score)],
        )
    });
    let more = place.more(people.len());
    let options = ["games", "wins", "name"]
        .map(|by| t!(history_order, by = by))
        .into();
    view! {
        <Choice label=t!(history_sort) options chosen on_choose=move |index: usize| place.order.set(index) />
        <Group class="history-list">{rows}{more}</Group>
    }
    .into_any()
}

pub fn screen(library: Library, place: Place, id: String) -> AnyView {
    library.hush();
    let is_renaming = RwSignal::new(false);
    let id = StoredValue::new(id);
    let find = move |contents: &Contents| contents.person(&id.read_value());
    let on_back = move || {
        place.leave_by(&id.read_value());
        place.person.set(None);
    };
    let body = live(move || {
        let contents = library.contents.get()?;
        let Some(index) = find(&contents) else {
            // Their last game has been deleted.
            place.person.set(None);
            return None;
        };
        let person = &contents.people[index];
        let played = person.played.iter().map(|&(game, _)| game).collect();
        let games = games::list(library, place, &contents, played);
        let (head, records) = (head(person, &contents), records(person, &contents));
        Some(view! { {head}{joined(library, &contents, index)}{rivals(place, &contents, index)}<Group class="columns">{records}</Group>{games} }.into_any())
    });
    let dialog = fresh(move || {
        let contents = is_renaming
            .get()
            .then(|| library.contents.get_untracked())??;
        let person = find(&contents)?;
        Some(rename::dialog(library, contents, person, is_renaming))
    });
    let screen = view! {
        <Screen class="scrolling history">
            <Group class="scroll">{body}</Group>
            {parts::status(library)}
            {dialog}
        </Screen>
    };
    place.restore_focus();
    view! {
        <Bar on_back>
            <Text class="top-title" text=t!(history_record) />
            <Button look=Look::Quiet label=t!(history_rename) on_press=move || is_renaming.set(true) />
        </Bar>
        {screen}
    }
    .into_any()
}

fn head(person: &Person, contents: &Contents) -> AnyView {
    let score = person.score;
    let recent = person.parts(&contents.games).take(FORM);
    let recent: Vec<bool> = recent.map(|(game, part)| game.is_won_by(part)).collect();
    let form = each(recent.iter().rev(), |&won| {
        let (class, name) = if won {
            ("won", "check")
        } else {
            ("lost", "cross")
        };
        view! { <span class=class role="img" aria-label=t!(history_won, won = won)><Icon name /></span> }
    });
    let (name, percent, caption) = (
        title(person),
        score.percent(),
        t!(history_form, count = recent.len()),
    );
    let form = when(
        score.played > 0,
        || view! { <Group class="record-form"><Text class="note" text=caption />{form}</Group> },
    );
    view! {
        <div class="record-head">
            <p class="score-ring" style=format!("--share:{percent}%")>{t!(history_percent, percent = percent)}</p>
            <div><h1>{emblem(person)}<bdi>{name}</bdi></h1><Text class="note" text=score_text(score) /></div>
            {form}
        </div>
    }
    .into_any()
}

/// Whose games were joined to this record, each with the way to part them. A record with no games
/// can be forgotten instead.
fn joined(library: Library, contents: &Arc<Contents>, index: usize) -> Vec<AnyView> {
    let person = &contents.people[index];
    let line = |text: String, label: String, edit: Edit| {
        let contents = contents.clone();
        let on_press = move || library.edit(&contents, std::slice::from_ref(&edit));
        view! { <Group class="record-joined"><Text class="note" text /><Button label on_press /></Group> }.into_any()
    };
    if person.played.is_empty() {
        let id = person.player.id.clone();
        return vec![line(
            t!(who_unplayed),
            t!(who_forget_button),
            Edit::Forget { id },
        )];
    }
    each(&person.joined, |(player, count)| {
        let text = t!(
            who_joined,
            name = &player.name,
            count = *count,
            computer = player.is_computer()
        );
        let id = player.id.clone();
        line(text, t!(who_part_button), Edit::Part { id })
    })
}

fn rivals(place: Place, contents: &Contents, index: usize) -> Option<AnyView> {
    let both = contents
        .partner_and_nemesis(index)
        .into_iter()
        .zip([true, false]);
    let rows = each(
        both.filter_map(|(found, kind)| Some((found?, kind))),
        |((other, score), partner)| {
            let id = other.player.id.clone();
            let title = t!(record_rival, partner = partner, name = &other.player.name);
            let note = t!(
                record_rival_note,
                partner = partner,
                won = score.won,
                played = score.played
            );
            row(
                other,
                title,
                note,
                Callback::new(move |()| place.person.set(Some(id.clone()))),
            )
        },
    );
    when(
        !rows.is_empty(),
        || view! { <Group class="history-list record-rivals">{rows}</Group> },
    )
}

/// A section for each game that they have played.
fn records(person: &Person, contents: &Contents) -> Vec<AnyView> {
    let mut sections = Vec::new();
    for (is_camelot, title) in [(false, t!(avalon)), (true, t!(camelot))] {
        let mut lines = Vec::new();
        let mut add = |class, emblem: AnyView, label, counts: &dyn Fn(&Part) -> bool| {
            let mut score = Score::default();
            for (game, part) in person.parts(&contents.games) {
                if game.is_camelot() == is_camelot && counts(part) {
                    score.add(game.is_won_by(part));
                }
            }
            if score.played > 0 {
                let (text, bar) = (controls::titled(label, score_text(score)), bar(score));
                lines.push(view! { <Group class>{emblem}{text}{bar}</Group> }.into_any());
            }
        };
        for (side, class) in [
            (Side::Good, "record-line side good"),
            (Side::Evil, "record-line side evil"),
        ] {
            let name = words::side_id(side);
            let label = t!(history_side, camelot = is_camelot, side = name);
            add(class, view! { <Icon name /> }.into_any(), label, &|part| {
                part.side == side
            });
        }
        if is_camelot {
            for id in Knight::ALL.map(Knight::id).into_iter().chain(["squire"]) {
                let label = t!(knight_name, knight = id);
                add("record-line", art::icon(id), label, &|part| part.role == id);
            }
        } else {
            for role in Role::ALL {
                let class = match role.side() {
                    Side::Good => "record-line good",
                    Side::Evil => "record-line evil",
                };
                let (id, label) = (role.id(), words::role_name(role));
                add(class, words::portrait(role), label, &|part| part.role == id);
            }
        }
        if !lines.is_empty() {
            sections.push(view! { <Section title>{lines}</Section> }.into_any());
        }
    }
    sections
}

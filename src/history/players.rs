//! The list of players, and one player's record by side and role.

use leptos::prelude::*;
use roundtable_avalon_screens::words;
use roundtable_camelot_screens::art;
use roundtable_flow::history::{Contents, Part, Person, Summary};
use roundtable_rules::{Side, avalon::Role, camelot::Knight};
use roundtable_table::story::controls;
use roundtable_table::{
    frame::Screen,
    widgets::{Button, Group, Icon, Look, Section, Text, each, fresh, live},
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

#[derive(Clone, Copy)]
struct Score {
    won: usize,
    played: usize,
}

impl Score {
    fn of(person: &Person, contents: &Contents, counts: &dyn Fn(&Summary, &Part) -> bool) -> Self {
        let mut score = Self { won: 0, played: 0 };
        for (game, part) in person.parts(&contents.games) {
            if counts(game, part) {
                score.played += 1;
                score.won += usize::from(part.side == game.winner);
            }
        }
        score
    }

    fn percent(self) -> usize {
        (self.won * 100 + self.played / 2) / self.played.max(1)
    }

    fn text(self) -> String {
        t!(history_score, won = self.won, played = self.played)
    }

    fn bar(self) -> AnyView {
        let percent = self.percent();
        view! { <span class="score-bar" style=format!("--share:{percent}%")>{t!(history_percent, percent = percent)}</span> }
            .into_any()
    }
}

fn title(person: &Person) -> String {
    t!(
        history_person,
        name = &person.name,
        computer = person.is_computer
    )
}

pub fn list(place: Place, contents: &Contents) -> AnyView {
    let open = Callback::new(move |id| place.person.set(Some(id)));
    let rows = each(contents.people.iter().take(place.rows()), |person| {
        let score = Score::of(person, contents, &|_, _| true);
        let content = vec![controls::titled(title(person), score.text()), score.bar()];
        place.row("", person.aliases[0].0.clone(), open, content)
    });
    let more = place.more(contents.people.len());
    view! { <Group class="history-list">{rows}{more}</Group> }.into_any()
}

pub fn screen(library: Library, place: Place, id: String) -> AnyView {
    library.hush();
    let is_renaming = RwSignal::new(false);
    let id = StoredValue::new(id);
    let find = move |contents: &Contents| {
        let mut people = contents.people.iter();
        people.position(|person| person.has_id(&id.read_value()))
    };
    let on_back = move || {
        place.leave_by(&id.read_value());
        place.person.set(None);
    };
    let body = live(move || {
        let contents = library.contents.get()?;
        let Some(person) = find(&contents).map(|index| &contents.people[index]) else {
            // Their last game has been deleted.
            place.person.set(None);
            return None;
        };
        let mut played: Vec<usize> = person.played.iter().map(|&(game, _)| game).collect();
        played.dedup();
        let games = games::list(library, place, &contents, played);
        let (head, records) = (head(person, &contents), records(person, &contents));
        Some(view! { {head}<Group class="columns">{records}</Group>{games} }.into_any())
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
    let score = Score::of(person, contents, &|_, _| true);
    let recent = person.parts(&contents.games).take(FORM);
    let recent: Vec<bool> = recent
        .map(|(game, part)| game.winner == part.side)
        .collect();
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
    view! {
        <div class="record-head">
            <p class="score-ring" style=format!("--share:{percent}%")>{t!(history_percent, percent = percent)}</p>
            <div><h1>{name}</h1><Text class="note" text=score.text() /></div>
            <Group class="record-form"><Text class="note" text=caption />{form}</Group>
        </div>
    }
    .into_any()
}

/// A section for each game that they have played.
fn records(person: &Person, contents: &Contents) -> Vec<AnyView> {
    let mut sections = Vec::new();
    for (is_camelot, title) in [(false, t!(avalon)), (true, t!(camelot))] {
        let mut lines = Vec::new();
        let mut add = |class, emblem: AnyView, label, counts: &dyn Fn(&Part) -> bool| {
            let counts =
                |game: &Summary, part: &Part| game.is_camelot() == is_camelot && counts(part);
            let score = Score::of(person, contents, &counts);
            if score.played > 0 {
                let (text, bar) = (controls::titled(label, score.text()), score.bar());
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

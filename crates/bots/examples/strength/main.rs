//! How well the computer players play and hide, as Markdown. `docs/computer-players.md` gives the method.
//!
//! `cargo run --release -p roundtable-bots --example strength -- [--tuning] [FILE]`
//!
//! With a file of people's games, their figures stand beside the computers'.

mod adversary;
#[path = "../avalon_model/games.rs"]
mod games;
mod signs;
mod tables;

use std::{env, path::Path, process::ExitCode};

use roundtable_bots::Strength;
use roundtable_rules::{
    Game, Seat, Side,
    avalon::{Avalon, PLAYERS, Role, TableView},
    camelot::Variant,
};

use self::{
    adversary::accuracy,
    signs::Signs,
    tables::{Slowest, Tables},
};

const GUEST_GAMES: u64 = 10_000;
const TABLE_GAMES: u64 = 1_000;
const HIDING_GAMES: u64 = 4_000;
const GUEST: Seat = Seat(0);
const KNIGHT: Option<Strength> = Some(Strength::Normal);

/// The share of games that `is_won`, with its 95% margin.
fn rate<G>(games: &[G], is_won: impl Fn(&G) -> bool) -> String {
    let count = games.len() as f64;
    let share = games.iter().filter(|game| is_won(game)).count() as f64 / count;
    let margin = 1.96 * (share * (1.0 - share) / count).sqrt();
    format!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * margin)
}

fn good_won<G: Game>(game: &G) -> bool {
    game.outcome()
        .is_some_and(|outcome| outcome.winner == Side::Good)
}

fn guest_won(game: &Avalon) -> bool {
    game.seat_view(GUEST).and_then(|view| view.side) == game.outcome().map(|outcome| outcome.winner)
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn print_strength(tables: &Tables) {
    println!("| Measure | Easy | Normal | Hard | Baseline |\n|---|---|---|---|---|");
    let row = |title: &str, cell: &dyn Fn(Option<Strength>) -> String| {
        let cells = Strength::ALL.map(Some).into_iter().chain([None]).map(cell);
        println!("| {title} | {} |", cells.collect::<Vec<_>>().join(" | "));
    };
    row("Avalon: the fifth among four `logic` wins", &|guest| {
        rate(
            &tables.avalon(5, GUEST_GAMES, &|seat| guest.filter(|_| seat == GUEST)),
            guest_won,
        )
    });
    for (variant, with) in [
        (Variant::NoTraitor, "no Traitor"),
        (Variant::TraitorAmongUs, "`traitor-among-us`"),
    ] {
        row(&format!("Camelot: five win with {with}"), &|strength| {
            rate(&tables.camelot(variant, TABLE_GAMES, strength), good_won)
        });
    }
    println!("\n| Good wins at a table of | `knight` | `logic` |\n|---|---|---|");
    for players in PLAYERS {
        let [knights, baseline] = [KNIGHT, None]
            .map(|all| rate(&tables.avalon(players, TABLE_GAMES, &|_| all), good_won));
        println!("| {players} | {knights} | {baseline} |");
    }
}

fn hiding(games: &[TableView], signs: Signs) -> [String; 4] {
    let has_merlin = games.iter().filter(|table| table.lineup.has(Role::Merlin));
    let merlins: Vec<_> = has_merlin
        .map(|table| signs::merlin(table, signs))
        .collect();
    let evils: Vec<_> = games
        .iter()
        .map(|table| signs::evil(table, signs))
        .collect();
    [
        percent(signs::most_telling_vote(games)),
        format!("{:.3}", signs::brier(games)),
        percent(accuracy(&evils)),
        percent(accuracy(&merlins)),
    ]
}

fn print_hiding(tables: &Tables, people: &[games::Game], signs: Signs) {
    println!(
        "\n| Table | Most telling vote | Review's Brier score | Adversary finds evil | Adversary finds Merlin |"
    );
    println!("|---|---|---|---|---|");
    for players in [5, 7] {
        let played = tables.avalon(players, HIDING_GAMES, &|_| KNIGHT);
        let views: Vec<_> = played.iter().map(Game::table_view).collect();
        println!(
            "| {players} computers | {} |",
            hiding(&views, signs).join(" | ")
        );
        let theirs = people
            .iter()
            .filter(|game| game.finale.roles.len() == players && game.is_held_out());
        let views: Vec<_> = theirs
            .map(|game| game.until(game.table.log.len()))
            .collect();
        if !views.is_empty() {
            println!(
                "| {players} people, {} games | {} |",
                views.len(),
                hiding(&views, signs).join(" | ")
            );
        }
    }
    let played = tables.camelot(Variant::TraitorAmongUs, HIDING_GAMES, KNIGHT);
    let mut games: Vec<_> = played
        .iter()
        .map(|game| signs::traitor(&game.table_view(), signs))
        .collect();
    games.retain(|game| game.iter().any(|suspect| suspect.is_sought));
    println!(
        "\nThe adversary picks the Traitor of five from the first three turns in {}.",
        percent(accuracy(&games))
    );
}

fn main() -> ExitCode {
    let (flags, files): (Vec<_>, Vec<_>) = env::args()
        .skip(1)
        .partition(|argument| argument == "--tuning");
    let (signs, seed) = if flags.is_empty() {
        (Signs::Scoring, 1)
    } else {
        (Signs::Tuning, 2)
    };
    let people = match files
        .first()
        .map(|file| games::read(Path::new(file)))
        .transpose()
    {
        Ok(people) => people.unwrap_or_default(),
        Err(cause) => {
            eprintln!("error: {cause}");
            return ExitCode::FAILURE;
        }
    };
    let tables = Tables {
        seed,
        in_avalon: Slowest::default(),
        in_camelot: Slowest::default(),
    };
    print_strength(&tables);
    print_hiding(&tables, &people, signs);
    let (avalon, camelot) = (tables.in_avalon.millis(), tables.in_camelot.millis());
    println!("The slowest decision took {avalon:.2} ms in Avalon and {camelot:.2} ms in Camelot.");
    ExitCode::SUCCESS
}

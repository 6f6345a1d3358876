//! Random games, edits, deletions and backups, on three devices that pass files to one another.

use std::collections::BTreeSet;

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::names::name_key;

const SEEDS: u64 = 30;
const STEPS: usize = 70;
const NAMES: [&str; 14] = [
    "Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Sam", "Player 2",
    "Player 5",
];

#[derive(Clone, Default)]
struct Device {
    database: Database,
    /// The games that it has been given and has not deleted.
    keys: BTreeSet<String>,
}

/// For each game, by key: each seat's player and name.
fn who_is_who(database: &mut Database) -> BTreeMap<String, (Vec<String>, Vec<String>)> {
    let contents = database.contents();
    let seats = |game: &Summary| (game.key.clone(), (contents.ids(game), contents.names(game)));
    contents.games.iter().map(seats).collect()
}

fn check(device: &mut Device) {
    let contents = device.database.contents();
    assert_eq!(
        contents
            .keys()
            .into_iter()
            .map(String::from)
            .collect::<BTreeSet<_>>(),
        device.keys
    );
    let (mut seats, mut wins) = (0, 0);
    for game in &contents.games {
        let people = contents.seats(game);
        let named: Vec<usize> = people.iter().flatten().copied().collect();
        assert_eq!(
            BTreeSet::from_iter(&named).len(),
            named.len(),
            "one player has two seats"
        );
        let names = contents.names(game);
        let keys: BTreeSet<_> = names
            .iter()
            .map(|name| name_key(name, CONVENTIONS.fold))
            .collect();
        assert_eq!(keys.len(), names.len(), "{names:?}");
        seats += named.len();
        let winners = game.parts.iter().zip(people);
        wins += winners
            .filter(|(part, person)| person.is_some() && part.side == game.winner)
            .count();
    }
    let scores = contents.people.iter().map(|person| person.score);
    assert_eq!(
        scores.fold((0, 0), |(won, played), one| (
            won + one.won,
            played + one.played
        )),
        (wins, seats)
    );
}

fn random_edit(contents: &Contents, rng: &mut ChaCha8Rng, new_id: String) -> Option<Edit> {
    let players = &contents.roster().players;
    let (player, other) = (players.choose(rng)?.clone(), players.choose(rng)?.clone());
    let (id, name) = (player.id, NAMES.choose(rng)?.to_string());
    Some(match rng.random_range(0..7) {
        0 => Edit::Relabel {
            id,
            name,
            arms: other.arms,
        },
        1..4 => Edit::Join { id, into: other.id },
        4 => Edit::Part {
            id: players.iter().find(|one| one.joined.is_some())?.id.clone(),
        },
        5 => Edit::Forget { id },
        _ => Edit::Seat {
            game: rng
                .random_range(0..contents.games.len().max(1))
                .min(contents.games.len().checked_sub(1)?),
            seat: rng.random_range(0..5),
            id: if rng.random_bool(0.5) { id } else { new_id },
            name,
        },
    })
}

fn import(device: &mut Device, mut source: Device, agrees: bool) {
    let (database, file) = (&mut device.database, source.database.export());
    let before = who_is_who(database);
    database.import(&file);
    let after = who_is_who(database);
    assert!(
        before.iter().all(|(key, seats)| after[key] == *seats),
        "an import changed who is who unasked"
    );
    if agrees {
        database.agree();
    }
    database.contents();
    let once = database.clone();
    assert_eq!(database.import(&file).0, 0);
    assert_eq!(
        (&database.stores, &database.roster),
        (&once.stores, &once.roster)
    );

    let mut restored = Database::default();
    restored.import(&file);
    assert_eq!(
        who_is_who(&mut restored),
        who_is_who(&mut source.database),
        "a backup lost something"
    );
    device.keys.extend(source.keys);
}

#[test]
fn no_two_seats_are_one_player_and_nothing_is_lost() {
    let mut made = BTreeSet::new();
    for seed in 0..SEEDS {
        let (mut rng, mut devices) = (ChaCha8Rng::seed_from_u64(seed), vec![Device::default(); 3]);
        for step in 0..STEPS {
            let source = devices.choose(&mut rng).unwrap().clone();
            let device = &mut devices[rng.random_range(0..3)];
            let contents = device.database.contents();
            match rng.random_range(0..10) {
                0..2 => {
                    let mut names = NAMES;
                    names.shuffle(&mut rng);
                    let sample = ["merlin-survived", "three-fails"].choose(&mut rng).unwrap();
                    let date = format!("2026-03-{:02}T{:02}:00", 1 + step / 24, step % 24);
                    device.database.play(sample, &names[..5].join(", "), &date);
                    device
                        .keys
                        .insert(device.database.contents().games[0].key.clone());
                }
                2..7 => {
                    if let Some(edit) = random_edit(&contents, &mut rng, format!("new-{step}")) {
                        let kind = format!("{edit:?}")[..4].to_owned();
                        made.insert((kind, device.database.edit(edit).is_none()));
                    }
                }
                7 => {
                    if let Some(game) = contents.games.choose(&mut rng) {
                        device.database.delete(&[&game.key]);
                        device.keys.remove(&game.key);
                    }
                }
                _ => import(device, source, rng.random_bool(0.5)),
            }
            check(device);
        }
    }
    for kind in ["Rela", "Join", "Part", "Seat", "Forg"] {
        assert!(made.contains(&(kind.into(), true)), "no {kind} was made");
    }
}

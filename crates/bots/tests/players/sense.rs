//! How well the players do in a first game's line-up. The strength example measures it closely.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::avalon::{Players, knight, logic, next_event};
use roundtable_rules::{
    Game, Seat, Side,
    avalon::{Avalon, Card, Ending, Entry, Event, Preset, SeatView},
};

fn knights(view: &SeatView, rng: &mut dyn Rng) -> Option<Event> {
    knight(view, rng).map(|decision| decision.event)
}

fn play(players: usize, games: u64, bots: Players) -> Vec<Avalon> {
    let start = Avalon::start(players, &Preset::FirstGame.setup(players).unwrap()).unwrap();
    let play = |seed| {
        let (mut game, rng) = (start.clone(), &mut ChaCha8Rng::seed_from_u64(seed));
        while let Some(event) = next_event(&game, rng, bots) {
            game.apply(&event).unwrap();
        }
        game
    };
    (0..games).map(play).collect()
}

fn percent(games: &[Avalon], holds: impl Fn(&Avalon) -> bool) -> f32 {
    100.0 * games.iter().filter(|game| holds(game)).count() as f32 / games.len() as f32
}

fn winner(game: &Avalon) -> Side {
    game.outcome().unwrap().winner
}

#[test]
fn five_logic_players_win_as_often_as_published() {
    let good = percent(&play(5, 3000, &logic), |game| winner(game) == Side::Good);
    assert!((22.5..26.5).contains(&good), "{good}");
}

#[test]
fn a_knight_among_logic_players_wins_more_often_than_they_do() {
    let games = play(5, 600, &|view, rng| match view.seat {
        Seat(0) => knights(view, rng),
        _ => logic(view, rng),
    });
    let won = percent(&games, |game| {
        game.seat_view(Seat(0)).unwrap().side == Some(winner(game))
    });
    assert!(won > 55.0, "{won}");
}

#[test]
fn among_knights_both_sides_win_merlin_often_hides_and_evil_wastes_no_early_fail() {
    let games = play(7, 100, &knights);
    let good = percent(&games, |game| winner(game) == Side::Good);
    assert!((30.0..65.0).contains(&good), "{good}");
    let shot = percent(&games, |game| {
        game.outcome().unwrap().ending == Ending::MerlinAssassinated
    });
    assert!(10.0 < shot && shot < 1.5 * good, "{shot}");
    let log = games.iter().flat_map(|game| game.table_view().log);
    let early: Vec<_> = log
        .filter_map(|entry| match entry {
            Entry::Quest(quest) if quest.quest < 2 && quest.result == Card::Fail => {
                Some(quest.fails)
            }
            _ => None,
        })
        .collect();
    assert!(early.len() > 30 && early.iter().all(|&fails| fails == 1));
}

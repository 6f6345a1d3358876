use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{knight, next_event};
use roundtable_rules::{
    Game, Side,
    camelot::{Camelot, Entry, Loyalty, Setup, TableView, Variant},
};

const GAMES: usize = 200;

fn endings_of_five_knights(variant: Variant) -> Vec<TableView> {
    let setup = Setup {
        with: vec![variant],
        ..Setup::default()
    };
    let play = |seed| {
        let mut game = Camelot::start(5, &setup).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        while let Some(event) = next_event(&game, rng, &|view, _| knight(view)) {
            game.apply(&event).unwrap();
        }
        game.table_view()
    };
    (0..).take(GAMES).map(play).collect()
}

fn percent_won(tables: &[TableView]) -> usize {
    let winners = tables
        .iter()
        .map(|table| table.finale.as_ref().unwrap().ending.winner());
    100 * winners.filter(|&winner| winner == Side::Good).count() / GAMES
}

#[test]
fn five_knights_usually_win_unless_one_is_a_traitor() {
    let loyal = percent_won(&endings_of_five_knights(Variant::NoTraitor));
    let betrayed = percent_won(&endings_of_five_knights(Variant::TraitorAmongUs));
    assert!(
        loyal >= 60 && betrayed + 15 <= loyal,
        "{loyal}% and {betrayed}%"
    );
}

#[test]
fn loyal_knights_accuse_the_traitor_more_often_than_not() {
    let (mut right, mut wrong) = (0, 0);
    for table in endings_of_five_knights(Variant::TraitorAmongUs) {
        let traitor = table.finale.unwrap().traitor;
        for entry in table.log {
            match entry {
                Entry::Accused {
                    loyalty: Loyalty::Traitor,
                    ..
                } => right += 1,
                Entry::Accused { seat, .. } if Some(seat) != traitor => wrong += 1,
                _ => {}
            }
        }
    }
    assert!(right > wrong, "{right} right, {wrong} wrong");
}

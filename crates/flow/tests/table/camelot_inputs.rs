//! Every input that could be tried on Camelot's open board.

use roundtable_flow::{Snapshot, camelot::Input};
use roundtable_rules::camelot::{Action, Camelot, MERLINS_TO_CANCEL, Place, Special, White};

/// It includes moves that take a card, which must never be offered.
pub fn every_input(now: &Snapshot<Camelot>) -> Vec<Input> {
    use Action::*;
    let (board, seats) = (&now.table.board, now.names.seats());
    let mut inputs = vec![
        Input::Destination(None),
        Input::RideAndEnd,
        Input::Accusing(true),
        Input::Accusing(false),
        Input::AgreeSplit,
        Input::GoOn,
    ];
    inputs.extend(Place::ALL.map(|place| Input::Destination(Some(place))));
    inputs.extend((0..3).map(|index| Input::Pick(vec![index])));
    let mut actions = vec![
        DrawBlack, AddEngine, LoseLife, Peek, DrawWhite, EndTurn, Pass, Scatter,
    ];
    actions.extend([
        Play(White::Grail),
        Fight(vec![White::Fight1]),
        Heal(White::Fight1),
    ]);
    actions.extend([
        Special(self::Special::Unmask),
        FaceDown,
        Cards(vec![White::Merlin]),
    ]);
    actions.extend(
        Place::ALL
            .into_iter()
            .flat_map(|place| [Go(place), FreeGo(place), War(place)]),
    );
    actions.extend(
        seats
            .iter()
            .flat_map(|seat| [Taunt(seat), Accuse(seat), Choose(seat)]),
    );
    actions.extend(
        board
            .pledged()
            .get(..MERLINS_TO_CANCEL)
            .map(|owners| Spend(owners.into())),
    );
    let seat = now.table.prompt.speaker(board);
    inputs.extend(actions.into_iter().map(|does| Input::Act { seat, does }));
    for seat in seats.iter() {
        let rescues = board.dying().iter().map(Choose);
        let actions = [Sacrifice, Volunteer, Pledge(0), Pledge(1)]
            .into_iter()
            .chain(rescues);
        inputs.extend(actions.map(|does| Input::Act { seat, does }));
        inputs.extend([Input::LayMerlin(seat), Input::Allot(seat)]);
    }
    inputs
}

//! What people enter in a game of Camelot, on the board and in their hands.

use roundtable_rules::{
    Seat,
    camelot::{Action, Camelot, Event, MERLINS_TO_CANCEL, PLAYERS, Place, Prompt, Refusal, Remark},
};

use super::{Asked, Draft, Stage, split::Split};
use crate::{Refused, Snapshot, save::Save};

/// Entered in the open. Whether it is offered follows from the table's view alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A move that needs no hidden card.
    Act {
        seat: Seat,
        does: Action,
    },
    /// Sets [`Draft::destination`].
    Destination(Option<Place>),
    /// Rides there, and ends the turn.
    RideAndEnd,
    /// Sets [`Draft::accusing`].
    Accusing(bool),
    /// Adds a Merlin to this knight's offer. If they have none, the table sees that it was tried.
    LayMerlin(Seat),
    /// Replaces [`Draft::picked`].
    Pick(Vec<usize>),
    /// Marks the picked one of the shared cards for this knight.
    Allot(Seat),
    /// Gives out all the shared cards, as they are marked.
    AgreeSplit,
    /// Moves on from the introductions, or lets a computer's turn begin.
    GoOn,
    Tips(bool),
    /// Seats a late joiner, as soon as a turn has ended.
    Join(String),
    /// The person in this seat says something.
    Say(Seat, Remark),
}

/// Entered behind a cover.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The loyalty has been seen.
    Seen,
    Act(Action),
}

impl From<Input> for crate::Input<Camelot> {
    fn from(input: Input) -> Self {
        Self::Game(input)
    }
}

/// Whether another late joiner can be given a seat.
pub fn has_room(now: &Snapshot<Camelot>) -> bool {
    now.table.board.players.len() + now.progress.joining.len() < *PLAYERS.end()
}

/// Whether computers are at the table, and are free to listen.
pub fn is_talking(now: &Snapshot<Camelot>) -> bool {
    let is_between_moves = matches!(
        now.stage,
        Stage::Board(Asked::Turn { .. } | Asked::Computers { waits: true })
    );
    is_between_moves && !now.computers.is_empty() && now.interlude.is_none()
}

fn may_say(now: &Snapshot<Camelot>, seat: Seat, says: Remark) -> bool {
    let (board, knights) = (&now.table.board, now.table.board.knights());
    let makes_sense = match says {
        Remark::Come(place) | Remark::CanFinish(place) | Remark::LeaveIt(place) => {
            board.is_in_play(place)
        }
        Remark::Suspect(other) => knights.without(seat).contains(other),
        Remark::Whom(asked) => knights.within(now.computers).contains(asked),
        Remark::NotMe => true,
        Remark::NoSuspect
        | Remark::Coming(_)
        | Remark::Cannot(_)
        | Remark::Agreed
        | Remark::Doubted => false,
    };
    is_talking(now) && knights.within(now.people()).contains(seat) && makes_sense
}

pub(super) fn offers(now: &Snapshot<Camelot>, input: &Input) -> bool {
    let (table, progress) = (&now.table, &now.progress);
    let (prompt, board, draft) = (table.prompt, &table.board, &progress.draft);
    let is_legal = |seat, does: &Action| table.check(seat, does) == Some(Ok(()));
    let asked = match (now.stage, input) {
        (Stage::Ending, _) => return false,
        (_, Input::Join(_)) => return has_room(now),
        (_, &Input::Say(seat, says)) => return may_say(now, seat, says),
        (_, &Input::Tips(on)) => return on != progress.tips,
        (Stage::Introductions, input) => return *input == Input::GoOn,
        (Stage::Loyalty(_), _) => return false,
        (Stage::Board(asked), _) => asked,
    };
    let is_heroic = prompt == Prompt::Heroic;
    match (asked, input) {
        (Asked::Computers { waits }, input) => waits && *input == Input::GoOn,
        (_, Input::Act { seat, does }) => is_legal(*seat, does) && is_peoples(now, *seat, does),
        (Asked::Turn { .. }, &Input::Destination(place)) => is_heroic && place != draft.destination,
        (Asked::Turn { seat, .. }, Input::RideAndEnd) => draft
            .destination
            .is_some_and(|place| is_legal(seat, &Action::Go(place))),
        (Asked::Turn { .. }, &Input::Accusing(on)) => is_heroic && on != draft.accusing,
        (Asked::Table, &Input::LayMerlin(seat)) => {
            prompt.pledgers(board).within(now.people()).contains(seat)
                && board.pledge_of(seat) < MERLINS_TO_CANCEL
        }
        (Asked::Table, Input::Pick(picked)) => {
            matches!(prompt, Prompt::Share { .. } | Prompt::Spend) && *picked != draft.picked
        }
        (Asked::Table, &Input::Allot(seat)) => Split::of(now).is_some_and(|split| {
            split.among.contains(seat) && split.takers[split.picked] != Some(seat)
        }),
        (Asked::Table, Input::AgreeSplit) => {
            Split::of(now).is_some_and(|split| split.is_whole() && split.refusers.is_empty())
        }
        _ => false,
    }
}

/// Whether the people may enter this legal move.
fn is_peoples(now: &Snapshot<Camelot>, seat: Seat, does: &Action) -> bool {
    let (prompt, board) = (now.table.prompt, &now.table.board);
    let is_person = now.people().contains(seat);
    match does {
        // A split is agreed whole, so that nobody keeps the best and has the rest dealt.
        Action::Give { .. } => false,
        Action::Pledge(count) => is_person && *count < board.pledge_of(seat),
        // These answer for the table, even in a computer's name.
        Action::Pass if prompt.is_put_to_all() => true,
        Action::Scatter => true,
        Action::Choose(chosen) if !board.dying().contains(*chosen) => true,
        _ => is_person,
    }
}

pub(super) fn is_edit(input: &Input) -> bool {
    match input {
        Input::Destination(_)
        | Input::Accusing(_)
        | Input::Pick(_)
        | Input::Allot(_)
        | Input::Tips(_)
        | Input::Say(..)
        | Input::Join(_) => true,
        Input::Act { .. }
        | Input::RideAndEnd
        | Input::LayMerlin(_)
        | Input::AgreeSplit
        | Input::GoOn => false,
    }
}

pub(super) fn take(
    save: &mut Save<Camelot>,
    now: &Snapshot<Camelot>,
    input: Input,
) -> Result<(), Refusal> {
    if matches!(now.stage, Stage::Board(_)) && !is_edit(&input) {
        save.clear_notices();
        save.progress.told = Some(now.news.end);
    }
    let (board, progress) = (&now.table.board, &mut save.progress);
    let draft = &mut progress.draft;
    match input {
        // A pass closes the question for everyone, so computers have their say first.
        Input::Act {
            does: Action::Pass, ..
        } if is_open_to_computers(now) => draft.declined = true,
        Input::Act { seat, does } => play(save, seat, [does])?,
        Input::Destination(place) => (draft.destination, draft.accusing) = (place, false),
        Input::RideAndEnd => {
            let ride = draft.destination.map(Action::Go);
            play(
                save,
                board.turn.seat,
                ride.into_iter().chain([Action::EndTurn]),
            )?;
        }
        Input::Accusing(on) => (draft.destination, draft.accusing) = (None, on),
        Input::LayMerlin(seat) => {
            let offered = board.pledge_of(seat);
            play(save, seat, [Action::Pledge(offered + 1)])
                .or_else(|_| play(save, seat, [Action::Pledge(offered)]))?;
        }
        Input::Pick(picked) => draft.picked = picked,
        Input::Allot(seat) => {
            if let Some(split) = Split::of(now) {
                split.allot(draft, seat);
            }
        }
        Input::AgreeSplit => {
            let gifts = Split::of(now).map(|split| split.gifts(&board.pool));
            let speaker = now.table.prompt.speaker(board);
            play(save, speaker, gifts.unwrap_or_default())?;
        }
        Input::GoOn if now.stage == Stage::Introductions => progress.introducing = false,
        Input::GoOn => progress.released_turn = Some(board.turn.number),
        Input::Tips(on) => progress.tips = on,
        Input::Say(seat, says) => save.play.apply(Event::Say { seat, says })?,
        Input::Join(name) => progress.joining.push(name),
    }
    Ok(())
}

/// Whether the question stays open to the computers until the people decline it.
pub(super) fn is_open_to_computers(now: &Snapshot<Camelot>) -> bool {
    now.table.prompt.is_put_to_all() && !now.computers.is_empty()
}

pub(super) fn choose(
    save: &mut Save<Camelot>,
    now: &Snapshot<Camelot>,
    seat: Seat,
    choice: Choice,
) -> Result<(), Refused<Camelot>> {
    match (now.stage, choice) {
        (Stage::Loyalty(_), Choice::Seen) => {
            save.progress.briefed = save.progress.briefed.with(seat)
        }
        // The rules know which moves showed nothing, and let only those be undone.
        (Stage::Board(_), Choice::Act(does)) => play(save, seat, [does]).map_err(Refused::Rules)?,
        _ => return Err(Refused::NotOffered),
    }
    Ok(())
}

/// Makes the moves of one input, which ends the question in hand.
pub(super) fn play(
    save: &mut Save<Camelot>,
    seat: Seat,
    moves: impl IntoIterator<Item = Action>,
) -> Result<(), Refusal> {
    let mut count = 0;
    for does in moves {
        save.play.apply(Event::Act { seat, does })?;
        count += 1;
    }
    // Its owner is at the device, and has seen the marks on their name.
    save.people.opened = save.people.opened.without(seat);
    let progress = &mut save.progress;
    progress.glanced = progress.glanced.without(seat);
    (progress.draft, progress.grouped) = (Draft::default(), count);
    Ok(())
}

//! What people enter in a game of Camelot, on the board and in their hands.

use roundtable_rules::{
    Seat,
    camelot::{Action, Camelot, Event, PLAYERS, Prompt, Refusal},
};

use super::{Asked, Draft, Stage, stage::pledgers};
use crate::{Refused, Snapshot, save::Save};

/// Entered in the open.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// An answer that needs no hand. The rules judge it.
    Act {
        seat: Seat,
        does: Action,
    },
    /// Asks who offers Merlins.
    OfferMerlins,
    /// Brings up this player's cover for that offer.
    Pledger(Seat),
    /// Returns from either to the card that was drawn.
    Back,
    /// Replaces [`Draft::picked`].
    Pick(Vec<usize>),
    /// Moves on from the guide or the introductions, or lets a computer's turn begin.
    GoOn,
    GuidePage(usize),
    Tips(bool),
    /// Seats a late joiner, as soon as a turn has ended.
    Join(String),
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

pub(super) fn offers(now: &Snapshot<Camelot>, input: &Input) -> bool {
    let (prompt, progress) = (now.table.prompt, &now.progress);
    let pledgers = pledgers(&now.table).except(now.computers);
    let at_window = matches!(prompt, Prompt::Window { .. });
    match (now.stage, input) {
        (Stage::Ending, _) => false,
        (_, Input::Join(_)) => has_room(now),
        (_, &Input::Tips(on)) => on != progress.tips,
        (Stage::Guide, &Input::GuidePage(page)) => page != progress.guide_page,
        (
            Stage::Guide | Stage::Introductions | Stage::Board(Asked::Computers { waits: true }),
            Input::GoOn,
        ) => true,
        // An offer of Merlins would tell of a hand. The speaker answers for the table, even if a computer.
        (Stage::Board(Asked::Table), Input::Act { seat, does }) => {
            let is_speaker = *seat == prompt.speaker(&now.table.board);
            let is_for_all = is_speaker && !matches!(does, Action::Volunteer | Action::Sacrifice);
            !matches!(does, Action::Pledge(_)) && (now.people().contains(*seat) || is_for_all)
        }
        (
            Stage::Board(Asked::Hand(kay)),
            Input::Act {
                seat,
                does: Action::Pass,
            },
        ) => *seat == kay && matches!(prompt, Prompt::Kay { .. }),
        (Stage::Board(Asked::Table), Input::OfferMerlins) => !pledgers.is_empty(),
        (Stage::Board(Asked::Pledger), &Input::Pledger(seat)) => pledgers.contains(seat),
        (Stage::Board(Asked::Pledger | Asked::Hand(_)), Input::Back) => at_window,
        (Stage::Board(Asked::Table), Input::Pick(picked)) => {
            matches!(prompt, Prompt::Share { .. } | Prompt::Spend)
                && *picked != progress.draft.picked
        }
        _ => false,
    }
}

pub(super) fn take(
    save: &mut Save<Camelot>,
    now: &Snapshot<Camelot>,
    input: Input,
) -> Result<(), Refusal> {
    if matches!(
        (now.stage, &input),
        (Stage::Board(_), Input::Act { .. } | Input::GoOn)
    ) {
        save.clear_notices();
        save.progress.told = Some(now.news.end);
    }
    let progress = &mut save.progress;
    match input {
        // A pass closes the question for everyone, so computers have their say first.
        Input::Act {
            does: Action::Pass, ..
        } if is_open_to_computers(now) => progress.draft.declined = true,
        Input::Act { seat, does } => play(save, Event::Act { seat, does })?,
        Input::OfferMerlins if now.is_solo() => progress.draft.pledger = now.people().iter().next(),
        Input::OfferMerlins => progress.draft.naming_pledger = true,
        Input::Pledger(seat) => progress.draft.pledger = Some(seat),
        Input::Back => progress.draft = Draft::default(),
        Input::Pick(picked) => progress.draft.picked = picked,
        Input::GoOn if now.stage == Stage::Guide => progress.guiding = false,
        Input::GoOn if now.stage == Stage::Introductions => progress.introducing = false,
        Input::GoOn => progress.released_turn = Some(now.table.board.turn.number),
        Input::GuidePage(page) => progress.guide_page = page,
        Input::Tips(on) => progress.tips = on,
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
        (Stage::Board(_), Choice::Act(does)) => {
            play(save, Event::Act { seat, does }).map_err(Refused::Rules)?
        }
        _ => return Err(Refused::NotOffered),
    }
    Ok(())
}

/// Makes a move, which ends the question in hand.
pub(super) fn play(save: &mut Save<Camelot>, event: Event) -> Result<(), Refusal> {
    save.play.apply(event)?;
    save.progress.draft = Draft::default();
    Ok(())
}

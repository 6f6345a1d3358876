//! What computer players say in Camelot. A hidden Traitor says what a Loyal knight with his hand would.

use std::mem::discriminant;

use roundtable_rules::{
    Game, Seat,
    camelot::{Camelot, Event, Place, Prompt, Remark, TableView, Talk},
};

use super::{Grounds, mind::Mind, suspicion, weights as w};
use crate::{Cast, manner::manner_of};

/// A knight says one kind of thing unasked no more often than this in a game.
const REPEATS: usize = 3;

/// Whether the knight whose turn has just begun may speak.
pub fn is_time_to_talk(table: &TableView) -> bool {
    table.prompt == Prompt::Evil
        && table
            .talk
            .last()
            .is_none_or(|said| said.turn < table.board.turn.number)
}

/// The weightiest public evidence that `speaker` has against `suspect`.
pub fn grounds(table: &TableView, speaker: Seat, suspect: Seat) -> Option<Grounds> {
    suspicion::cases(table, speaker)[suspect.index()].grounds()
}

/// What the `cast` say now: an answer to a person who has just spoken, or else what the knight
/// whose turn begins has to say, and the answer to that.
pub fn conversation(game: &Camelot, cast: &Cast) -> Vec<Event> {
    let table = game.table_view();
    let is_persons =
        |said: &&Talk| said.after == table.log.len() && manner_of(cast, said.seat).is_none();
    if let Some(&said) = table.talk.last().filter(is_persons) {
        return answer(game, cast, said).into_iter().collect();
    }
    let seat = table.board.turn.seat;
    let opening = is_time_to_talk(&table).then(|| speak(game, cast, seat, &|mind| mind.opening()));
    let Some(Event::Say { says, .. }) = opening.flatten() else {
        return Vec::new();
    };
    let (line, mut later) = (Event::Say { seat, says }, game.clone());
    let said = later
        .apply(&line)
        .ok()
        .and_then(|()| later.table_view().talk.pop());
    let reply = said.and_then(|said| answer(&later, cast, said));
    let reply = reply.filter(
        |reply| matches!(*reply, Event::Say { seat, says } if !is_stale(&table, seat, says)),
    );
    [line].into_iter().chain(reply).collect()
}

fn is_stale(table: &TableView, seat: Seat, says: Remark) -> bool {
    // Characters word these in their own ways, and the rest are the same in every mouth.
    let is_own = matches!(says, Remark::Suspect(_) | Remark::NotMe);
    let is_same = |said: &&Talk| {
        discriminant(&said.says) == discriminant(&says) && (said.seat == seat || !is_own)
    };
    table.talk.iter().filter(is_same).count() >= REPEATS
}

fn speak(
    game: &Camelot,
    cast: &Cast,
    seat: Seat,
    words: &dyn Fn(Mind) -> Option<Remark>,
) -> Option<Event> {
    let (manner, view) = (manner_of(cast, seat)?, game.seat_view(seat)?);
    let mind = Mind::new(&view, manner).filter(|mind| mind.board.knights().contains(seat))?;
    let says = words(mind.as_loyal())?;
    Some(Event::Say { seat, says })
}

fn answer(game: &Camelot, cast: &Cast, said: Talk) -> Option<Event> {
    let TableView { board, talk, .. } = game.table_view();
    let mut others = board.clockwise(board.knights().without(said.seat));
    // Knights take turns to answer, but one who is on the quest in question comes first.
    let exchanges = (talk.len() / 2).checked_rem(others.len())?;
    others.rotate_left(exchanges);
    if let Remark::CanFinish(place) | Remark::LeaveIt(place) = said.says {
        others.sort_by_key(|&seat| board[seat].place != place);
    }
    let first = |words: &dyn Fn(Mind) -> Option<Remark>| {
        others
            .iter()
            .find_map(|&seat| speak(game, cast, seat, words))
    };
    let verdict = |agrees| {
        Some(if agrees {
            Remark::Agreed
        } else {
            Remark::Doubted
        })
    };
    match said.says {
        Remark::Whom(seat) => speak(game, cast, seat, &|mind| {
            Some(
                mind.suspect(f32::MIN_POSITIVE)
                    .map_or(Remark::NoSuspect, Remark::Suspect),
            )
        }),
        Remark::Suspect(suspect) => speak(game, cast, suspect, &|_| Some(Remark::NotMe))
            .or_else(|| first(&|mind| verdict(mind.suspect(w::WORTH_SAYING) == Some(suspect)))),
        Remark::Come(place) => first(&|mind| {
            mind.would_come(place).then_some(Remark::Coming(place))
        })
        .or_else(|| first(&|mind| (mind.me.place != place).then_some(Remark::Cannot(place)))),
        Remark::CanFinish(_) | Remark::LeaveIt(_) | Remark::NotMe => {
            first(&|mind| verdict(mind.faith(said.seat) > 0.5))
        }
        Remark::NoSuspect
        | Remark::Coming(_)
        | Remark::Cannot(_)
        | Remark::Agreed
        | Remark::Doubted => None,
    }
}

impl Mind<'_> {
    /// The knight with the weightiest case against them, if it weighs `enough`.
    fn suspect(&self, enough: f32) -> Option<Seat> {
        let cases = suspicion::cases(&self.view.table, self.seat);
        let weight = |seat: &Seat| cases[seat.index()].weight();
        let open = self
            .board
            .knights()
            .iter()
            .filter(|&seat| !self.trusts(seat));
        open.max_by(|one, other| weight(one).total_cmp(&weight(other)))
            .filter(|seat| weight(seat) >= enough)
    }

    fn would_come(&self, place: Place) -> bool {
        let here = match self.me.place {
            Place::Camelot => self.draw_gain(self.board.draw_size(self.seat)),
            here if self.prospect(here).first.is_some() => self.prospect(here).gain,
            _ => 0.0,
        };
        let has_room = !place.is_solo() || self.board.present(place).is_empty();
        has_room
            && self.me.place != place
            && self.promise().is_none()
            && self.ride_gain(place) > here
    }

    fn opening(&self) -> Option<Remark> {
        let (table, place) = (&self.view.table, self.me.place);
        let is_new = |says: &Remark| {
            let has_said = table
                .talk
                .iter()
                .any(|said| (said.seat, said.says) == (self.seat, *says));
            !has_said && !is_stale(table, self.seat, *says)
        };
        let is_bold = self.whim(0) < self.manner.character.boldness();
        let suspicion = self
            .suspect(w::WORTH_SAYING)
            .filter(|_| is_bold)
            .map(Remark::Suspect);
        let work = (place != Place::Camelot)
            .then(|| self.prospect(place))
            .and_then(|prospect| match prospect.plays {
                0 => None,
                plays if plays == prospect.needed && plays <= w::NEARLY_DONE => {
                    Some(Remark::CanFinish(place))
                }
                plays
                    if plays < prospect.needed
                        && !place.is_solo()
                        && self.board.blows_left(place) <= w::NEARLY_DONE =>
                {
                    Some(Remark::Come(place))
                }
                _ => None,
            });
        suspicion.into_iter().chain(work).find(is_new)
    }
}

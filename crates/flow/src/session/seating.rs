//! People leaving and coming back, and the next deal at the same table.

use rand::Rng;
use roundtable_rules::{Play, Seat, Seats};

use super::Session;
use crate::{GameFlow, Refused, SeatChange, Snapshot, game::Rematch, save::Save};

impl<G: GameFlow> Session<G> {
    pub(super) fn reseat(
        &mut self,
        save: &mut Save<G>,
        now: &Snapshot<G>,
        seat: Seat,
        has_left: bool,
    ) {
        if save.computers.is_empty() {
            save.seed = (self.entropy)().next_u32();
        }
        (save.computers, save.undone) = (save.computers.toggled(seat), None);
        let people = &mut save.people;
        people.away = people.away.toggled(seat);
        (people.looking, people.has_looked) = (None, false);
        // Someone who is back for a new deal has missed none of it.
        if !people.unasked.contains(seat) {
            let after = G::logged(&now.table);
            people.changes.push(SeatChange {
                seat,
                has_left,
                after,
                is_told: false,
            });
        }
        people.unasked = people.unasked.without(seat);
        save.cast();
        save.seal();
        G::reseated(save);
    }

    pub(super) fn redeal(&mut self, last: &Save<G>) -> Result<(), Refused<G>> {
        let Rematch {
            order,
            setup,
            progress,
        } = G::rematch(last);
        let names = last.play.record().names();
        let players = order
            .iter()
            .map(|seat| names[seat.index()].clone())
            .collect();
        let play = Play::start(players, setup).map_err(|_| Refused::NotOffered)?;
        let mut save = Save::new(play, progress, moved(last.computers, &order), 0);
        let id = |seat: &Seat| last.player_ids.get(seat.index()).cloned();
        save.player_ids = order
            .iter()
            .map(|seat| id(seat).unwrap_or_default())
            .collect();
        let character = |seat: &Seat| last.people.characters.get(seat.index()).copied();
        save.people.characters = order
            .iter()
            .map(character)
            .collect::<Option<_>>()
            .unwrap_or_default();
        save.people.away = moved(last.people.away, &order);
        save.people.unasked = save.people.away;
        self.deal(save)
    }
}

/// Where the players of `seats` sit once they are in `order`.
fn moved(seats: Seats, order: &[Seat]) -> Seats {
    let places = Seats::all(order.len()).iter();
    places
        .filter(|place| seats.contains(order[place.index()]))
        .collect()
}

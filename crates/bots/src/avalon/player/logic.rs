//! LogicBot, the baseline of Serrino et al., "Finding Friend and Foe in Multi-Agent Games" (2019).

use rand::{Rng, seq::IteratorRandom};
use roundtable_rules::{
    Seats, Side,
    avalon::{Card, Entry, Event, PhaseView, REJECTION_LIMIT, SeatView, seats_for},
};

use super::{is_awaited, knight, outlook::common};

/// The move of a player who draws one deal that fits its night and the Fail counts, and acts as if
/// that were the true one. What the base game does not ask, it answers as [`knight`] would.
pub fn logic(view: &SeatView, rng: &mut dyn Rng) -> Option<Event> {
    if !is_awaited(view) {
        return None;
    }
    let (table, seat, is_evil) = (&view.table, view.seat, view.side? == Side::Evil);
    Some(match table.phase {
        PhaseView::Proposing => {
            let size = table.current_quest().team_size;
            let good = table.seats().except(draw_evil(view, rng)?);
            let among = if is_evil || good.len() < size {
                table.seats()
            } else {
                good
            };
            Event::Propose {
                seat,
                team: among.subsets(size).choose(rng)?.iter().collect(),
            }
        }
        PhaseView::Voting { .. } if table.rejections + 1 >= REJECTION_LIMIT => Event::Vote {
            seat,
            approve: true,
        },
        PhaseView::Voting { team, .. } => {
            let is_clean = common(team.with(table.leader?), draw_evil(view, rng)?).is_empty();
            Event::Vote {
                seat,
                approve: is_clean != is_evil,
            }
        }
        PhaseView::Questing { .. } => Event::Play {
            seat,
            card: view.card_for(if is_evil { Card::Fail } else { Card::Success }),
        },
        PhaseView::Assassination { .. } if table.lineup.merlin().is_some() => Event::Assassinate {
            seat,
            target: table.seats().without(seat).iter().choose(rng)?,
        },
        _ => knight(view, rng)?.event,
    })
}

/// Every set that fits stands for as many deals as any other, so a uniform set is a uniform deal.
fn draw_evil(view: &SeatView, rng: &mut dyn Rng) -> Option<Seats> {
    let table = &view.table;
    let (count, side) = (
        seats_for(Side::Evil, table.lineup.players())?,
        view.role?.side(),
    );
    let fits_night = |&evil: &Seats| {
        evil.contains(view.seat) == (side == Side::Evil)
            && view.sightings.iter().all(|seen| {
                let evil_roles = seen.among.iter().filter(|role| role.side() == Side::Evil);
                common(seen.seats, evil).len() == evil_roles.count()
            })
    };
    let fits_fails = |&evil: &Seats| {
        table.log.iter().all(|entry| match entry {
            Entry::Quest(quest) => common(quest.team, evil).len() >= quest.fails,
            _ => true,
        })
    };
    let sets = || table.seats().subsets(count).filter(fits_night);
    // Excalibur or a Switch can bring Fails that no deal explains.
    sets()
        .filter(fits_fails)
        .choose(rng)
        .or_else(|| sets().choose(rng))
}

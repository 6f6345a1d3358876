//! The beginners' aid: what public facts prove, in few statements.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, TableView},
};
use serde::{Deserialize, Serialize};

use super::{belief::Facts, model::common};

/// All but the last are about the side that a seat plays for now. No list is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Certainty {
    Evil {
        seats: Vec<Seat>,
    },
    Good {
        seats: Vec<Seat>,
    },
    /// `evil` is less than the number of seats.
    AtLeast {
        evil: usize,
        among: Vec<Seat>,
    },
    /// Proved by the cards of that quest (an index into the track), but the Lancelots have
    /// switched since. `evil` may be all of the seats.
    WereEvil {
        quest: usize,
        evil: usize,
        among: Vec<Seat>,
    },
}

/// At most one statement for each quest, after those that name a side.
pub fn certainties(table: &TableView) -> Vec<Certainty> {
    let deals = Facts::of_table(table).deals();
    let now: Vec<_> = deals.iter().map(|deal| deal.now).collect();
    let Some(evil_count) = now.first().map(|evil| evil.len()) else {
        return Vec::new();
    };
    let seats = table.seats();
    let good = now.iter().fold(seats, |good, &evil| good.except(evil));
    let is_evil = |&seat: &Seat| now.iter().all(|evil| evil.contains(seat));
    let evil: Seats = seats.iter().filter(is_evil).collect();

    let (mut bounds, mut past) = (Vec::new(), Vec::new());
    let has_switched = table.log.contains(&Entry::Allegiance { switch: true });
    for (at, entry) in table.log.iter().enumerate() {
        let Entry::Quest(report) = entry else {
            continue;
        };
        bounds.extend(Bound::on(report.team.except(evil), &now));
        if has_switched {
            let then = Bound::on(report.team, &worlds_by_last_quest(table, at));
            let lapsed = then.filter(|bound| !now.iter().all(|&evil| bound.holds(evil)));
            past.extend(lapsed.map(|bound| (report.quest, bound)));
        }
    }

    let fits = |set: &Seats| evil.except(*set).is_empty() && common(*set, good) == 0;
    let open: Vec<_> = seats.subsets(evil_count).filter(fits).collect();
    drop_implied(&mut bounds, &open, |&bound| bound);
    let any: Vec<_> = seats.subsets(deals[0].dealt.len()).collect();
    drop_implied(&mut past, &any, |&(_, bound)| bound);

    let list = |seats: Seats| seats.iter().collect();
    let mut said = Vec::new();
    if !evil.is_empty() {
        said.push(Certainty::Evil { seats: list(evil) });
    }
    if !good.is_empty() && evil.len() < evil_count {
        said.push(Certainty::Good { seats: list(good) });
    }
    said.extend(bounds.iter().map(|bound| Certainty::AtLeast {
        evil: bound.evil,
        among: list(bound.among),
    }));
    said.extend(past.iter().map(|&(quest, bound)| Certainty::WereEvil {
        quest,
        evil: bound.evil,
        among: list(bound.among),
    }));
    said
}

/// Who may have been evil at the quest that is entry `last` of the log, by its cards alone. A
/// statement that names a quest must not rest on another.
fn worlds_by_last_quest(table: &TableView, last: usize) -> Vec<Seats> {
    let log = &table.log[..=last];
    let is_vote = |entry: &Entry| matches!(entry, Entry::Proposal(_));
    let (earlier, own) = log.split_at(log.iter().rposition(is_vote).unwrap_or(0));
    // Of what came earlier, only the sides and the number of quests bear on the cards.
    let earlier = earlier.iter().filter_map(|&entry| match entry {
        Entry::Quest(report) => Some(Entry::QuestForfeited {
            quest: report.quest,
        }),
        Entry::QuestForfeited { .. } | Entry::Allegiance { .. } => Some(entry),
        _ => None,
    });
    let log: Vec<Entry> = earlier.chain(own.iter().copied()).collect();
    let deals = Facts::of_log(&table.lineup, &log).deals();
    deals.iter().map(|deal| deal.now).collect()
}

/// At least `evil` of these seats are evil.
#[derive(Clone, Copy)]
struct Bound {
    evil: usize,
    among: Seats,
}

impl Bound {
    /// The most that holds of a team in all these worlds, without the members that it does not need.
    fn on(team: Seats, worlds: &[Seats]) -> Option<Self> {
        let least = |among| worlds.iter().map(|&evil| common(among, evil)).min();
        let evil = least(team).filter(|&evil| evil > 0)?;
        let among = team.iter().fold(team, |among, seat| {
            let fewer = among.without(seat);
            if least(fewer) == Some(evil) {
                fewer
            } else {
                among
            }
        });
        Some(Self { evil, among })
    }

    fn holds(self, evil: Seats) -> bool {
        common(self.among, evil) >= self.evil
    }
}

/// Drops each claim that the others already prove of these worlds.
fn drop_implied<T>(claims: &mut Vec<T>, worlds: &[Seats], bound: impl Fn(&T) -> Bound) {
    for at in (0..claims.len()).rev() {
        let claim = claims.remove(at);
        let fits_others = |evil| claims.iter().all(|other| bound(other).holds(evil));
        let is_news = |&evil: &Seats| fits_others(evil) && !bound(&claim).holds(evil);
        if worlds.iter().any(is_news) {
            claims.insert(at, claim);
        }
    }
}

//! What the adversary is shown of each player, and the other measures of hiding.

use std::collections::HashMap;

use roundtable_bots::avalon::Belief;
use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Entry, Finale, PhaseView, Role, TableView, Verdict},
    camelot,
};
use serde_json::{Value, json};

use crate::adversary::Suspect;

/// How many of each knight's turns the onlooker sees.
const FIRST_TURNS: usize = 3;
/// A kind of vote is common if it is at least this share of all.
const COMMON: f64 = 0.02;

/// The knights are tuned against one set of signs, and scored against the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Signs {
    /// Which things a player did, whenever that was.
    Tuning,
    /// Each with its time and its particulars.
    Scoring,
}

pub fn traitor(table: &camelot::TableView, signs: Signs) -> Vec<Suspect> {
    let traitor = table.finale.as_ref().and_then(|finale| finale.traitor);
    let mut seen = vec![Vec::new(); table.board.players.len()];
    let (mut active, mut turns) = (None, 0_usize);
    for entry in &table.log {
        if let camelot::Entry::Turn { seat } = *entry {
            (active, turns) = (Some(seat), turns + 1);
        }
        let round = turns.saturating_sub(1) / seen.len();
        if round >= FIRST_TURNS {
            break;
        }
        let Value::Object(tagged) = json!(entry) else {
            continue;
        };
        for (kind, mut fields) in tagged {
            let own = fields
                .as_object_mut()
                .and_then(|fields| fields.remove("seat")?.as_u64());
            let Some(seat) = own.map(|seat| seat as usize).or(active.map(Seat::index)) else {
                continue;
            };
            seen[seat].extend(match signs {
                Signs::Tuning => vec![kind],
                Signs::Scoring => vec![format!("{round} {kind}"), format!("{kind} {fields}")],
            });
        }
    }
    let suspect = |(seat, signs)| Suspect {
        signs,
        is_sought: traitor.map(Seat::index) == Some(seat),
    };
    seen.into_iter().enumerate().map(suspect).collect()
}

fn finale(table: &TableView) -> &Finale {
    let PhaseView::Over(finale) = &table.phase else {
        panic!("an unfinished game");
    };
    finale
}

/// Each seat's proposals and votes. `flagged` says whether a team is to be marked.
fn deeds(table: &TableView, signs: Signs, flagged: &dyn Fn(usize) -> bool) -> Vec<Vec<String>> {
    let mut seen = vec![Vec::new(); table.lineup.players()];
    for (at, entry) in table.log.iter().enumerate() {
        let Entry::Proposal(proposal) = entry else {
            continue;
        };
        for seat in table
            .seats()
            .iter()
            .filter(|_| proposal.verdict != Verdict::Unopposed)
        {
            let deed = (
                seat == proposal.leader,
                proposal.team.contains(seat),
                proposal.approvals.contains(seat),
                flagged(at),
            );
            seen[seat.index()].push(match signs {
                Signs::Tuning => format!("{deed:?}"),
                Signs::Scoring => format!("{deed:?} {} {:?}", proposal.quest, proposal.verdict),
            });
        }
    }
    seen
}

/// The onlooker is told which teams went on to fail.
pub fn evil(table: &TableView, signs: Signs) -> Vec<Suspect> {
    let failed = |at: usize| matches!(table.log.get(at + 1), Some(Entry::Quest(report)) if report.result == Card::Fail);
    let suspect = |(signs, role): (_, &Role)| Suspect {
        signs,
        is_sought: role.side() == Side::Evil,
    };
    deeds(table, signs, &failed)
        .into_iter()
        .zip(&finale(table).roles)
        .map(suspect)
        .collect()
}

/// Among the good players, to someone who knows which teams had evil on them.
pub fn merlin(table: &TableView, signs: Signs) -> Vec<Suspect> {
    let roles = &finale(table).roles;
    let is_evil = |seat: Seat| roles[seat.index()].side() == Side::Evil;
    let has_evil = |at: usize| matches!(table.log[at], Entry::Proposal(proposal) if proposal.team.iter().any(is_evil));
    let good = deeds(table, signs, &has_evil)
        .into_iter()
        .zip(roles)
        .filter(|(_, role)| role.side() == Side::Good);
    good.map(|(signs, &role)| Suspect {
        signs,
        is_sought: role == Role::Merlin,
    })
    .collect()
}

/// Of the common kinds of vote, by team size, membership and direction: the highest share cast by
/// evil. Fifth teams are left out.
pub fn most_telling_vote(tables: &[TableView]) -> f64 {
    let mut kinds: HashMap<_, (f64, f64)> = HashMap::new();
    for table in tables {
        let mut attempt = 0;
        for entry in &table.log {
            attempt = if matches!(entry, Entry::Quest(_)) {
                0
            } else {
                attempt
            };
            let Entry::Proposal(proposal) = entry else {
                continue;
            };
            attempt += 1;
            for (seat, role) in table
                .seats()
                .iter()
                .zip(&finale(table).roles)
                .filter(|_| attempt < 5)
            {
                let kind = (
                    proposal.team.len(),
                    proposal.team.contains(seat),
                    proposal.approvals.contains(seat),
                );
                let (all, evil) = kinds.entry(kind).or_default();
                (*all, *evil) = (*all + 1.0, *evil + f64::from(role.side() == Side::Evil));
            }
        }
    }
    let total: f64 = kinds.values().map(|(all, _)| all).sum();
    let common = kinds.values().filter(|(all, _)| *all >= COMMON * total);
    common.map(|(all, evil)| evil / all).fold(0.0, f64::max)
}

/// The review's mean squared error about who is evil, after the last quest.
pub fn brier(tables: &[TableView]) -> f64 {
    let error = |table: &TableView| {
        let belief = Belief::of_table(table);
        let seats = table.seats().iter().zip(&finale(table).roles);
        let squares = seats
            .map(|(seat, role)| (belief.evil(seat) - f32::from(role.side() == Side::Evil)).powi(2));
        f64::from(squares.sum::<f32>()) / table.lineup.players() as f64
    };
    tables.iter().map(error).sum::<f64>() / tables.len() as f64
}

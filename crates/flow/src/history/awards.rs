//! An evening's awards, from what its games' records hold.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{self, PhaseView, Role},
    camelot::{self, Place, White},
};

use super::Finished;

/// Fewer votes than this say nothing of a player's judgement.
const FEWEST_VOTES: usize = 4;
/// An award that more than this many would share is not given.
const MOST_WINNERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The evil player who looked least so: `count` is that estimate, in percent.
    Hidden,
    /// Of the split votes cast as a good player other than Merlin, those that were for a team with no
    /// evil on it, or against one with some.
    Votes,
    /// Of the shots taken, those that hit.
    Assassin,
    /// Grail cards laid on the Grail's quest.
    Grail,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Hidden, Self::Votes, Self::Assassin, Self::Grail];

    pub fn id(self) -> &'static str {
        ["hidden", "votes", "assassin", "grail"][self as usize]
    }
}

/// What one seat did towards an award: `count` out of `of`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub kind: Kind,
    pub seat: Seat,
    pub count: usize,
    pub of: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub kind: Kind,
    /// As they were given to [`awards`].
    pub winners: Vec<usize>,
    pub count: usize,
    pub of: usize,
}

/// All but [`Kind::Hidden`], which needs the deduction.
pub fn feats(game: &Finished) -> Vec<Feat> {
    match game {
        Finished::Avalon(play) => avalon_feats(&play.table_view()),
        Finished::Camelot(play) => {
            let grail = |entry: &camelot::Entry| match *entry {
                camelot::Entry::Played {
                    seat,
                    place: Place::Grail,
                    card: Some(White::Grail),
                } => Some(once(Kind::Grail, seat, true)),
                _ => None,
            };
            play.table_view().log.iter().filter_map(grail).collect()
        }
    }
}

fn once(kind: Kind, seat: Seat, counts: bool) -> Feat {
    Feat {
        kind,
        seat,
        count: counts.into(),
        of: 1,
    }
}

fn avalon_feats(table: &avalon::TableView) -> Vec<Feat> {
    let PhaseView::Over(finale) = &table.phase else {
        return Vec::new();
    };
    let role = |seat: Seat| finale.roles[seat.index()];
    // A Lancelot's side at the time of a vote may be neither the one dealt nor the last.
    let is_lancelot = |seat| matches!(role(seat), Role::GoodLancelot | Role::EvilLancelot);
    let is_good = |seat| role(seat).side() == Side::Good;
    let mut feats = Vec::new();
    for entry in &table.log {
        if let avalon::Entry::Proposal(proposal) = entry
            && ![Seats::NONE, table.seats()].contains(&proposal.approvals)
            && !proposal.team.iter().any(is_lancelot)
        {
            let is_clean = proposal.team.iter().all(is_good);
            let judges =
                |&seat: &Seat| is_good(seat) && !is_lancelot(seat) && !role(seat).is_merlin();
            let vote = |seat| {
                once(
                    Kind::Votes,
                    seat,
                    proposal.approvals.contains(seat) == is_clean,
                )
            };
            feats.extend(table.seats().iter().filter(judges).map(vote));
        }
    }
    let has_hit = finale.ending.winner() == Side::Evil;
    feats.extend(
        finale
            .assassin
            .map(|seat| once(Kind::Assassin, seat, has_hit)),
    );
    feats
}

/// Each feat comes with a number that stands for its player in all the games.
pub fn awards(feats: &[(usize, Feat)]) -> Vec<Award> {
    let award = |kind| {
        let mut totals: Vec<(usize, Feat)> = Vec::new();
        for &(player, feat) in feats.iter().filter(|(_, feat)| feat.kind == kind) {
            match totals.iter_mut().find(|(known, _)| *known == player) {
                Some((_, best)) if kind == Kind::Hidden => best.count = best.count.min(feat.count),
                Some((_, sum)) => (sum.count, sum.of) = (sum.count + feat.count, sum.of + feat.of),
                None => totals.push((player, feat)),
            }
        }
        let best = totals.iter().filter_map(|(_, feat)| merit(feat)).max();
        totals.retain(|(_, feat)| best.is_some() && merit(feat) == best);
        let &(_, Feat { count, of, .. }) =
            totals.first().filter(|_| totals.len() <= MOST_WINNERS)?;
        Some(Award {
            kind,
            winners: totals.iter().map(|&(player, _)| player).collect(),
            count,
            of,
        })
    };
    Kind::ALL.into_iter().filter_map(award).collect()
}

/// More is better. `None` if it deserves no award.
fn merit(
    &Feat {
        kind, count, of, ..
    }: &Feat,
) -> Option<(usize, usize)> {
    match kind {
        Kind::Hidden => (count < 50).then(|| (100 - count, 0)),
        Kind::Votes => (of >= FEWEST_VOTES && 2 * count > of).then(|| (1000 * count / of, count)),
        Kind::Assassin | Kind::Grail => (count > 0).then(|| (count, usize::MAX - of)),
    }
}

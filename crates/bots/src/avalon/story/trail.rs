//! Which votes gave Merlin away: each is turned round, to see how much it had told.

use roundtable_rules::{
    Seat, Side,
    avalon::{Entry, Role, TableView},
};

use super::{MerlinTrail, Point, Step, Tell};
use crate::avalon::{
    belief::{MerlinHunt, evil_roles},
    model::acts_of,
};

const MOST_TELLS: usize = 3;
/// A vote that raised Merlin's chance by less does not stand out.
const LEAST_GAIN: f32 = 0.03;
/// The search is quadratic, and only a game with no limit on rejections has more votes.
const MOST_VOTES: usize = 25;

pub fn merlin_trail(table: &TableView, roles: &[Role], points: &[Point]) -> Option<MerlinTrail> {
    let seats = table.seats().iter();
    let role = |seat: &Seat| roles[seat.index()];
    let merlin = seats.clone().find(|seat| role(seat).is_merlin())?;
    let acts = acts_of(table);
    let hunt = MerlinHunt::new(table, &evil_roles(roles), &acts);
    let chances = hunt.chances(&acts);
    let by_chance = |a: &Seat, b: &Seat| chances[a.index()].total_cmp(&chances[b.index()]);
    let likeliest = seats.clone().max_by(by_chance)?;

    let proposals = table
        .log
        .iter()
        .enumerate()
        .filter_map(|(at, entry)| match entry {
            Entry::Proposal(proposal) => Some((at, *proposal)),
            _ => None,
        });
    let vote_points = (0..points.len()).filter(|&at| matches!(points[at].after, Step::Vote { .. }));
    let votes = proposals.zip(vote_points);
    // Nobody stands out by voting as all the others did.
    let votes = votes.filter(|((_, proposal), _)| {
        let is_split = !proposal.approvals.is_empty() && proposal.approvals != table.seats();
        is_split && proposal.named_voters(table.seats()) == table.seats()
    });
    let tells_of = |voter: Seat| {
        let mut imagined = table.clone();
        let mut tells = Vec::new();
        for ((at, proposal), point) in votes.clone().take(MOST_VOTES) {
            let mut opposite = proposal;
            opposite.approvals = proposal.approvals.toggled(voter);
            imagined.log[at] = Entry::Proposal(opposite);
            let gain = chances[merlin.index()] - hunt.chances(&acts_of(&imagined))[merlin.index()];
            imagined.log[at] = Entry::Proposal(proposal);
            let members = proposal.team.iter();
            tells.extend((gain >= LEAST_GAIN).then(|| Tell {
                point,
                approved: proposal.approvals.contains(voter),
                evil_on_team: members.filter(|s| role(s).side() == Side::Evil).collect(),
                gain,
            }));
        }
        tells.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        tells.truncate(MOST_TELLS);
        tells.sort_by_key(|tell| tell.point);
        (!tells.is_empty()).then_some((voter, tells))
    };
    let total = |(_, tells): &(Seat, Vec<Tell>)| tells.iter().map(|tell| tell.gain).sum::<f32>();
    let voters = seats.filter(|seat| likeliest == merlin && role(seat).side() == Side::Good);
    let plainest = voters
        .filter_map(tells_of)
        .max_by(|a, b| total(a).total_cmp(&total(b)));
    let (given_away_by, tells) = plainest.unzip();
    Some(MerlinTrail {
        seat: merlin,
        chances,
        likeliest,
        given_away_by,
        tells: tells.unwrap_or_default(),
    })
}

//! The review of a finished game: how the table's opinion moved, and who moved it.

mod data;
mod trail;

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Card, Entry, PhaseView, Role, Rule, TableView, Verdict},
};

pub use self::data::{MerlinTrail, Point, Standing, Step, Story, Tell, TurningPoint};
use super::{
    belief::{Moment, Timeline},
    model::acts_by_entry,
};

/// A step that moves no seat's suspicion by this much is no turning point.
const NOTICEABLE: f32 = 0.05;

/// `None` until the game is over. With the Lancelots, a seat's side is the one it had at that point.
pub fn story(table: &TableView) -> Option<Story> {
    let PhaseView::Over(finale) = &table.phase else {
        return None;
    };
    let table = &as_it_was_seen(table);
    let (points, evil): (Vec<_>, Vec<_>) = points(table, &finale.roles).into_iter().unzip();
    let (last, &evil_at_last) = points.last().zip(evil.last())?;
    let standing = |seat: Seat| Standing {
        seat,
        suspicion: last.suspicion[seat.index()],
    };
    let by_suspicion = |a: &Standing, b: &Standing| a.suspicion.total_cmp(&b.suspicion);
    let good_at_last = table.seats().except(evil_at_last);
    Some(Story {
        turning_point: turning_point(&points, &evil),
        merlin: trail::merlin_trail(table, &finale.roles, &points),
        hid_best: evil_at_last.iter().map(standing).min_by(by_suspicion)?,
        most_wronged: good_at_last.iter().map(standing).max_by(by_suspicion)?,
        points,
    })
}

/// Votes that were anonymous moved nobody's opinion by their names.
fn as_it_was_seen(table: &TableView) -> TableView {
    let mut table = table.clone();
    for entry in &mut table.log {
        if let Entry::Proposal(proposal) = entry
            && table.lineup.plays(Rule::AnonymousVotes)
        {
            *proposal = proposal.anonymous();
        }
    }
    table
}

/// Each point, with the seats that were then evil.
fn points(table: &TableView, roles: &[Role]) -> Vec<(Point, Seats)> {
    let (acts, counts) = acts_by_entry(table);
    let mut timeline = Timeline::new(table, &acts, &counts);
    let mut point = |after, entries, moment: Moment| {
        let belief = timeline.after(entries);
        let seats = table.seats().iter();
        let suspicion = seats.clone().map(|seat| belief.evil_now(seat)).collect();
        let evil = seats.filter(|seat| moment.side(roles[seat.index()]) == Side::Evil);
        (Point { after, suspicion }, evil.collect())
    };
    let (mut moment, mut attempt) = (Moment::default(), 0);
    let mut points = vec![point(Step::Start, 0, moment)];
    for (at, entry) in table.log.iter().enumerate() {
        let step = match *entry {
            Entry::Proposal(proposal) => Step::Vote {
                quest: proposal.quest,
                attempt,
                leader: proposal.leader,
                team: proposal.team.iter().collect(),
                approved: proposal.verdict != Verdict::Rejected,
            },
            Entry::Quest(report) => Step::Quest {
                quest: report.quest,
                team: report.team.iter().collect(),
                fails: report.fails,
                succeeded: report.result == Card::Success,
            },
            Entry::QuestForfeited { quest } => Step::Quest {
                quest,
                team: Vec::new(),
                fails: 0,
                succeeded: false,
            },
            Entry::Allegiance { switch } => {
                moment.switched ^= switch;
                continue;
            }
            _ => continue,
        };
        attempt = if matches!(step, Step::Vote { .. }) {
            attempt + 1
        } else {
            0
        };
        // The Revealer's unmasking belongs to the quest that caused it.
        let unmasks = matches!(table.log.get(at + 1), Some(Entry::Revealed { .. }));
        points.push(point(step, at + 1 + usize::from(unmasks), moment));
    }
    points
}

fn turning_point(points: &[Point], evil: &[Seats]) -> Option<TurningPoint> {
    // For each seat, how far a step moved its suspicion towards the truth.
    let gains = |point: usize| {
        let pairs = points[point - 1]
            .suspicion
            .iter()
            .zip(&points[point].suspicion);
        (0..)
            .map(Seat)
            .zip(pairs)
            .map(move |(seat, (before, after))| {
                let is_evil = evil[point].contains(seat);
                (
                    seat,
                    if is_evil {
                        after - before
                    } else {
                        before - after
                    },
                )
            })
    };
    let distance = |point| gains(point).map(|(_, gain)| gain.abs()).sum::<f32>();
    // What a Switch card moves is not the doing of the vote that follows it.
    let steps = (1..points.len()).filter(|&point| evil[point] == evil[point - 1]);
    let noticed = steps.filter(|&point| gains(point).any(|(_, gain)| gain.abs() >= NOTICEABLE));
    let point = noticed.max_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
    let direction = gains(point).map(|(_, gain)| gain).sum::<f32>().signum();
    let (seat, _) = gains(point).max_by(|a, b| (a.1 * direction).total_cmp(&(b.1 * direction)))?;
    Some(TurningPoint {
        point,
        towards_truth: direction > 0.0,
        seat,
        before: points[point - 1].suspicion[seat.index()],
        after: points[point].suspicion[seat.index()],
    })
}

//! What a plain player would make of the quests and reports so far. The model judges each choice against it.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{QuestReport, seats_for},
};

/// An evil member plays Fail about this often.
const FAIL_RATE: f32 = 0.7;
/// What is left of a set that has too few members for the Fails: some modules allow that.
const SLIVER: f32 = 0.001;

const FALSE_REPORT: f32 = 0.02;

pub struct Hunch(Vec<(Seats, f32)>);

impl Hunch {
    pub fn new(players: usize) -> Self {
        let sets = Seats::all(players).subsets(seats_for(Side::Evil, players).unwrap_or(0));
        Self(sets.map(|evil| (evil, 1.0)).collect())
    }

    pub fn learn(&mut self, report: &QuestReport) {
        for (evil, weight) in &mut self.0 {
            let passes = common(report.team, *evil).checked_sub(report.fails);
            *weight *= passes.map_or(SLIVER, |passes| (1.0 - FAIL_RATE).powi(passes as i32));
        }
    }

    /// A good player's report is true, and an evil one's is as likely either way.
    pub fn hear(&mut self, speaker: Seat, target: Seat, side: Side) {
        for (evil, weight) in &mut self.0 {
            let is_true = evil.contains(target) == (side == Side::Evil);
            *weight *= match evil.contains(speaker) {
                true => 0.5,
                false if is_true => 1.0,
                false => FALSE_REPORT,
            };
        }
    }

    /// How a team looks to `seat`, if that seat is good.
    pub fn judge(&self, seat: Seat, team: Seats) -> Judgement {
        let (mut total, mut good, mut clean, mut evil_members) = (0.0, 0.0, 0.0, 0.0);
        for &(evil, weight) in &self.0 {
            total += weight;
            if !evil.contains(seat) {
                let members = common(team, evil);
                good += weight;
                clean += if members == 0 { weight } else { 0.0 };
                evil_members += weight * members as f32;
            }
        }
        Judgement {
            looks_good: good / total,
            clean: clean / good,
            evil_members: evil_members / good,
        }
    }
}

pub struct Judgement {
    /// The chance that the seat itself is good, to an onlooker.
    pub looks_good: f32,
    /// The chance that no member is evil.
    pub clean: f32,
    pub evil_members: f32,
}

pub fn common(some: Seats, others: Seats) -> usize {
    some.len() - some.except(others).len()
}

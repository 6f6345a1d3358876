//! What the talk says of who is evil. A claim counts only in those worlds where its speaker is good,
//! so it weighs as much as they are trusted, and nothing once they are known to be evil.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Entry, Remark, Role, TableView, Talk, Words},
};

use super::MOST_SEATS;

/// How often a good player's report is false: by a slip, or where a role can deceive a check.
const SLIP: f32 = 0.02;
const DECEIVED: f32 = 0.2;
/// How often evil reports an evil player, and a good one, as good. Counted in the club games.
const EVIL_CLEARS: [f32; 2] = [0.8, 0.75];
/// The data holds no other talk, so the rest is set by hand. This is how much likelier a good
/// player's opinion is if it is right, and how much less if it is wrong.
const OPINION: f32 = 0.3;
/// A speaker's opinions count for less each once they have given more than this.
const FULL_OPINIONS: f32 = 2.0;
/// How much likelier evil is to contradict itself, or to claim a Percival who is not in play.
const CAUGHT: f32 = 4.0;
/// How much likelier a good player is to claim Percival, and to deny a Fail.
const PERCIVAL: f32 = 1.5;
const DENIAL: f32 = 1.15;
/// What is left of a world in which two good players claim to be Percival.
const TWO_PERCIVALS: f32 = 0.05;

#[derive(Clone, Copy)]
struct Said {
    side: Side,
    quest: usize,
    is_report: bool,
}

/// Only the last thing that one player said of another counts, so saying it again adds nothing.
#[derive(Clone)]
pub struct Hearsay {
    /// By speaker, and then by whom they spoke of.
    claims: [[Option<Said>; MOST_SEATS]; MOST_SEATS],
    /// Those who took back a report, or changed an opinion with no quest in between and no reason.
    pub contradicted: Seats,
    pub percivals: Seats,
    deniers: Seats,
    /// Those who have made a claim.
    claimants: Seats,
    has_percival: bool,
    false_reports: f32,
    /// Talk from before the Lancelots last switched is passed over.
    since: usize,
    heard: usize,
}

impl Hearsay {
    /// Before anything has been said.
    pub fn new(table: &TableView) -> Self {
        let can_deceive = [Role::Trickster, Role::Troublemaker]
            .iter()
            .any(|&role| table.lineup.has(role));
        let switch = table
            .log
            .iter()
            .rposition(|&entry| entry == Entry::Allegiance { switch: true });
        Self {
            claims: Default::default(),
            contradicted: Seats::NONE,
            percivals: Seats::NONE,
            deniers: Seats::NONE,
            claimants: Seats::NONE,
            has_percival: table.lineup.has(Role::Percival),
            false_reports: if can_deceive { DECEIVED } else { SLIP },
            since: switch.map_or(0, |at| at + 1),
            heard: 0,
        }
    }

    pub fn of(table: &TableView) -> Self {
        let mut hearsay = Self::new(table);
        hearsay.catch_up(&table.talk, table.log.len() + 1);
        hearsay
    }

    /// Takes in what was said while the log had fewer than this many entries.
    pub fn catch_up(&mut self, talk: &[Talk], entries: usize) {
        while let Some(said) = talk.get(self.heard).filter(|said| said.after < entries) {
            self.heard += 1;
            if said.after >= self.since {
                self.hear(said);
            }
        }
    }

    fn hear(&mut self, said: &Talk) {
        let (seat, quest) = (said.seat, said.quest);
        match (said.words, said.claim()) {
            (Words::Remark(Remark::Percival), _) => self.percivals = self.percivals.with(seat),
            (Words::Remark(Remark::NotMe), _) => self.deniers = self.deniers.with(seat),
            (words, Some((target, side))) if target != seat => {
                let is_report = matches!(words, Words::Report { .. });
                self.claimants = self.claimants.with(seat);
                let last = &mut self.claims[seat.index()][target.index()];
                match *last {
                    _ if is_report => {}
                    Some(before) if before.side == side && before.is_report => return,
                    Some(before)
                        if before.side != side
                            && (before.is_report
                                || (before.quest == quest && said.because.is_none())) =>
                    {
                        self.contradicted = self.contradicted.with(seat);
                    }
                    _ => {}
                }
                *last = Some(Said {
                    side,
                    quest,
                    is_report,
                });
            }
            _ => {}
        }
    }

    /// A player's own words tell them nothing new.
    pub fn without(mut self, speaker: Seat) -> Self {
        self.claims[speaker.index()] = Default::default();
        self
    }

    /// What `speaker` last said of the side of `target`, and whether that was a report.
    pub fn claim(&self, speaker: Seat, target: Seat) -> Option<(Side, bool)> {
        self.claims[speaker.index()][target.index()].map(|said| (said.side, said.is_report))
    }

    /// The log of how likely the talk is if these seats are evil, up to a constant.
    pub fn score(&self, evil: Seats) -> f32 {
        if self.heard == 0 {
            return 0.0;
        }
        let false_percivals = if self.has_percival {
            Seats::NONE
        } else {
            self.percivals
        };
        let good_percivals = self.percivals.except(evil).except(false_percivals).len();
        let caught = self.contradicted.within(evil).len() + false_percivals.within(evil).len();
        let mut chance =
            CAUGHT.powi(caught as i32) * DENIAL.powi(self.deniers.except(evil).len() as i32);
        if good_percivals > 0 {
            chance *= PERCIVAL * TWO_PERCIVALS.powi(good_percivals as i32 - 1);
        }
        let speakers = self.claimants.iter();
        chance.ln()
            + speakers
                .map(|speaker| self.score_claims(speaker, evil))
                .sum::<f32>()
    }

    fn score_claims(&self, speaker: Seat, evil: Seats) -> f32 {
        let (mut reports, mut opinions, mut count) = (1.0, 1.0_f32, 0.0);
        for (target, said) in Seats::all(MOST_SEATS)
            .iter()
            .zip(&self.claims[speaker.index()])
        {
            let Some(said) = said else { continue };
            let (is_evil, clears) = (evil.contains(target), said.side == Side::Good);
            let either = |chance: f32, holds: bool| if holds { chance } else { 1.0 - chance };
            match (evil.contains(speaker), said.is_report) {
                (true, true) => reports *= either(EVIL_CLEARS[usize::from(!is_evil)], clears),
                (false, true) => reports *= either(self.false_reports, is_evil == clears),
                (false, false) if !self.contradicted.contains(speaker) => {
                    opinions *= if is_evil == clears {
                        1.0 - OPINION
                    } else {
                        1.0 + OPINION
                    };
                    count += 1.0;
                }
                (_, false) => {}
            }
        }
        match count > FULL_OPINIONS {
            true => reports.ln() + opinions.ln() * FULL_OPINIONS / count,
            false => (reports * opinions).ln(),
        }
    }
}

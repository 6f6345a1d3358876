//! A game as a list of acts, each with the public circumstances in which it was done.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{
        Card, Entry, PhaseView, Proposal, QuestReport, REJECTION_LIMIT, Role, Rule, TableView,
        Talk, Words,
    },
};

use super::{
    hunch::{Hunch, common},
    net::{INPUTS, Input},
};

const CIRCUMSTANCES: usize = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Reject,
    Approve,
    Propose,
    /// The team's cards. Its leader stands as the actor.
    Quest,
}

#[derive(Clone, Debug)]
pub struct Act {
    pub kind: Kind,
    pub actor: Seat,
    pub leader: Seat,
    pub team: Seats,
    /// Empty for a proposal, which comes before its vote.
    pub approvals: Seats,
    pub fails: usize,
    /// Whether the Lancelots were on each other's side.
    pub switched: bool,
    circumstances: [f32; CIRCUMSTANCES],
}

impl Act {
    pub fn is_choice_of(&self, seat: Seat) -> bool {
        self.actor == seat && self.kind != Kind::Quest
    }

    /// The circumstances, and then whatever else a network may know.
    pub(super) fn input(&self, secrets: [f32; INPUTS - CIRCUMSTANCES]) -> Input {
        let mut values = [0.0; INPUTS];
        values[..CIRCUMSTANCES].copy_from_slice(&self.circumstances);
        values[CIRCUMSTANCES..].copy_from_slice(&secrets);
        let kind = self.kind as usize;
        Input { kind, values }
    }
}

/// All acts so far, with the proposal that is being voted on.
pub fn acts_of(table: &TableView) -> Vec<Act> {
    let mut reader = Reader::of(table);
    if let (&PhaseView::Voting { team, .. }, Some(leader)) = (&table.phase, table.leader) {
        reader.propose(table.quest, leader, team);
    }
    reader.acts
}

/// The log's acts, and for each length of the log, from 0, how many it then held.
pub fn acts_by_entry(table: &TableView) -> (Vec<Act>, Vec<usize>) {
    let reader = Reader::of(table);
    (reader.acts, reader.counts)
}

struct Reader<'a> {
    table: &'a TableView,
    acts: Vec<Act>,
    counts: Vec<usize>,
    hunch: Hunch,
    switched: bool,
    successes: usize,
    failures: usize,
    /// Teams proposed in this round, the one at stake included.
    attempts: usize,
    quest: usize,
    leader: Seat,
    leader_looks_good: f32,
    team: Seats,
    approvals: Seats,
    last_success: Seats,
    on_failures: Seats,
    /// Those whom a check is reported to have shown good, and evil.
    reported: [Seats; 2],
    /// By seat: teams that it was left off, and how many of them it approved.
    left_off: Vec<(f32, f32)>,
}

impl<'a> Reader<'a> {
    fn of(table: &'a TableView) -> Self {
        let players = table.lineup.players();
        let mut reader = Self {
            table,
            acts: Vec::new(),
            counts: vec![0],
            hunch: Hunch::new(players),
            switched: false,
            successes: 0,
            failures: 0,
            attempts: 0,
            quest: 0,
            leader: Seat(0),
            leader_looks_good: 0.0,
            team: Seats::NONE,
            approvals: Seats::NONE,
            last_success: Seats::NONE,
            on_failures: Seats::NONE,
            reported: [Seats::NONE; 2],
            left_off: vec![(0.0, 0.0); players],
        };
        let mut talk = table.talk.iter().peekable();
        for (at, entry) in table.log.iter().enumerate() {
            while let Some(said) = talk.next_if(|said| said.after <= at) {
                reader.hear(said);
            }
            match entry {
                Entry::Proposal(proposal) => reader.vote(proposal),
                Entry::Quest(report) => reader.play(report),
                Entry::QuestForfeited { .. } => reader.end_round(Card::Fail),
                Entry::Allegiance { switch } => reader.switched ^= switch,
                _ => {}
            }
            reader.counts.push(reader.acts.len());
        }
        reader
    }

    fn hear(&mut self, said: &Talk) {
        if let Words::Report { target, side } = said.words {
            let reported = &mut self.reported[usize::from(side == Side::Evil)];
            *reported = reported.with(target);
            self.hunch.hear(said.seat, target, side);
        }
    }

    fn propose(&mut self, quest: usize, leader: Seat, team: Seats) {
        (self.quest, self.leader, self.team) = (quest, leader, team);
        self.approvals = Seats::NONE;
        self.attempts += 1;
        self.leader_looks_good = self.hunch.judge(leader, Seats::NONE).looks_good;
        self.add(Kind::Propose, leader, 0);
    }

    fn vote(&mut self, proposal: &Proposal) {
        self.propose(proposal.quest, proposal.leader, proposal.team);
        // The model was fitted to votes with every name.
        if proposal.named_voters(self.table.seats()) != self.table.seats() {
            self.approvals = self.table.seats();
            return;
        }
        self.approvals = proposal.approvals;
        for seat in self.table.seats().iter() {
            let approves = proposal.approvals.contains(seat);
            self.add(
                if approves {
                    Kind::Approve
                } else {
                    Kind::Reject
                },
                seat,
                0,
            );
            if !self.team.contains(seat) {
                let (teams, approved) = &mut self.left_off[seat.index()];
                *teams += 1.0;
                *approved += f32::from(approves);
            }
        }
    }

    fn play(&mut self, report: &QuestReport) {
        // The tally says little of a member whose card was flipped, and nothing if it was discarded.
        let touched = report.flipped.into_iter().chain(report.discarded);
        let team = report.team.except(touched.collect());
        self.team = team;
        self.add(Kind::Quest, self.leader, report.fails);
        self.hunch.learn(&QuestReport { team, ..*report });
        if report.fails == 0 {
            self.last_success = team;
        } else {
            self.on_failures = team.iter().fold(self.on_failures, Seats::with);
        }
        self.end_round(report.result);
    }

    fn end_round(&mut self, result: Card) {
        self.successes += usize::from(result == Card::Success);
        self.failures += usize::from(result != Card::Success);
        self.attempts = 0;
    }

    fn add(&mut self, kind: Kind, actor: Seat, fails: usize) {
        self.acts.push(Act {
            kind,
            actor,
            leader: self.leader,
            team: self.team,
            approvals: self.approvals,
            fails,
            switched: self.switched,
            circumstances: self.circumstances(actor, fails),
        });
    }

    /// Each is about 0 to 1. Any change here needs a new fit.
    fn circumstances(&self, actor: Seat, fails: usize) -> [f32; CIRCUMSTANCES] {
        let (lineup, team, flag) = (&self.table.lineup, self.team, f32::from);
        let players = lineup.players();
        let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
        let outsiders = self.table.seats().except(team).without(actor);
        let turns_to_lead = (actor.index() + players - self.leader.index()) % players;
        let leads_later = turns_to_lead > 0 && self.attempts + turns_to_lead <= REJECTION_LIMIT;
        let judgement = self.hunch.judge(actor, team);
        let (left_off, approved) = self.left_off[actor.index()];
        [
            1.0,
            flag(team.contains(actor)),
            flag(actor == self.leader),
            flag(team.contains(self.leader)),
            flag(self.attempts == 1),
            flag(self.attempts == 4),
            flag(self.attempts >= 5),
            flag(self.successes + self.failures == 0),
            share(self.successes, 2),
            share(self.failures, 2),
            flag(self.successes == 2),
            flag(self.failures == 2),
            share(players - 5, 4),
            share(team.len(), 3) - 1.0,
            flag(self.table.quests[self.quest].fails_needed > 1),
            share(self.approvals.without(actor).len(), players - 1),
            share(common(outsiders, self.approvals), outsiders.len()),
            flag(fails > 0),
            flag(fails > 1),
            1.0 - judgement.looks_good,
            judgement.clean,
            judgement.evil_members,
            flag(self.successes > 0 && self.last_success.except(team).is_empty()),
            flag(self.last_success.contains(actor)),
            flag(self.on_failures.contains(actor)),
            (2.0 * approved - left_off) / (left_off + 2.0),
            flag(lineup.merlin().is_none()),
            flag(lineup.has(Role::Percival)),
            flag(lineup.has(Role::Mordred)),
            flag(lineup.has(Role::Oberon)),
            // Of the fitted games, only the strong players' have the Lady.
            flag(lineup.plays(Rule::Lady)),
            share(common(team.without(actor), self.reported[0]), 2),
            flag(common(team.without(actor), self.reported[1]) > 0),
            flag(self.reported[0].contains(actor)) - flag(self.reported[1].contains(actor)),
            flag(self.attempts == 2),
            flag(leads_later),
            share(
                common(team.without(actor), self.approvals),
                team.without(actor).len(),
            ),
            self.leader_looks_good,
        ]
    }
}

//! The round table at one step of a finished game.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::avalon::quest_at_stake;
use roundtable_flow::{
    replay::Replay,
    rules::{
        Game, Seats,
        avalon::{Avalon, Card, Entry, Event, Finale, PhaseView, Proposal, TableView, Verdict},
    },
};
use roundtable_table::{
    story::ReplayPosition,
    widgets::{Group, Text, each, live, when},
};
use roundtable_text::t;

use crate::{
    Now,
    board::{self, Marks},
    ending,
    grid::{self, Grid, notes},
    modules::tokens,
    ring::{self, Ring},
    talk, words,
};

/// One step: what is drawn, and what is said.
struct Frame {
    now: Now,
    marks: Marks,
    /// Each with its class. A `secret` line is one that the table did not know.
    lines: Vec<(&'static str, String)>,
}

pub fn view(replay: Arc<Replay<Avalon>>, viewer: ReplayPosition) -> (AnyView, AnyView) {
    let TableView {
        phase: PhaseView::Over(finale),
        log,
        ..
    } = replay.play.table_view()
    else {
        return (().into_any(), ().into_any());
    };
    let frame = Arc::new(move || {
        let step = viewer.step.get();
        let state = replay.state(step);
        let log = if viewer.is_revealed.get() || state.outcome().is_some() {
            &log
        } else {
            state.log()
        };
        (Frame::of(&replay, &finale, log, step, &state), state)
    });
    let told = frame.clone();
    let stage = live(move || {
        let (Frame { now, marks, .. }, state) = frame();
        let is_revealed = viewer.is_revealed.get() || state.outcome().is_some();
        let roles = when(is_revealed, || roles(&now, &state));
        let current = state
            .outcome()
            .is_none()
            .then(|| quest_at_stake(&now.table))
            .flatten();
        let (track, centre) = (
            board::track(&now.table.quests, current),
            board::rejection_track(&now.table),
        );
        let votes = view! { <Grid now=now.clone() /> }.into_any();
        view! {
            <Group class="replay-stage replay-avalon">
                {track}
                <Group class="replay-ring"><Ring faces=ring::faces(&now, marks)>{centre}{tokens::in_the_middle(&now.table)}</Ring>{roles}</Group>
                <div class="replay-votes" tabindex="0"><div>{votes}</div></div>
            </Group>
        }
    });
    let words = live(move || {
        let is_revealed = viewer.is_revealed.get();
        let lines = told().0.lines.into_iter();
        each(
            lines.filter(|&(class, _)| is_revealed || class != SECRET),
            |(class, text)| view! { <Text class text /> },
        )
    });
    (stage, words)
}

/// How many lines of talk a step shows.
const MOST_TALK: usize = 30;
const HEADLINE: &str = "replay-headline";
const SECRET: &str = "replay-secret";

impl Frame {
    /// `log` may be the finished game's, which names the voters even if they were anonymous.
    fn of(
        replay: &Replay<Avalon>,
        finale: &Finale,
        log: &[Entry],
        index: usize,
        state: &Avalon,
    ) -> Self {
        let step = &replay.steps[index];
        let mut table = state.table_view();
        table.log = log[..table.log.len()].to_vec();
        let entries = table.log[step.log.clone()].to_vec();
        let mut marks = Marks {
            team: table.tokens.team,
            ..Marks::default()
        };
        // The rules move on at once. The picture stays with what has just happened.
        for entry in &entries {
            match entry {
                Entry::Proposal(proposal) => {
                    (table.leader, table.quest) = (Some(proposal.leader), proposal.quest);
                    marks = Marks::votes(proposal, &table);
                    marks.team = proposal.team;
                }
                Entry::Quest(report) => (marks.team, marks.crownless) = (report.team, true),
                _ => {}
            }
        }
        let now = replay.snapshot(table);
        let mut frame = Self {
            now: now.clone(),
            marks,
            lines: Vec::new(),
        };
        for said in replay.talk_in(index).take(MOST_TALK) {
            frame.say("replay-talk", talk::words::line(&now, said));
        }
        if index == 0 {
            let leader = now.table.leader.map(|seat| now.names.of(seat));
            frame.say(HEADLINE, t!(replay_dealt));
            frame.say(
                "",
                t!(replay_first_leader, name = &leader.unwrap_or_default()),
            );
        }
        if let Event::Propose { seat, team } = &replay.play.record().events[step.events - 1] {
            let team: Seats = team.iter().copied().collect();
            frame.say(HEADLINE, t!(replay_proposes, name = &now.names.of(*seat)));
            frame.say("", t!(team_is, names = &now.names.list(team)));
        }
        for (entry, at) in entries.iter().zip(step.log.clone()) {
            frame.tell(finale, entry, at);
        }
        if state.outcome().is_some() {
            frame.say(HEADLINE, ending::headline(finale));
            frame.say("", ending::reason(&now, finale));
            if finale.assassin.is_some() {
                frame.marks = Marks {
                    pressed: finale.named(),
                    crownless: true,
                    ..Marks::default()
                };
            }
        }
        frame
    }

    fn say(&mut self, class: &'static str, text: String) {
        self.lines.push((class, text));
    }

    fn tell(&mut self, finale: &Finale, entry: &Entry, at: usize) {
        let now = self.now.clone();
        match *entry {
            Entry::Proposal(proposal) => self.tell_vote(&proposal),
            Entry::Quest(report) => {
                self.say(
                    HEADLINE,
                    t!(
                        quest_result,
                        result = report.result.id(),
                        fails = report.fails
                    ),
                );
                self.say("", t!(team_was, names = &now.names.list(report.team)));
                for card in Card::ALL.into_iter().filter(|&card| card != Card::Success) {
                    let played = finale.played.iter();
                    let played =
                        played.filter(|played| (played.quest, played.card) == (report.quest, card));
                    let seats: Seats = played.map(|played| played.seat).collect();
                    if !seats.is_empty() {
                        self.say(
                            SECRET,
                            t!(
                                replay_played,
                                names = &now.names.list(seats),
                                card = card.id()
                            ),
                        );
                    }
                }
            }
            Entry::QuestForfeited { quest } => self.say("", t!(news_forfeited, number = quest + 1)),
            Entry::Look { .. } => {
                for line in grid::looks(&now, &now.table.log, at) {
                    self.say("", line);
                }
                return;
            }
            _ => {}
        }
        if let Some(note) = notes::of(&now, entry) {
            self.say("", note.text);
        }
        if let Some(found) = finale.findings.iter().find(|found| found.entry == at) {
            self.say(SECRET, ending::module_log::told(&now, finale, found).text);
        }
    }

    fn tell_vote(&mut self, proposal: &Proposal) {
        let now = self.now.clone();
        if proposal.verdict == Verdict::Unopposed {
            return self.say("", t!(unopposed_prompt));
        }
        let approved = proposal.verdict == Verdict::Approved;
        let tally = board::tally(proposal, &now.table);
        self.say(
            HEADLINE,
            t!(replay_verdict, approved = approved, tally = &tally),
        );
        if proposal.unnamed_approvals.is_some() {
            return;
        }
        let votes = Marks::votes(proposal, &now.table);
        let outvoted = if approved {
            votes.rejected
        } else {
            votes.approved
        };
        let names = now.names.list(outvoted);
        self.say(
            "",
            t!(
                replay_outvoted,
                count = outvoted.len(),
                approved = approved,
                names = &names
            ),
        );
    }
}

/// A tag on each seat, in the colour of the side that its player is on at this step.
fn roles(now: &Now, state: &Avalon) -> Vec<AnyView> {
    each(now.table.seats().iter(), |seat| {
        let own = state.seat_view(seat)?;
        let (role, side) = (own.role?, words::side_id(own.side?));
        let (x, y) = roundtable_table::ring::position(seat, now.table.lineup.players());
        let label = t!(
            replay_role,
            name = &now.names.of(seat),
            role = role.id(),
            side = side
        );
        Some(view! {
            <div class=format!("role-tag {side}") style=format!("--x:{x};--y:{y};--seat:{}", seat.0) role="img" aria-label=label>
                <span>{words::emblem(role.id())}<span>{words::role_name(role)}</span></span>
            </div>
        }
        .into_any())
    })
}

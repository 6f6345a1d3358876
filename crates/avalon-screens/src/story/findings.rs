//! What the estimates say, in plain sentences.

use leptos::prelude::*;
use roundtable_flow::{
    bots::avalon::{MerlinTrail, Standing, Step, Story},
    rules::{
        Seat,
        avalon::{Ending, Entry, PhaseView, Verdict},
    },
};
use roundtable_table::{
    story::{
        chart::Moment,
        controls::{self, card},
    },
    widgets::{Icon, Section, Text},
};
use roundtable_text::{prose, t};

use crate::{Now, steps::is_anonymous, words};

pub fn percent(chance: f32) -> usize {
    (chance * 100.0 + 0.5) as usize
}

pub fn view(now: &Now, story: &Story, moments: &[Moment], watch: Callback<usize>) -> AnyView {
    let name = |seat: Seat| now.names.of(seat);
    // A moment that is given as evidence opens the replay there.
    let evidence = |point: usize, text: String| {
        let Moment { title, entry, .. } = &moments[point];
        controls::evidence(title.clone(), text, entry.unwrap_or(0), watch)
    };
    let mut cards = Vec::new();
    if let Some(turn) = story.turning_point {
        let (before, after) = (percent(turn.before), percent(turn.after));
        let text = t!(
            review_turning_text,
            truth = turn.towards_truth,
            name = &name(turn.seat),
            rose = after > before,
            before = before,
            after = after
        );
        let Moment {
            text: told, entry, ..
        } = &moments[turn.point];
        let vote = match entry.map(|entry| &now.table.log[entry]) {
            Some(Entry::Proposal(team))
                if team.verdict != Verdict::Unopposed && !is_anonymous(&now.table) =>
            {
                Some(t!(
                    review_turning_vote,
                    name = &name(turn.seat),
                    approved = team.approvals.contains(turn.seat),
                    member = team.team.contains(turn.seat)
                ))
            }
            _ => None,
        };
        let moment = evidence(turn.point, prose([told.clone()].into_iter().chain(vote)));
        let emblem = view! { <Icon name="hourglass" /> }.into_any();
        cards.push(card(emblem, t!(review_turning), text, vec![moment]));
    }
    if let Some(trail) = &story.merlin {
        let tells = trail.tells.iter().map(|tell| {
            let Step::Vote { leader, .. } = story.points[tell.point].after else {
                return ().into_any();
            };
            let text = t!(
                review_tell,
                name = &name(trail.given_away_by.unwrap_or(trail.seat)),
                approved = tell.approved,
                leader = &name(leader),
                count = tell.evil_on_team.len(),
                evil = &now.names.list(tell.evil_on_team.iter().copied().collect())
            );
            evidence(tell.point, text)
        });
        let emblem = words::emblem("merlin");
        let title = match &now.table.phase {
            PhaseView::Over(finale) if finale.ending == Ending::MerlinAssassinated => {
                t!(review_merlin)
            }
            _ => t!(review_merlin_nearly),
        };
        cards.push(card(emblem, title, merlin(now, trail), tells.collect()));
    }
    let Standing { seat, suspicion } = story.hid_best;
    let text = t!(
        review_hid_text,
        name = &name(seat),
        percent = percent(suspicion),
        fooled = suspicion < 0.5
    );
    let emblem = view! { <Icon name="eye-closed" /> }.into_any();
    cards.push(card(emblem, t!(review_hid), text, Vec::new()));
    let Standing { seat, suspicion } = story.most_wronged;
    if suspicion >= 0.5 {
        let text = t!(
            review_wronged_text,
            name = &name(seat),
            percent = percent(suspicion)
        );
        cards.push(card(
            words::emblem("servant"),
            t!(review_wronged),
            text,
            Vec::new(),
        ));
    }
    view! { <Section title=t!(review_findings)><Text class="note" text=t!(review_estimates) />{cards}</Section> }.into_any()
}

fn merlin(now: &Now, trail: &MerlinTrail) -> String {
    let chance = |seat: Seat| percent(trail.chances[seat.index()]);
    let (merlin, percent) = (&now.names.of(trail.seat), chance(trail.seat));
    match trail.given_away_by {
        Some(seat) if seat == trail.seat => {
            t!(review_merlin_own, merlin = merlin, percent = percent)
        }
        Some(seat) => t!(
            review_merlin_other,
            name = &now.names.of(seat),
            merlin = merlin,
            percent = percent
        ),
        None if trail.likeliest == trail.seat => {
            t!(review_merlin_plain, merlin = merlin, percent = percent)
        }
        None => t!(
            review_merlin_hidden,
            name = &now.names.of(trail.likeliest),
            decoy = chance(trail.likeliest),
            merlin = merlin,
            percent = percent
        ),
    }
}

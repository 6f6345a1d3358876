//! The story of a game of Avalon: who looked guilty when, and what that says.

use leptos::prelude::*;
use roundtable_flow::{
    bots::{
        avalon::{Step, Story},
        questions::Question,
    },
    highest_first,
    replay::Replay,
    rules::{
        Seat, Side,
        avalon::{Avalon, Entry, Finale, PhaseView, Role},
    },
};
use roundtable_table::{
    story::chart::{self, Chart, Lane, Mark, Moment},
    widgets::{Group, Icon, Section, Text, each, fresh, when},
    worker_client,
};
use roundtable_text::{prose, t};

use super::findings::{self, percent};
use crate::{Now, ending, grid::Grid, talk, words};

pub fn view(replay: &Replay<Avalon>, watch: Callback<usize>) -> AnyView {
    let now = replay.snapshot(replay.play.table_view());
    let PhaseView::Over(finale) = &now.table.phase else {
        return ().into_any();
    };
    let side = words::side_id(finale.ending.winner());
    let (headline, reason) = (ending::headline(finale), ending::reason(&now, finale));
    let story = RwSignal::new(None::<Story>);
    let record = replay.record_text();
    let failure = worker_client::consult(
        0,
        move || Some((Question::Story, record.clone())),
        move |told| story.try_set(told).is_none(),
    );
    let (scene, ending) = (now.clone(), finale.clone());
    let analysis = fresh(move || {
        let story = story.read();
        story
            .as_ref()
            .map(|story| untrack(|| analysis(&scene, &ending, story, watch)))
    });
    let cast = each([Side::Evil, Side::Good], |side| {
        ending::side_table(&now, finale, side)
    });
    let talk = talk::section(&now);
    let (modules, votes) = (ending::module_log::view(&now, finale), now.clone());
    view! {
        <div class=format!("victory {side}")>
            <Icon name=side />
            <h1>{headline}</h1>
            <Text text=reason />
        </div>
        {failure}
        {analysis}
        <Group class="columns">
            <Section title=t!(review_cards)>{cast}{modules}</Section>
            <Section title=t!(review_votes)><Grid now=votes /></Section>
            {talk}
        </Group>
    }
    .into_any()
}

fn analysis(now: &Now, finale: &Finale, story: &Story, watch: Callback<usize>) -> AnyView {
    let moments = moments(now, story);
    let findings = findings::view(now, story, &moments, watch);
    let chart = Chart {
        class: "suspicion",
        lanes: lanes(now, finale, story),
        marks: marks(story),
        moments,
        reading: |percent| t!(history_percent, percent = percent),
    };
    let key = vec![
        chart::key("success", t!(review_key_quest, succeeded = true)),
        chart::key("fail", t!(review_key_quest, succeeded = false)),
    ];
    let turning = when(story.turning_point.is_some(), || {
        chart::key("turning", t!(review_turning))
    });
    let chart = chart.view(watch);
    view! {
        <Group class="columns">
            <Section title=t!(review_suspicion)>
                <Text class="note" text=t!(review_suspicion_note) />
                <Group class="legend">{key}{turning}</Group>
                {chart}
            </Section>
            {findings}
        </Group>
    }
    .into_any()
}

/// Evil first, and on each side the most suspected.
fn lanes(now: &Now, finale: &Finale, story: &Story) -> Vec<Lane> {
    let (mut lanes, mut ranks) = (Vec::new(), Vec::new());
    for (seat, role) in now.table.seats().iter().zip(&finale.roles) {
        let points = story.points.iter();
        let values: Vec<usize> = points
            .map(|point| percent(point.suspicion[seat.index()]))
            .collect();
        // A Lancelot's suspicion follows his side. A recruit turns only after the last point.
        let side = match role {
            Role::UntrustworthyServant => Side::Good,
            _ => finale.sides[seat.index()],
        };
        let lead = if side == Side::Evil { 101 } else { 0 };
        ranks.push((lead + values.last().unwrap_or(&0)) as u64);
        lanes.push(Lane {
            class: words::side_id(side),
            emblem: words::emblem(role.id()),
            title: now.names.of(seat),
            note: words::role_name(*role),
            values,
            top: 100,
        });
    }
    highest_first(ranks, lanes)
}

fn marks(story: &Story) -> Vec<Mark> {
    let mut marks = Vec::new();
    marks.extend(story.turning_point.map(|turn| Mark {
        moment: turn.point,
        class: "turning",
        face: String::new(),
    }));
    for (moment, point) in story.points.iter().enumerate() {
        if let Step::Quest {
            quest, succeeded, ..
        } = point.after
        {
            let class = if succeeded { "success" } else { "fail" };
            let face = (quest + 1).to_string();
            marks.push(Mark {
                moment,
                class,
                face,
            });
        }
    }
    marks
}

/// The Fails that counted are the Fails that were played, unless a card was flipped or discarded.
fn cards_told(now: &Now, entry: Option<usize>, names: &str, fails: usize) -> String {
    let Some(Entry::Quest(report)) = entry.map(|entry| &now.table.log[entry]) else {
        return String::new();
    };
    if report.flipped.or(report.discarded).is_none() {
        return t!(played_by, names = names, fails = fails);
    }
    let touched = |seat: Option<Seat>, flipped: bool| {
        seat.map(|seat| {
            t!(
                review_touched,
                name = &now.names.of(seat),
                flipped = flipped
            )
        })
    };
    let sentences = [
        Some(t!(review_went, names = names)),
        touched(report.flipped, true),
        touched(report.discarded, false),
        Some(t!(review_counted, fails = fails)),
    ];
    prose(sentences.into_iter().flatten())
}

fn moments(now: &Now, story: &Story) -> Vec<Moment> {
    let is_point = |(_, entry): &(usize, &Entry)| {
        matches!(
            entry,
            Entry::Proposal(_) | Entry::Quest(_) | Entry::QuestForfeited { .. }
        )
    };
    let mut entries = now.table.log.iter().enumerate().filter(is_point);
    let list = |team: &[_]| now.names.list(team.iter().copied().collect());
    let moment = |after: &Step| {
        let entry = (*after != Step::Start)
            .then(|| Some(entries.next()?.0))
            .flatten();
        let (title, text) = match *after {
            Step::Start => (t!(replay_dealt), t!(review_start)),
            Step::Vote {
                quest,
                attempt,
                leader,
                ref team,
                approved,
            } => (
                t!(
                    review_vote,
                    number = quest + 1,
                    attempt = attempt + 1,
                    approved = approved
                ),
                t!(
                    review_team,
                    name = &now.names.of(leader),
                    names = &list(team)
                ),
            ),
            Step::Quest {
                quest,
                ref team,
                fails,
                succeeded,
            } => (
                t!(review_quest, number = quest + 1, succeeded = succeeded),
                match team.is_empty() {
                    true => t!(ending_five_rejections),
                    false => cards_told(now, entry, &list(team), fails),
                },
            ),
        };
        Moment { title, text, entry }
    };
    story
        .points
        .iter()
        .map(|point| &point.after)
        .map(moment)
        .collect()
}

//! The story of a game of Camelot: swords and engines by turn, with the Traitor's secret moves.

use leptos::prelude::*;
use roundtable_flow::{
    replay::Replay,
    rules::{
        Game,
        camelot::{BLACK_SWORD_LIMIT, Camelot, ENGINE_LIMIT, Entry, Finale, Loyalty},
    },
};
use roundtable_table::{
    story::chart::{self, Chart, Lane, Mark, Moment},
    widgets::{Group, Section, Text, when},
};
use roundtable_text::t;

use super::{argument, turn_title};
use crate::{
    Now, art,
    ending::{self, deeds},
    talk,
};

/// How many lines of talk the story lists.
const MOST_TALK: usize = 300;

pub fn view(replay: &Replay<Camelot>, watch: Callback<usize>) -> AnyView {
    let now = replay.snapshot(replay.play.table_view());
    let Some(finale) = &now.table.finale else {
        return ().into_any();
    };
    let standings = standings(replay);
    let moments = moments(&now, finale, standings[0].len());
    let unmasked = unmasking(&now.table.log);
    let argument = argument::view(&now, finale, &standings, &moments, unmasked, watch);
    let [white, black, engines] = standings;
    // One scale for both colours of sword, so that the lead can be seen.
    let swords = white
        .iter()
        .chain(&black)
        .fold(BLACK_SWORD_LIMIT, |top, &count| top.max(count));
    let lane = |class, emblem, title, note, values, top| Lane {
        class,
        emblem: art::icon(emblem),
        title,
        note,
        values,
        top,
    };
    let lanes = vec![
        lane(
            "good",
            "sword",
            t!(review_white),
            String::new(),
            white,
            swords,
        ),
        lane(
            "evil",
            "sword",
            t!(review_black),
            t!(review_limit, limit = BLACK_SWORD_LIMIT),
            black,
            swords,
        ),
        lane(
            "",
            "engine",
            t!(review_engines),
            t!(review_limit, limit = ENGINE_LIMIT),
            engines,
            ENGINE_LIMIT,
        ),
    ];
    let marks = marks(&now, finale);
    let keys = ["deed", "deed telling", "unmasking"].map(|class| {
        let is_used = marks.iter().any(|mark| mark.class == class);
        let kind = class.rsplit(' ').next().unwrap_or(class);
        when(is_used, || {
            chart::key(class, t!(review_key_traitor, kind = kind))
        })
    });
    let keys = Vec::from_iter(keys.into_iter().flatten());
    let chart = Chart {
        class: "by-turn",
        lanes,
        marks,
        moments,
        reading: |count| count.to_string(),
    }
    .view(watch);
    let said = talk::lines(&now, 0..now.table.talk.len().min(MOST_TALK));
    let said = when(
        !said.is_empty(),
        || view! { <Section title=t!(talk_heard)>{said}</Section> },
    );
    let (deeds, players) = (deeds::section(&now, finale), ending::players(&now, finale));
    view! {
        {ending::verdict(&now, finale)}
        <Group class="columns">
            <Section title=t!(review_fortunes)>
                <Text class="note" text=t!(review_fortunes_note) />
                <Group class="legend">{keys}</Group>
                {chart}
            </Section>
            {argument}
        </Group>
        <Group class="columns">{players}{deeds}{said}</Group>
    }
    .into_any()
}

/// White swords, black swords and engines at the end of each turn, from the opening on.
fn standings(replay: &Replay<Camelot>) -> [Vec<usize>; 3] {
    let mut lanes = [vec![0], vec![0], vec![0]];
    let record = replay.play.record();
    let Ok(mut state) = Camelot::start(record.players.len(), &record.setup) else {
        return lanes;
    };
    let (mut applied, mut turn) = (0, 0);
    for step in &replay.steps {
        for event in &record.events[applied..step.events] {
            _ = state.apply(event);
        }
        applied = step.events;
        let table = state.table_view();
        let is_turn = |entry: &&Entry| matches!(entry, Entry::Turn { .. });
        turn += table.log[step.log.clone()].iter().filter(is_turn).count();
        let board = table.board;
        for (lane, value) in
            lanes
                .iter_mut()
                .zip([board.white_swords, board.black_swords, board.engines])
        {
            lane.resize(turn + 1, lane[lane.len() - 1]);
            lane[turn] = value;
        }
    }
    lanes
}

fn moments(now: &Now, finale: &Finale, count: usize) -> Vec<Moment> {
    let log = &now.table.log;
    let mut starts = (0..log.len()).filter(|&at| matches!(log[at], Entry::Turn { .. }));
    let unmasked = unmasking(log);
    let moment = |turn: usize| {
        let entry = (turn > 0).then(|| starts.next()).flatten();
        let traitor = finale
            .traitor
            .map(|seat| now.names.of(seat))
            .unwrap_or_default();
        let mut lines = Vec::new();
        for &(_, deed) in finale.deeds.iter().filter(|&&(at, _)| at == turn) {
            lines.push(t!(
                review_deed,
                name = &traitor,
                deed = &deeds::describe(&now.names, deed).1
            ));
        }
        lines.dedup();
        lines.extend((unmasked == Some(turn)).then(|| t!(review_unmasked, name = &traitor)));
        Moment {
            title: turn_title(&log[..entry.map_or(0, |entry| entry + 1)], &now.names),
            text: lines.join("\n"),
            entry,
        }
    };
    (0..count).map(moment).collect()
}

fn marks(now: &Now, finale: &Finale) -> Vec<Mark> {
    let mark = |moment, class| Mark {
        moment,
        class,
        face: String::new(),
    };
    let mut marks = Vec::new();
    for turn in finale.deeds.chunk_by(|one, other| one.0 == other.0) {
        let is_telling = turn.iter().any(|&(_, deed)| deeds::is_telling(deed));
        marks.push(mark(
            turn[0].0,
            if is_telling { "deed telling" } else { "deed" },
        ));
    }
    marks.extend(unmasking(&now.table.log).map(|turn| mark(turn, "unmasking")));
    marks
}

/// The turn in which the Traitor was unmasked.
fn unmasking(log: &[Entry]) -> Option<usize> {
    let at = log.iter().position(|entry| {
        matches!(
            entry,
            Entry::Unmasked { .. }
                | Entry::Accused {
                    loyalty: Loyalty::Traitor,
                    ..
                }
        )
    })?;
    Some(
        log[..at]
            .iter()
            .filter(|entry| matches!(entry, Entry::Turn { .. }))
            .count(),
    )
}

#[cfg(test)]
mod tests {
    use roundtable_rules::Play;

    use super::*;
    use roundtable_flow::names::Names;

    #[test]
    fn the_chart_has_every_turn_and_ends_on_the_final_board() {
        let text =
            include_str!("../../../../tests/fixtures/format-1/records/camelot-hidden-traitor.json");
        let replay = Replay::new(Play::<Camelot>::from_json(text).unwrap(), Names::default());
        let (lanes, board) = (standings(&replay), replay.play.table_view().board);
        assert_eq!(lanes.each_ref().map(Vec::len), [board.turn.number + 1; 3]);
        assert_eq!(
            lanes.each_ref().map(|lane| lane[board.turn.number]),
            [board.white_swords, board.black_swords, board.engines]
        );
        assert!(lanes[1].is_sorted(), "black swords are never taken away");
    }
}

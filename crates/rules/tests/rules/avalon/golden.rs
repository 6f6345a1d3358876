//! Whole games, told from the views. Review a change to the snapshots as a change to the rules.

use roundtable_rules::{
    Play, Seats,
    avalon::{Avalon, Entry, Event, Finale, PhaseView, Rule, TableView},
};

use super::notation::{FIVE, Table, look, shoot, track};

pub fn tell(table: &Table) -> String {
    let record = table.0.record();
    let mut play = Play::<Avalon>::start(record.players.clone(), record.setup.clone()).unwrap();
    let mut lines = Vec::new();
    for event in &record.events {
        let before = play.table_view();
        play.apply(event.clone()).unwrap();
        let view = play.table_view();
        if let Event::Deal { .. } = event {
            lines.extend(tell_night(&play));
        }
        let news = &view.log[before.log.len()..];
        lines.extend(news.iter().map(tell_entry));
        if view.quests != before.quests || view.leader != before.leader || play.outcome().is_some()
        {
            lines.push(tell_phase(&view));
        }
    }
    lines.join("\n")
}

fn tell_night(play: &Play<Avalon>) -> Vec<String> {
    let tell_seat = |seat| {
        let view = play.seat_view(seat).unwrap();
        let dagger = if view.holds_dagger {
            ", with the dagger"
        } else {
            ""
        };
        let mut line = format!("{seat} is {}{dagger}", view.role.unwrap());
        for seen in view.sightings {
            line += &format!(", and sees {:?} as {:?}", seen.seats, seen.among);
        }
        line
    };
    play.table_view().seats().iter().map(tell_seat).collect()
}

fn tell_entry(entry: &Entry) -> String {
    match entry {
        Entry::Proposal(p) => format!(
            "  team {:?}, backed by {:?}: {:?}",
            p.team, p.approvals, p.verdict
        ),
        Entry::Quest(report) => format!("  cards {:?}: {:?}", report.cards(), report.result),
        Entry::QuestForfeited { quest } => format!("  quest {} is forfeited", quest + 1),
        Entry::Look { seat } => format!("  {seat} looks again"),
        other => format!("  {other:?}"),
    }
}

fn tell_phase(view: &TableView) -> String {
    let phase = match &view.phase {
        PhaseView::Over(finale) => tell_finale(finale),
        PhaseView::Assassination { unmasked } => format!("the shot, with {unmasked:?} unmasked"),
        PhaseView::Prompt(prompt) => format!("{prompt:?}"),
        _ => format!(
            "quest {}, try {}: {} picks {}",
            view.quest + 1,
            view.rejections + 1,
            view.leader.unwrap(),
            view.current_quest().team_size,
        ),
    };
    format!("[{:-<5}] {phase}", track(view))
}

fn tell_finale(finale: &Finale) -> String {
    let mut text = format!("{:?} wins: {:?}", finale.ending.winner(), finale.ending);
    if let Some((assassin, target)) = finale.assassin.zip(finale.target) {
        text += &format!(
            "\n  {assassin} named {target}, {}",
            finale.roles[target.index()]
        );
    }
    for cards in finale.played.chunk_by(|a, b| a.quest == b.quest) {
        let fails = cards.iter().filter(|played| played.card.id() == "fail");
        let seats: Seats = fails.map(|played| played.seat).collect();
        text += &format!("\n  quest {}: Fail from {seats:?}", cards[0].quest + 1);
    }
    for found in &finale.findings {
        text += &format!(
            "\n  {} saw {:?} of {}",
            found.viewer, found.fact, found.subject
        );
    }
    text
}

#[test]
#[rustfmt::skip]
fn five_players_go_the_distance() {
    let table = Table::new(FIVE)
        .propose("03").vote("yyyyy").play("0s 3s")
        .propose("013").vote("nyyyy").play("0s 1s 3f")
        .propose("24").vote("nnyny")
        .then(look(1))
        .propose("34").vote("nnyyy").play("3f 4f")
        .propose("024").vote("nnnyy")
        .propose("012").vote("yyynn").play("0s 1s 2s")
        .propose("012").vote("yyynn").play("2s 1s 0s")
        .then(shoot(4, 0));
    insta::assert_snapshot!(tell(&table));
}

#[test]
#[rustfmt::skip]
fn ten_players_survive_a_lone_fail_on_the_fourth_quest() {
    let roles = "servant mordred merlin servant morgana percival servant oberon servant minion";
    let table = Table::with(roles, &[Rule::UnmaskEvil])
        .propose("017").vote("yyyyynnnnn")
        .propose("023").vote("yyyyyynnnn").play("0s 2s 3s")
        .propose("0237").vote("ynyynyyyyn").play("0s 2s 3s 7f")
        .propose("0235").vote("ynyynyynyn").play("0s 2s 3s 5s")
        .propose("02345").vote("yyyyyyynnn").play("0s 2s 3s 4f 5s")
        .then(shoot(1, 5));
    insta::assert_snapshot!(tell(&table));
}

#[test]
#[rustfmt::skip]
fn a_table_without_merlin_argues_a_quest_away() {
    let table = Table::with("servant minion servant servant oberon servant", &[Rule::FiveRejectionsFailQuest])
        .reject(5)
        .propose("025").vote("ynyyny").play("0s 2s 5s")
        .propose("0125").vote("yyynyy").play("0s 1f 2s 5s")
        .propose("145").vote("nynyyy").play("1s 4f 5s");
    insta::assert_snapshot!(tell(&table));
}

//! Avalon from prepared positions: covers, undo, what is told, and people who leave.

use roundtable_flow::{
    Input::{self as Any, EndLook, Leave, Look, Redeal, Return, StayAway, Undo},
    Interlude, Refused,
    avalon::{Choice, Input::*, Notice, Pick, Stage},
};
use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, Card, Entry, Event, PhaseView, Plot, Refusal},
};
use serde_json::{Value, json};

use crate::device::Device;

type Table = Device<Avalon>;

const ANA: Seat = Seat(0);
const BEN: Seat = Seat(1);
const DEV: Seat = Seat(3);
const ELI: Seat = Seat(4);

fn seats(digits: &str) -> Seats {
    digits.bytes().map(|digit| Seat(digit - b'0')).collect()
}

/// Ana leads. Dev is Morgana, and Eli the Assassin.
fn save(with: &[&str], computers: &str, events: &[Value]) -> Value {
    let roles = ["merlin", "percival", "servant", "morgana", "assassin"];
    let deal = [json!({"deal": {"roles": roles, "leader": 0}})];
    json!({
        "format": 1, "game": "avalon", "players": ["Ana", "Ben", "Cho", "Dev", "Eli"],
        "setup": {"roles": roles, "with": with},
        "events": ([&deal, events].concat()),
        "computers": seats(computers),
        "progress": {"told": 99, "briefed": [0, 1, 2, 3, 4], "night_done": true},
    })
}

fn table(with: &[&str], computers: &str, events: &[Value]) -> Table {
    Device::with_save(save(with, computers, events))
}

fn dealing(narrated: bool, computers: &str) -> Table {
    let mut save = save(&[], computers, &[]);
    save["progress"] = json!({"told": 0, "narrated": narrated, "wants_narrator": narrated});
    Device::with_save(save)
}

fn round(leader: usize, team: &str, approve: bool) -> Vec<Value> {
    let votes = (0..5).map(|seat| json!({"vote": {"seat": seat, "approve": approve}}));
    [json!({"propose": {"seat": leader, "team": seats(team)}})]
        .into_iter()
        .chain(votes)
        .collect()
}

fn quest(leader: usize, team: &str) -> Vec<Value> {
    let cards = seats(team)
        .iter()
        .map(|seat| json!({"play": {"seat": seat, "card": "success"}}));
    round(leader, team, true).into_iter().chain(cards).collect()
}

fn three_quests() -> Vec<Value> {
    [quest(0, "01"), quest(1, "012"), quest(2, "01")].concat()
}

fn given(card: &str, target: Seat) -> Vec<Value> {
    vec![
        json!({"plots": {"cards": [card]}}),
        json!({"give": {"seat": 0, "card": card, "target": target}}),
    ]
}

fn moves(events: &[Value]) -> Value {
    events.iter().map(|event| json!([event, null])).collect()
}

impl Table {
    fn propose(&mut self, team: &str) -> &mut Self {
        for seat in seats(team).iter() {
            self.tap(Tap(seat));
        }
        self.tap(Confirm)
    }

    fn show_hands(&mut self, approvals: &str) -> &mut Self {
        self.tap(CallVote { secret: false })
            .tap(GoOn)
            .tap(Votes(seats(approvals)))
    }

    fn look(&mut self, seat: Seat) -> &mut Self {
        self.tap(Look(seat)).peek();
        self.tap(EndLook)
    }

    fn pick(&self) -> Pick {
        match self.now().stage {
            Stage::Pick(pick) => pick,
            other => panic!("{other:?}"),
        }
    }

    fn news(&self) -> Vec<Entry> {
        let now = self.now();
        now.table.log[now.news].into()
    }
}

#[test]
fn whoever_is_left_alone_by_a_leaver_still_gets_a_cover() {
    let mut table = dealing(false, "234");
    let now = table.tap(Leave(ANA)).now();
    assert_eq!(
        (now.cover(), now.needs_covers(), now.open),
        (Some(BEN), true, None)
    );
    assert!(!dealing(false, "1234").now().needs_covers());
}

#[test]
fn an_abandoned_opening_is_saved_and_stays_until_its_owner_acts() {
    let mut table = dealing(false, "");
    let moment = table.choose(Choice::Seen).now().moment;
    table.session.open(moment).unwrap();
    let mut table = table.reloaded();
    assert_eq!(
        (table.now().cover(), table.now().opened),
        (Some(BEN), BEN.into())
    );
    assert_eq!(table.look(ANA).now().opened, BEN.into());
    assert_eq!(table.choose(Choice::Seen).now().opened, Seats::NONE);
}

#[test]
fn a_good_players_fail_is_replaced_only_as_it_is_played() {
    let mut table = table(&[], "", &round(0, "03", true));
    table
        .tap(GoOn)
        .choose(Choice::Card(Card::Fail))
        .choose(Choice::Card(Card::Fail));
    let cards: Vec<Value> = table.events()[7..]
        .iter()
        .map(|event| event["play"]["card"].clone())
        .collect();
    assert_eq!(cards, ["success", "fail"]);
}

#[test]
fn the_table_sees_no_card_result_or_role_before_it_is_turned() {
    let mut table = Table::with_save(include_str!(
        "../../../../tests/fixtures/format-1/saves/avalon-last-cards-down.json"
    ));
    let cards = |table: &Table| match table.now().stage {
        Stage::Reveal(reveal) => (
            reveal.cards.iter().flatten().count(),
            reveal.report.is_some(),
        ),
        other => panic!("{other:?}"),
    };
    assert_eq!(cards(&table), (0, false));
    assert_eq!(cards(&table.tap(Turn(1)).reloaded()), (1, false));
    assert!(!table.offers(GoOn) && !table.offers(Look(ANA)) && !table.offers(Undo));
    assert_eq!(cards(&table.tap(Turn(3)).reloaded()), (2, true));
    assert!(matches!(
        table.now().table.phase,
        PhaseView::Questing { .. }
    ));
    assert_eq!(table.session.finished_record(), None);
    assert_eq!(table.tap(GoOn).now().stage, Stage::Ending);
    assert!(table.session.finished_record().is_some());
}

#[test]
fn undo_says_what_it_took_back_and_outlasts_a_look() {
    let mut table = table(&[], "", &[]);
    table.propose("01").show_hands("012").look(DEV).tap(Undo);
    assert!(matches!(
        (table.now().stage, table.now().undone),
        (Stage::Count { .. }, Some(Event::Vote { .. }))
    ));
    assert_eq!(table.now().table.log, [Entry::Look { seat: DEV }]);
    assert_eq!(table.tap(Undo).pick().tapped, seats("01"));
    assert!(!table.offers(Undo));
    assert_eq!(table.tap(Confirm).now().undone, None);
}

#[test]
fn a_doubled_undo_is_one() {
    let mut table = table(&[], "", &[]);
    let moment = table.propose("01").show_hands("012").now().moment;
    table.tap(Undo);
    assert_eq!(table.session.send(moment, Undo), Err(Refused::Late));
    let (voters, rejecting) = (seats("01234"), seats("34"));
    assert_eq!(table.now().stage, Stage::Count { voters, rejecting });
}

#[test]
fn undo_stops_at_a_quest_card() {
    let mut table = table(&[], "", &round(0, "01", true));
    assert!(table.tap(GoOn).offers(Undo));
    assert!(!table.choose(Choice::Card(Card::Success)).offers(Undo));
}

#[test]
fn undo_takes_back_a_team_on_which_a_computer_voted_openly() {
    let mut table = table(&["plot"], "4", &given("charge", ELI));
    table.propose("01").let_computers_move().tap(Undo);
    assert_eq!(table.now().table.phase, PhaseView::Proposing);
}

#[test]
fn a_show_of_hands_is_mended_after_computers_vote_but_not_the_team() {
    let mut table = table(&[], "34", &[]);
    table
        .propose("01")
        .show_hands("012")
        .let_computers_move()
        .tap(Undo);
    assert!(matches!(table.now().stage, Stage::Count { .. }));
    assert!(!table.offers(Undo));
}

#[test]
fn one_person_cannot_vote_again_after_reading_the_computers() {
    let mut table = table(&[], "1234", &[]);
    table
        .propose("01")
        .tap(Votes(ANA.into()))
        .let_computers_move();
    assert!(matches!(table.news()[..], [Entry::Proposal(_)]));
    assert!(!table.offers(Undo));
}

#[test]
fn a_ballot_is_called_off_until_its_last_vote_is_in() {
    let mut table = table(&[], "", &[]);
    table
        .propose("01")
        .tap(CallVote { secret: true })
        .choose(Choice::Vote { approve: false });
    let mut table = table.reloaded();
    let now = table.tap(Undo).now();
    assert_eq!(
        (now.stage, now.progress.notice, now.undone),
        (Stage::CallVote, Some(Notice::BallotCalledOff), None)
    );
    assert_eq!(table.events().len(), 2);
    assert!(table.offers(Undo), "the wrong team can then be taken back");

    table.tap(CallVote { secret: true });
    for _ in 0..5 {
        table.choose(Choice::Vote { approve: true });
    }
    assert!(!table.offers(Undo));
}

#[test]
fn a_tally_waits_for_a_tap_before_a_computer_passes_and_can_then_be_undone() {
    let mut table = table(&["plot"], "4", &given("king-returns", ELI));
    table.propose("01").show_hands("0123").let_computers_move();
    assert!(matches!(table.news()[..], [Entry::Proposal(_)]));
    assert!(table.question().is_none_or(|question| question.is_talk()));
    table.tap(GoOn).hear(moves(&[json!({"pass": {"seat": 4}})]));
    assert_eq!(
        table.now().progress.remarks[0].kept,
        Some(Plot::KingReturns)
    );
    assert!(matches!(table.tap(Undo).now().stage, Stage::Count { .. }));
}

#[test]
fn a_computers_card_that_ends_the_game_is_announced_first() {
    let rejections = (0..4).flat_map(|leader| round(leader, "01", false));
    let events: Vec<Value> = given("king-returns", ELI)
        .into_iter()
        .chain(rejections)
        .chain(round(4, "01", true))
        .collect();
    let mut table = table(&["plot"], "4", &events);
    table.hear(moves(&[
        json!({"use": {"seat": 4, "card": "king-returns"}}),
    ]));
    assert!(matches!(
        table.now().stage,
        Stage::Announcement(Entry::PlotUsed { seat: ELI, .. })
    ));
    assert_eq!(table.tap(GoOn).now().stage, Stage::Ending);
}

#[test]
fn a_computer_with_the_first_claim_decides_before_a_person_is_asked() {
    let roles = [
        "merlin", "servant", "servant", "servant", "assassin", "minion", "minion",
    ];
    let give = |target| json!({"give": {"seat": 0, "card": "king-returns", "target": target}});
    let mut save = save(&["plot"], "1", &[]);
    save["players"] = json!(["A", "B", "C", "D", "E", "F", "G"]);
    save["setup"]["roles"] = json!(roles);
    save["progress"]["briefed"] = json!(Seats::all(7));
    save["events"] = json!([{"deal": {"roles": roles, "leader": 0}}, {"plots": {"cards": ["king-returns", "king-returns"]}}, give(1), give(2)]);
    let mut table = Table::with_save(save);
    table
        .propose("01")
        .show_hands("023456")
        .let_computers_move()
        .tap(GoOn);
    assert_eq!(
        table.now().stage,
        Stage::Computers {
            seats: BEN.into(),
            waits: false
        }
    );
    table.hear(moves(&[json!({"pass": {"seat": 1}})]));
    assert_eq!(table.reloaded().pick().ways.len(), 1);
    assert_eq!(table.tap(Decline).now().stage, Stage::Approved);
}

#[test]
fn a_report_is_heard_before_it_can_be_passed_and_a_gone_players_finding_is_replaced() {
    let mut table = table(&["lady"], "", &[quest(0, "01"), quest(1, "012")].concat());
    assert_eq!(
        table.tap(Tap(ANA)).tap(Confirm).now().stage,
        Stage::Finding(ELI)
    );
    assert!(matches!(
        table.tap(Leave(ELI)).now().stage,
        Stage::Report { seat: ELI, .. }
    ));
    assert!(!table.offers(GoOn));
    assert!(
        table
            .let_computers_move()
            .reloaded()
            .now()
            .progress
            .draft
            .report
            .is_some()
    );
    assert!(table.offers(GoOn));
}

#[test]
fn at_the_shot_roles_can_be_checked_and_known_evil_is_not_offered() {
    assert_eq!(
        table(&[], "", &three_quests()).look(ELI).pick().among,
        seats("01234")
    );
    assert_eq!(
        table(&["unmask-evil"], "", &three_quests()).pick().among,
        seats("012")
    );
}

#[test]
fn a_shot_at_oneself_gives_its_reason_and_leaves_no_mark() {
    let mut table = table(&[], "", &three_quests());
    let moment = table.tap(Tap(ELI)).now().moment;
    assert_eq!(
        table.session.send(moment, Any::Game(Confirm)),
        Err(Refused::Rules(Refusal::OwnTarget))
    );
    assert_eq!(table.pick().tapped, Seats::NONE);
}

#[test]
fn a_reload_keeps_half_a_team_half_a_count_and_the_timer() {
    let mut table = table(&[], "", &[]);
    let mut table = table.tap(StartTimer(7)).tap(Tap(DEV)).reloaded();
    assert_eq!(
        (table.pick().tapped, table.now().progress.timer_started),
        (DEV.into(), Some(7))
    );
    let mut table = table
        .propose("0")
        .tap(CallVote { secret: false })
        .tap(GoOn)
        .tap(Tap(BEN))
        .reloaded();
    assert_eq!(
        table.now().stage,
        Stage::Count {
            voters: seats("01234"),
            rejecting: BEN.into()
        }
    );
    assert_eq!(
        table.tap(Votes(BEN.into())).now().progress.timer_started,
        None
    );
}

#[test]
fn a_leaver_restarts_a_narrated_deal_with_a_reason_and_is_asked_after_at_the_next() {
    let mut table = dealing(true, "");
    let now = table.choose(Choice::Seen).tap(Leave(DEV)).now();
    assert_eq!(
        (now.stage, now.progress.notice),
        (Stage::Deal(ANA), Some(Notice::NightOnCards))
    );
    assert!(
        matches!(now.seat_changes[..], [change] if change.seat == DEV && change.has_left && !change.is_told)
    );

    assert_eq!(
        table.tap(Redeal).now().interlude,
        Some(Interlude::Absent(DEV))
    );
    assert!(!table.tap(StayAway).now().progress.narrated);
    let now = table.tap(Redeal).tap(Return(DEV)).now();
    assert_eq!(
        (now.interlude, now.computers, now.progress.narrated),
        (None, Seats::NONE, true)
    );
}

#[test]
fn someone_who_left_before_their_card_sees_it_on_coming_back() {
    let mut table = dealing(false, "");
    table.tap(Leave(ELI));
    for _ in 0..4 {
        table.choose(Choice::Seen);
    }
    assert_eq!(
        table.propose("01").tap(Return(ELI)).now().stage,
        Stage::Deal(ELI)
    );
    assert_eq!(table.choose(Choice::Seen).now().stage, Stage::CallVote);
}

#[test]
fn a_tab_that_slept_through_anothers_move_takes_it_up_and_drops_its_own() {
    let mut first = table(&[], "", &[]);
    first.reloaded().propose("01");
    assert_eq!(
        first.session.send(first.now().moment, Any::Game(Tap(DEV))),
        Err(Refused::Late)
    );
    assert_eq!(first.now().interlude, Some(Interlude::Elsewhere));
    assert_eq!(first.tap(Any::ContinueHere).now().stage, Stage::CallVote);
}

/// The card, the forfeit and the Revealer's unmasking all follow from one event.
#[test]
fn a_forfeited_quest_is_on_the_track_as_soon_as_it_is_told() {
    let rejected = |leaders: &[usize], team| {
        leaders
            .iter()
            .flat_map(|&leader| round(leader, team, false))
            .collect::<Vec<_>>()
    };
    let next_card = [
        json!({"plots": {"cards": ["ambush"]}}),
        json!({"give": {"seat": 0, "card": "ambush", "target": 2}}),
    ];
    let events = [
        given("king-returns", DEV),
        rejected(&[0, 1, 2, 3, 4], "01"),
        next_card.into(),
        rejected(&[0, 1, 2, 3], "012"),
        round(4, "012", true),
    ];
    let save = save(
        &["plot", "five-rejections-fail-quest"],
        "3",
        &events.concat(),
    );
    let mut table = Table::with_save(save.to_string().replace("morgana", "revealer"));
    table.hear(json!([[{"use": {"seat": 3, "card": "king-returns"}}, null]]));
    let second = |table: &Table| table.now().table.quests[1].result;
    assert_eq!(second(&table), None);
    table.tap(GoOn);
    assert_eq!(
        table.now().stage,
        Stage::Announcement(Entry::Revealed { seat: DEV })
    );
    assert_eq!(second(&table), Some(Card::Fail));
}

#[test]
fn anonymous_votes_go_by_ballot_and_stay_nameless_while_the_last_cards_turn() {
    let mut table = table(&["anonymous-votes"], "", &[]);
    table.tap(Tap(ANA)).tap(Tap(BEN));
    assert!(!table.offers(CallVote { secret: false }) && table.offers(CallVote { secret: true }));

    let failed = |leader, team| {
        let mut events = quest(leader, team);
        events.last_mut().unwrap()["play"]["card"] = json!("fail");
        events
    };
    let mut save = save(
        &["anonymous-votes"],
        "",
        &[failed(0, "03"), failed(1, "013"), failed(2, "03")].concat(),
    );
    save["progress"]["told"] = json!(5);
    let mut table = Table::with_save(save);
    let named = |table: &Table| matches!(table.now().table.log[0], Entry::Proposal(team) if !team.approvals.is_empty());
    assert!(!named(table.tap(Turn(3))));
    assert!(named(table.tap(GoOn)));
}

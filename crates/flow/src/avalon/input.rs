//! What people enter in a game of Avalon, in the open and behind a cover.

use roundtable_rules::{
    Awaiting, Game, Seat, Seats, Side,
    avalon::{Avalon, Card, Entry, Event, PhaseView, Prompt, Refusal, Rule, TableView, Words},
};

use super::{Draft, Hour, Progress, Stage, talk};
use crate::{Refused, Snapshot, save::Save};

/// Entered in the open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Picks a seat or unpicks it, or turns its thumb over.
    Tap(Seat),
    /// Picks the members of the last team that was proposed.
    LastTeam,
    /// Turns every thumb over.
    TurnAll,
    /// An index into [`Pick::ways`](super::Pick::ways).
    Way(usize),
    /// Makes the move that has been picked.
    Confirm,
    /// Lets a Plot card, or Excalibur, go unused.
    Decline,
    /// An index into the quest track.
    ChooseQuest(usize),
    /// Starts the secret ballot, or the count to a show of hands. Where nothing comes between a
    /// proposal and its vote, this also proposes the team that has been picked.
    CallVote { secret: bool },
    /// The votes of all the people who are due. These approve.
    Votes(Seats),
    /// Turns quest cards until this many are up.
    Turn(usize),
    /// Moves on from a screen that asks nothing.
    GoOn,
    /// The narrator has reached this point.
    Hour(Hour),
    /// Deals again without the narrator: each card shows what its role knows.
    NightOnCards,
    /// Starts the discussion timer at this time, in milliseconds since 1970.
    StartTimer(u64),
    /// The person in this seat says something.
    Say(Seat, Words),
}

/// Entered behind a cover. Everyone is offered the same, and what a role may not pick is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The role or the finding has been seen.
    Seen,
    Vote {
        approve: bool,
    },
    Card(Card),
    Side(Side),
}

impl From<Input> for crate::Input<Avalon> {
    fn from(input: Input) -> Self {
        Self::Game(input)
    }
}

pub(super) fn offers(now: &Snapshot<Avalon>, input: Input) -> bool {
    let draft = &now.progress.draft;
    match (&now.stage, input) {
        (_, Input::Say(seat, words)) => talk::offers(now, seat, words),
        (_, Input::CallVote { secret: false }) if now.table.lineup.plays(Rule::AnonymousVotes) => {
            false
        }
        (Stage::Pick(pick), Input::Tap(seat)) => pick.among.contains(seat),
        (Stage::Pick(pick), Input::Way(index)) => {
            pick.ways.get(index).is_some_and(|&way| way != pick.way)
        }
        (Stage::Pick(pick), Input::Confirm) => pick.is_complete(),
        (Stage::Pick(pick), Input::LastTeam) => {
            pick.tapped.is_empty() && last_team(&now.table).is_some()
        }
        (Stage::Pick(pick), Input::CallVote { .. }) => pick.is_complete() && votes_at_once(now),
        (Stage::Pick(pick), Input::Decline) => pick.can_decline,
        (Stage::ChooseQuest(open), Input::ChooseQuest(quest)) => open.contains(&quest),
        (Stage::Count { voters, .. }, Input::Tap(seat)) => voters.contains(seat),
        (
            Stage::Count { voters, .. } | Stage::OpenVote(voters) | Stage::SoloVote(voters),
            Input::Votes(approvals),
        ) => approvals.except(*voters).is_empty(),
        (Stage::Reveal(reveal), Input::Turn(count)) => {
            count > draft.turned && count <= reveal.cards.len() + 1
        }
        (Stage::Reveal(reveal), Input::GoOn) => reveal.report.is_some(),
        (Stage::Report { .. }, Input::GoOn) => draft.has_reported,
        (Stage::Computers { waits, .. }, Input::GoOn) => *waits,
        (Stage::Night, Input::Hour(hour)) => hour != now.progress.hour,
        (Stage::CallVote, Input::CallVote { .. })
        | (Stage::Count { .. }, Input::TurnAll)
        | (Stage::Night, Input::NightOnCards)
        | (
            Stage::Night | Stage::Countdown | Stage::Approved | Stage::Announcement(_),
            Input::GoOn,
        ) => true,
        (stage, Input::StartTimer(time)) => {
            *stage != Stage::Ending && now.progress.timer_started != Some(time)
        }
        _ => false,
    }
}

/// The team that a new proposal can start from.
fn last_team(table: &TableView) -> Option<Seats> {
    let team = table.log.iter().rev().find_map(|entry| match entry {
        Entry::Proposal(proposal) => Some(proposal.team),
        _ => None,
    });
    team.filter(|_| table.phase == PhaseView::Proposing)
}

/// Whether the team that is being picked goes straight to a vote of people alone.
pub fn votes_at_once(now: &Snapshot<Avalon>) -> bool {
    let table = &now.table;
    let is_unopposed = table.last_proposal && table.lineup.plays(Rule::FifthTeamGoes);
    table.phase == PhaseView::Proposing
        && now.computers.is_empty()
        && table.tokens.open_voters.is_empty()
        && !table.lineup.plays(Rule::Excalibur)
        && !is_unopposed
}

pub(super) fn take(
    save: &mut Save<Avalon>,
    now: &Snapshot<Avalon>,
    input: Input,
) -> Result<(), Refusal> {
    let is_edit = <Avalon as crate::GameFlow>::is_edit(&input);
    // These screens show no news, so they leave it for the next.
    if !is_edit && !matches!(now.stage, Stage::Night | Stage::Countdown) {
        mark_read(save, now);
    }
    // This fills in whose shot it is, which the table must not be told.
    let seat = match save.play.state().awaiting() {
        Awaiting::Seats(seats) => seats.iter().next().unwrap_or(Seat(0)),
        Awaiting::Chance | Awaiting::Nothing => Seat(0),
    };
    let progress = &mut save.progress;
    match (input, &now.stage) {
        (
            Input::Tap(tapped),
            Stage::Pick(super::Pick { tapped: shown, .. })
            | Stage::Count {
                rejecting: shown, ..
            },
        ) => {
            progress
                .draft
                .tapped
                .retain(|&seat| shown.contains(seat) && seat != tapped);
            progress
                .draft
                .tapped
                .extend((!shown.contains(tapped)).then_some(tapped));
        }
        (Input::LastTeam, _) => {
            progress.draft.tapped = last_team(&now.table).unwrap_or_default().iter().collect();
        }
        (Input::TurnAll, &Stage::Count { voters, rejecting }) => {
            progress.draft.tapped = voters.except(rejecting).iter().collect();
        }
        (Input::Say(seat, words), _) => save.play.apply(talk::event(seat, words))?,
        (Input::Way(index), _) => progress.draft.way = index,
        (Input::Turn(count), _) => progress.draft.turned = count,
        (Input::Hour(hour), _) => progress.hour = hour,
        (Input::StartTimer(time), _) => progress.timer_started = Some(time),
        (Input::NightOnCards, _) => {
            *progress = Progress {
                tips: progress.tips,
                ..Progress::default()
            }
        }
        (Input::CallVote { secret }, stage) => {
            if let Stage::Pick(pick) = stage {
                play(save, pick.event(&now.table.phase, seat))?;
            }
            (save.progress.passing, save.progress.draft.counted_down) = (secret, !secret);
        }
        (Input::GoOn, Stage::Approved) => progress.passing = true,
        (Input::GoOn, Stage::Countdown) => progress.draft.hands_up = true,
        (Input::GoOn, Stage::Night) => progress.night_done = true,
        (Input::GoOn, Stage::Computers { .. }) => progress.draft.released = true,
        (Input::GoOn, _) => pass_stop(save, now),
        (Input::ChooseQuest(quest), _) => play(save, [Event::ChooseQuest { seat, quest }])?,
        (Input::Confirm, Stage::Pick(pick)) => play(save, pick.event(&now.table.phase, seat))?,
        (Input::Decline, _) => decline(save, now, seat)?,
        (
            Input::Votes(approvals),
            Stage::Count { voters, .. } | Stage::OpenVote(voters) | Stage::SoloVote(voters),
        ) => {
            let vote = |seat| Event::Vote {
                seat,
                approve: approvals.contains(seat),
            };
            play(save, voters.iter().map(vote))?;
        }
        (Input::Tap(_) | Input::TurnAll | Input::Confirm | Input::Votes(_), _) => {}
    }
    Ok(())
}

/// A pass speaks for every claimant, so computers among them have their say first.
fn decline(save: &mut Save<Avalon>, now: &Snapshot<Avalon>, seat: Seat) -> Result<(), Refusal> {
    let PhaseView::Prompt(Prompt::Offer { claims, .. }) = &now.table.phase else {
        return play(save, [Event::Excalibur { seat, target: None }]);
    };
    let mut later = claims
        .iter()
        .skip_while(|claim| now.computers.contains(claim.seat));
    let first_person = later.next().map_or(seat, |claim| claim.seat);
    if later.any(|claim| now.computers.contains(claim.seat)) {
        save.progress.draft.declined = true;
        return Ok(());
    }
    play(save, [Event::Pass { seat: first_person }])
}

pub(super) fn choose(
    save: &mut Save<Avalon>,
    now: &Snapshot<Avalon>,
    seat: Seat,
    choice: Choice,
) -> Result<(), Refused<Avalon>> {
    let own = save.play.seat_view(seat).ok_or(Refused::NotOffered)?;
    save.progress.notice = None;
    let event = match (&now.stage, choice) {
        (Stage::Deal(_), Choice::Seen) => {
            save.progress.briefed = save.progress.briefed.with(seat);
            return Ok(());
        }
        (Stage::Finding(_), Choice::Seen) => {
            mark_read(save, now);
            pass_stop(save, now);
            return Ok(());
        }
        (Stage::Ballot(_), Choice::Vote { approve }) => Event::Vote { seat, approve },
        (Stage::QuestCard(_), Choice::Card(card)) if now.table.offered_cards().contains(&card) => {
            Event::Play {
                seat,
                card: own.card_for(card),
            }
        }
        (Stage::ShowSide { .. }, Choice::Side(side)) => Event::Show {
            seat,
            side: own.side_for(side),
        },
        _ => return Err(Refused::NotOffered),
    };
    play(save, [event]).map_err(Refused::Rules)
}

/// A person has acted on this screen, so what it told has been read.
fn mark_read(save: &mut Save<Avalon>, now: &Snapshot<Avalon>) {
    save.clear_notices();
    let progress = &mut save.progress;
    (progress.told, progress.notice) = (now.news.end, None);
    // The reason for a choice stays in sight until the vote is in.
    if now.stage != Stage::CallVote {
        progress.remarks.clear();
    }
}

/// It is sealed, since an undo could take what has been shown out of the log.
fn pass_stop(save: &mut Save<Avalon>, now: &Snapshot<Avalon>) {
    // A quest's entry joins the table's log only now.
    save.progress.told += usize::from(matches!(now.stage, Stage::Reveal(_)));
    save.progress.draft = Draft::default();
    save.seal();
}

/// Makes moves, which ends the step in hand.
pub(super) fn play(
    save: &mut Save<Avalon>,
    events: impl IntoIterator<Item = Event>,
) -> Result<(), Refusal> {
    let logged = save.play.state().log().len();
    for event in events {
        save.play.apply(event)?;
    }
    let ends_talk = |entry: &Entry| matches!(entry, Entry::Proposal(_) | Entry::Quest(_));
    if save.play.state().log()[logged..].iter().any(ends_talk) {
        save.progress.timer_started = None;
    }
    save.progress.draft = Draft::default();
    Ok(())
}

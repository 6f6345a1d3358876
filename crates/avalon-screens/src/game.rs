//! The page on which a game is played: the top bar, and the screen for its stage.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    avalon::{Entry, PhaseView, Prompt},
};
use roundtable_table::{
    clock::Discussion,
    elsewhere::Elsewhere,
    frame::TopBar,
    game_pages::take_up,
    reactive::{memo, side_effect},
    settings::Settings,
    widgets::{fresh, live},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    assassination::Assassination,
    computers,
    ending::Ending,
    menu::Tools,
    modules::{self, charge},
    night::Night,
    propose::Propose,
    quest::{Approved, QuestCard, Reveal},
    role_card::{Deal, SecondLook},
    stage::{Progress, Stage},
    talk::Talk,
    vote::{Ballot, Vote},
};

/// A line for the home screen.
pub fn summary(session: Session) -> String {
    session.snapshot().map_or_else(String::new, |now| {
        let quest = now.progress.quest(&now.table).unwrap_or(now.table.quest);
        t!(
            game_summary,
            count = now.table.lineup.players(),
            quest = quest + 1
        )
    })
}

#[component]
pub fn GamePage() -> AnyView {
    let session = Session::current();
    let Some(now) = take_up(session, crate::SETUP_PAGE) else {
        return ().into_any();
    };
    let stage = memo(move |_| Stage::of(&now.read()));
    Talk::provide();
    let looking = RwSignal::new(None::<Seat>);

    // These outlast a look at a role or an undone proposal, and start afresh after each vote.
    let picked = RwSignal::new(Seats::NONE);
    let discussion = Discussion::new();
    let round = memo(move |_| {
        let settled = now
            .read()
            .table
            .log
            .iter()
            .filter(|entry| matches!(entry, Entry::Proposal(_)))
            .count();
        let talking = matches!(
            stage.get(),
            Stage::Propose
                | Stage::Computers(PhaseView::Proposing | PhaseView::Assassination { .. })
                | Stage::Prompt(Prompt::Arm { .. } | Prompt::Recruit { .. })
                | Stage::OpenVote(_)
                | Stage::Vote
                | Stage::Assassination { .. }
        );
        (session.deals(), settled, talking)
    });
    side_effect(move |_| {
        round.get();
        picked.set(Seats::NONE);
        looking.set(None);
        discussion.restart();
    });

    let bar = live(move || {
        let quest = match stage.get() {
            Stage::Deal(_)
            | Stage::Night
            | Stage::Prompt(Prompt::Recruit { .. })
            | Stage::Assassination { .. }
            | Stage::Computers(
                PhaseView::Assassination { .. } | PhaseView::Prompt(Prompt::Recruit { .. }),
            )
            | Stage::Ending => None,
            _ => now.with(|now| now.progress.quest(&now.table)),
        };
        let title = quest.map_or_else(|| t!(avalon), |quest| t!(quest_title, number = quest + 1));
        view! { <TopBar title><Tools now stage looking /></TopBar> }
    });
    let settings = Settings::current();
    let shown = memo(move |_| {
        (
            (session.deals(), now.read().computers, settings.get().aid),
            stage.get(),
            looking.get(),
            session.moved_elsewhere.get(),
        )
    });
    let screen = fresh(move || {
        let (_, stage, looker, moved_elsewhere) = shown.get();
        let now = now.get_untracked();
        if moved_elsewhere {
            view! { <Elsewhere on_continue=move || session.moved_elsewhere.set(false) /> }
                .into_any()
        } else if let Some(seat) = looker {
            view! { <SecondLook now seat on_done=move || looking.set(None) /> }.into_any()
        } else {
            stage_screen(stage, now, picked, discussion)
        }
    });
    (bar, screen).into_any()
}

fn stage_screen(
    stage: Stage,
    now: Now,
    picked: RwSignal<Seats>,
    discussion: Discussion,
) -> AnyView {
    let session = Session::current();
    match stage {
        Stage::Deal(seat) => view! { <Deal now seat /> }.into_any(),
        Stage::Night => {
            let on_done =
                Callback::new(move |()| session.advance(&|progress| progress.night_done = true));
            let on_cards = Callback::new(move |()| {
                session.advance(&|progress| *progress = Progress::new(false))
            });
            let on_redeal = Callback::new(move |()| session.redeal(Progress::new(true)));
            let on_hour =
                Callback::new(move |hour| session.advance(&|progress| progress.hour = hour));
            let (lineup, hour) = (now.table.lineup.clone(), now.progress.hour);
            view! { <Night lineup on_done on_cards on_redeal hour on_hour>{modules::cleric::notice(&now)}</Night> }.into_any()
        }
        Stage::Propose => view! { <Propose now picked discussion /> }.into_any(),
        Stage::Vote => view! { <Vote now discussion /> }.into_any(),
        Stage::Ballot {
            seat,
            team,
            is_last,
        } => view! { <Ballot now seat team is_last /> }.into_any(),
        Stage::Approved(team) => view! { <Approved now team /> }.into_any(),
        Stage::QuestCard { seat, is_last } => view! { <QuestCard now seat is_last /> }.into_any(),
        Stage::Reveal(report) => view! { <Reveal now report /> }.into_any(),
        Stage::Assassination { unmasked } => {
            view! { <Assassination now unmasked discussion /> }.into_any()
        }
        Stage::Ending => view! { <Ending now /> }.into_any(),
        Stage::Computers(_) => computers::turn(now, discussion),
        Stage::Prompt(prompt) => modules::ask(now, prompt, discussion),
        Stage::Stop(index) => modules::stop(now, index),
        Stage::OpenVote(voters) => charge::open_vote(now, voters, discussion),
    }
}

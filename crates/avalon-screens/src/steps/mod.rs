//! What the round table says and offers at each of its steps, as plain data.

mod computers;
mod guess;
mod module;
mod team;
pub mod vote;

use roundtable_flow::{
    avalon::{Input, Stage, Way},
    rules::avalon::{PhaseView, Rule, TableView},
};
use roundtable_text::t;

pub use self::team::approval;
use crate::{Now, board::Marks};

#[derive(Clone, Default, PartialEq)]
pub struct TableStep {
    /// Whose move it is and what to do.
    pub text: String,
    pub note: String,
    pub marks: Marks,
    pub verdict: Option<Outcome>,
    pub centre: Centre,
    pub has_timer: bool,
    pub ways: Vec<WayChip>,
    pub controls: Vec<Control>,
    /// A class for the row of controls.
    pub layout: &'static str,
}

/// What became of the last team.
#[derive(Clone, PartialEq)]
pub struct Outcome {
    pub is_success: bool,
    pub title: String,
    pub text: String,
}

/// What stands in the middle of the table.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Centre {
    #[default]
    Rejections,
    /// The rejections, under this emblem.
    AtStake(&'static str),
    Sword,
    Dagger,
    Countdown,
}

/// One of a row of things to choose from.
#[derive(Clone, PartialEq)]
pub struct WayChip {
    pub index: usize,
    pub emblem: &'static str,
    pub label: String,
    pub is_chosen: bool,
}

/// A button. It is enabled while the flow offers its input.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub input: Input,
    pub label: String,
    pub kind: ControlKind,
    /// The title, text and button of a question that comes first.
    pub warning: Option<[String; 3]>,
}

#[derive(Clone, PartialEq)]
pub enum ControlKind {
    Main,
    Plain,
    /// Plain, and with this icon.
    Marked(&'static str),
    /// It states the result of a show of hands, which computers' votes may leave open.
    Result {
        approved: Option<bool>,
    },
}

impl Control {
    fn main(input: Input, label: String) -> Self {
        Self {
            input,
            label,
            kind: ControlKind::Main,
            warning: None,
        }
    }

    fn plain(input: Input, label: String) -> Self {
        Self {
            kind: ControlKind::Plain,
            ..Self::main(input, label)
        }
    }
}

impl TableStep {
    /// `None` if the screen is not the round table.
    pub fn of(now: &Now, secret_ballot: bool) -> Option<Self> {
        let secret_ballot = secret_ballot || is_anonymous(&now.table);
        Some(match now.stage {
            _ if now.interlude.is_some() => return None,
            Stage::Pick(ref pick) => match (&now.table.phase, pick.way) {
                (_, Way::Sought(role)) => guess::step(now, pick, role),
                (PhaseView::Prompt(prompt), _) => module::step(now, pick, prompt),
                _ => team::propose(now, pick, secret_ballot),
            },
            Stage::ChooseQuest(ref open) => module::choose_quest(now, open),
            Stage::OpenVote(voters) => vote::open(now, voters),
            Stage::SoloVote(voters) => vote::solo(now, voters),
            Stage::CallVote => vote::call(now, secret_ballot),
            Stage::Countdown => vote::countdown(now),
            Stage::Count { voters, rejecting } => vote::count(now, voters, rejecting),
            Stage::Approved => team::approved(now),
            Stage::Computers { waits, .. } => computers::step(now, waits),
            Stage::Deal(_)
            | Stage::Night
            | Stage::Ballot(_)
            | Stage::QuestCard(_)
            | Stage::ShowSide { .. }
            | Stage::Reveal(_)
            | Stage::Announcement(_)
            | Stage::Finding(_)
            | Stage::Report { .. }
            | Stage::Ending => return None,
        })
    }
}

pub fn is_anonymous(table: &TableView) -> bool {
    table.lineup.plays(Rule::AnonymousVotes)
}

/// What hangs on this quest's last proposal.
pub fn last_chance(table: &TableView) -> Option<String> {
    let rule = table.lineup.rejection_rule().map_or("usual", Rule::id);
    table.last_proposal.then(|| {
        t!(
            last_proposal,
            fatal = table.rejection_ends_game,
            rule = rule
        )
    })
}

//! The order of play. Each module joins the game at its steps here.

use super::{Avalon, Phase, Plot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Cleric,
    Foretelling,
    Allegiance,
    LeadToVictory,
    PlotDraw,
    PlotGiving,
    Targeting,
    Proposal,
    Arming,
    Vote,
    KingReturns,
    Watch,
    WeFoundYou,
    Cards,
    FaceUpCard,
    Excalibur,
    Ambush,
    Trapper,
    Result,
    Revealer,
    RoguesWin,
    ThreeFails,
    Recruitment,
    Assassination,
    NextQuest,
    Lady,
}

impl Step {
    pub const AFTER_DEAL: Self = Self::Cleric;
    pub const AFTER_REJECTION: Self = Self::LeadToVictory;
    pub const AFTER_QUEST: Self = Self::Revealer;

    fn next(self) -> Self {
        match self {
            Self::Cleric => Self::Foretelling,
            Self::Foretelling | Self::Lady => Self::Allegiance,
            Self::Allegiance => Self::LeadToVictory,
            Self::LeadToVictory => Self::PlotDraw,
            Self::PlotDraw => Self::PlotGiving,
            Self::PlotGiving => Self::Targeting,
            Self::Targeting => Self::Proposal,
            Self::Proposal => Self::Arming,
            Self::Arming => Self::Vote,
            Self::Vote => Self::KingReturns,
            Self::KingReturns => Self::Watch,
            Self::Watch => Self::WeFoundYou,
            Self::WeFoundYou => Self::Cards,
            Self::Cards => Self::FaceUpCard,
            Self::FaceUpCard => Self::Excalibur,
            Self::Excalibur => Self::Ambush,
            Self::Ambush => Self::Trapper,
            Self::Trapper => Self::Result,
            Self::Result => Self::Revealer,
            Self::Revealer => Self::RoguesWin,
            Self::RoguesWin => Self::ThreeFails,
            Self::ThreeFails => Self::Recruitment,
            Self::Recruitment => Self::Assassination,
            Self::Assassination => Self::NextQuest,
            Self::NextQuest => Self::Lady,
        }
    }
}

impl Avalon {
    /// Does what a step does by itself, and gives the phase in which it waits, if it does.
    fn enter(&mut self, step: Step) -> Option<Phase> {
        match step {
            Step::Cleric => return self.check_first_leader(),
            Step::Foretelling => return self.foretell(),
            Step::Allegiance => return self.turn_allegiance(),
            Step::LeadToVictory => return self.offer(Plot::LeadToVictory),
            Step::PlotDraw => return self.call_for_plots(),
            Step::PlotGiving => return self.ask_to_give_plots(),
            Step::Targeting => return self.ask_for_quest(),
            Step::Proposal => return Some(Phase::Proposing),
            Step::Arming => return self.ask_to_arm(),
            Step::Vote => return self.call_vote(),
            Step::KingReturns => return self.offer(Plot::KingReturns),
            Step::Watch => return self.ask_for_watch(),
            Step::WeFoundYou => return self.offer(Plot::WeFoundYou),
            Step::Cards => return Some(Phase::Questing),
            Step::FaceUpCard => self.show_face_up_card(),
            Step::Excalibur => return self.offer_excalibur(),
            Step::Ambush => return self.offer(Plot::Ambush),
            Step::Trapper => return self.ask_to_trap(),
            Step::Result => self.reveal_cards(),
            Step::Revealer => self.unmask_revealer(),
            Step::RoguesWin => return self.end_on_rogues_win(),
            Step::ThreeFails => return self.end_on_three_fails(),
            Step::Recruitment => return self.ask_to_recruit(),
            Step::Assassination => return self.begin_assassination(),
            Step::NextQuest => self.begin_next_quest(),
            Step::Lady => return self.summon_lady(),
        }
        None
    }

    /// Runs the steps from this one on, until one waits. A proposal always does.
    pub(super) fn go_to(&mut self, mut step: Step) {
        self.phase = loop {
            match self.enter(step) {
                Some(phase) => break phase,
                None => step = step.next(),
            }
        };
    }

    pub(super) fn go_past(&mut self, step: Step) {
        self.go_to(step.next());
    }
}

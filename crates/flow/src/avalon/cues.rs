//! What is said and sounded by day. It follows from the table's snapshots alone, so nothing can
//! sound for a secret reason.

use roundtable_rules::{
    Side,
    avalon::{
        Avalon, Card, Ending, Entry, Guess, PhaseView, Plot, Prompt, Role, Rule, Source, TableView,
        Verdict,
    },
};

use super::{Reveal, Stage, recruit};
use crate::{Snapshot, Sound};

/// One public step, as it is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A team is wanted for this index into the quest track.
    Quest {
        quest: usize,
        size: usize,
        needs_two_fails: bool,
    },
    NextLeader,
    /// The quest's last proposal is due, under this house rule.
    FifthTeam(Option<Rule>),
    /// A team waits for its vote.
    Talk,
    Ballot,
    Approved,
    Rejected {
        is_tied: bool,
    },
    CardsIn,
    CardTurned,
    /// A card is turned, and only the last is left.
    OneCardLeft,
    QuestResult(Card),
    /// A module asks for a move.
    Module {
        rule: Rule,
        is_first_use: bool,
    },
    Watch {
        is_first_use: bool,
    },
    /// This side's Messengers change the count of Fails.
    Backup(Side),
    ExcaliburOffered,
    Excalibur {
        is_used: bool,
    },
    PlotOffered,
    PlotPlayed(Plot),
    FaceUp,
    Allegiance {
        switch: bool,
    },
    Revealer,
    /// Good has its three quests, and evil a guess.
    LastChance,
    AssassinCalled,
    /// Evil is asked to name these.
    Guess(Guess),
    Recruitment {
        recruited: bool,
    },
    Strike,
    /// The card of the player who was named as Merlin is turned.
    Target {
        is_merlin: bool,
    },
    /// Merlin's is, after a miss.
    RealMerlin,
    MasksOff,
    Victory(Side),
    /// This side's Rogue has won alone.
    LoneWin(Side),
}

impl Cue {
    /// What is heard once every role is shown.
    pub fn of_ending(ending: Ending) -> Self {
        match ending.lone_winner() {
            Some(_) => Self::LoneWin(ending.winner()),
            None => Self::Victory(ending.winner()),
        }
    }

    pub fn sound(self) -> Option<Sound> {
        Some(match self {
            Self::Approved => Sound::Hooves,
            Self::Rejected { .. } => Sound::Thud,
            Self::FifthTeam(_) | Self::LastChance => Sound::Drum,
            Self::CardsIn => Sound::Shuffle,
            Self::CardTurned | Self::PlotPlayed(_) | Self::FaceUp => Sound::Card,
            Self::OneCardLeft | Self::Strike => Sound::Roll,
            Self::QuestResult(Card::Fail) | Self::Revealer => Sound::Groan,
            Self::QuestResult(_) | Self::Target { is_merlin: false } => Sound::Chime,
            Self::Excalibur { is_used: true } | Self::Target { is_merlin: true } => Sound::Blade,
            Self::Module {
                rule: Rule::Lady, ..
            }
            | Self::Allegiance { switch: true }
            | Self::RealMerlin => Sound::Magic,
            Self::Victory(Side::Good) | Self::LoneWin(Side::Good) => Sound::Fanfare,
            Self::Victory(Side::Evil) | Self::LoneWin(Side::Evil) => Sound::Bell,
            _ => return None,
        })
    }

    /// Whether a table that wants only the great moments hears it.
    pub fn is_great(self) -> bool {
        !matches!(
            self,
            Self::Quest { .. }
                | Self::NextLeader
                | Self::Talk
                | Self::Ballot
                | Self::Approved
                | Self::Rejected { .. }
                | Self::Module { .. }
                | Self::Watch { .. }
                | Self::ExcaliburOffered
                | Self::Excalibur { is_used: false }
                | Self::PlotOffered
                | Self::PlotPlayed(_)
                | Self::FaceUp
                | Self::Allegiance { switch: false }
        )
    }

    /// Whether it is timed to a picture, and so cuts short what is still being said.
    pub fn interrupts(self) -> bool {
        matches!(
            self,
            Self::CardsIn
                | Self::QuestResult(_)
                | Self::Strike
                | Self::Target { .. }
                | Self::Victory(_)
                | Self::LoneWin(_)
        )
    }
}

/// What the table hears on the way from one snapshot to the next. `None` if the game went back,
/// so that what is being said no longer holds.
pub fn cues_between(before: &Snapshot<Avalon>, after: &Snapshot<Avalon>) -> Option<Vec<Cue>> {
    let is_undo = after.undone.is_some() && after.table != before.table;
    if before.deal != after.deal || is_undo {
        return None;
    }
    let news = after.table.log.get(before.table.log.len()..)?;
    let mut cues: Vec<Cue> = news
        .iter()
        .filter_map(|entry| of_entry(entry, &after.table))
        .collect();
    // One rejection after another asks for the same again.
    let has_voted = news.iter().any(|entry| matches!(entry, Entry::Proposal(_)));
    match (&before.stage, &after.stage) {
        (Stage::Reveal(was), Stage::Reveal(reveal)) => cues.extend(turned(was, reveal)),
        _ if has_voted || due(before) != due(after) => cues.extend(due(after)),
        _ => {}
    }
    Some(cues)
}

fn turned(was: &Reveal, reveal: &Reveal) -> Vec<Cue> {
    let face_down = reveal.cards.iter().filter(|card| card.is_none()).count();
    match reveal.report {
        _ if was == reveal => Vec::new(),
        Some(report) => {
            let backup = report.backup.map(Cue::Backup).into_iter();
            backup.chain([Cue::QuestResult(report.result)]).collect()
        }
        None if face_down == 1 => vec![Cue::OneCardLeft],
        None => vec![Cue::CardTurned],
    }
}

fn of_entry(entry: &Entry, table: &TableView) -> Option<Cue> {
    Some(match *entry {
        Entry::Proposal(proposal) => match proposal.verdict {
            Verdict::Approved => Cue::Approved,
            Verdict::Rejected => Cue::Rejected {
                is_tied: proposal.ayes() * 2 == table.lineup.players(),
            },
            Verdict::Unopposed => return None,
        },
        Entry::QuestForfeited { .. } => Cue::QuestResult(Card::Fail),
        Entry::Allegiance { switch } => Cue::Allegiance { switch },
        Entry::PlotUsed { card, .. } => Cue::PlotPlayed(card),
        Entry::FaceUp { .. } => Cue::FaceUp,
        Entry::Learned {
            source: Source::Excalibur,
            ..
        } => Cue::Excalibur { is_used: true },
        Entry::ExcaliburUnused { .. } => Cue::Excalibur { is_used: false },
        Entry::Revealed { .. } => Cue::Revealer,
        Entry::Recruitment { recruited, .. } => Cue::Recruitment { recruited },
        // A quest is told as its cards turn, and the others as they are asked for.
        Entry::Quest(_)
        | Entry::Learned { .. }
        | Entry::PlotGiven { .. }
        | Entry::PlotTaken { .. }
        | Entry::Watched { .. }
        | Entry::Look { .. } => return None,
    })
}

/// What the step on the screen asks of the table.
pub fn due(now: &Snapshot<Avalon>) -> Vec<Cue> {
    match now.stage {
        Stage::Reveal(_) => vec![Cue::CardsIn],
        Stage::CallVote | Stage::OpenVote(_) | Stage::SoloVote(_) => vec![Cue::Talk],
        Stage::Ballot(_) => vec![Cue::Ballot],
        Stage::Pick(_) | Stage::ChooseQuest(_) | Stage::Computers { .. } => {
            match &now.table.phase {
                PhaseView::Proposing => team(&now.table),
                PhaseView::Assassination { .. } => shot(&now.table),
                PhaseView::Prompt(prompt) => question(prompt, &now.table),
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

fn team(table: &TableView) -> Vec<Cue> {
    let at_stake = table.current_quest();
    let quest = Cue::Quest {
        quest: table.quest,
        size: at_stake.team_size,
        needs_two_fails: at_stake.fails_needed > 1,
    };
    let mut cues = match table.rejections == 0 || table.lineup.plays(Rule::Targeting) {
        true => vec![quest],
        false if table.last_proposal => Vec::new(),
        false => vec![Cue::NextLeader],
    };
    cues.extend(
        table
            .last_proposal
            .then_some(Cue::FifthTeam(table.lineup.rejection_rule())),
    );
    cues
}

fn shot(table: &TableView) -> Vec<Cue> {
    let lineup = &table.lineup;
    let is_assassins = lineup.dagger() == Some(Role::Assassin) && recruit(table).is_none();
    // The guess at that Servant has already opened evil's last chance.
    let opening = (!lineup.has(Role::UntrustworthyServant)).then_some(Cue::LastChance);
    let sought = lineup.shots().into_iter();
    let call = is_assassins.then_some(Cue::AssassinCalled);
    opening
        .into_iter()
        .chain(call)
        .chain(sought.map(Cue::Guess))
        .collect()
}

fn question(prompt: &Prompt, table: &TableView) -> Vec<Cue> {
    let module = |rule, comes_after: fn(&Entry) -> bool| {
        let is_first_use = !table.log.iter().any(comes_after);
        vec![Cue::Module { rule, is_first_use }]
    };
    let is_vote = |entry: &Entry| matches!(entry, Entry::Proposal(_));
    match prompt {
        Prompt::Give { .. } => module(Rule::Plot, is_vote),
        Prompt::ChooseQuest { .. } => module(Rule::Targeting, is_vote),
        Prompt::Arm { .. } => module(Rule::Excalibur, is_vote),
        Prompt::Trap { .. } => module(Rule::Trapper, |entry| matches!(entry, Entry::Quest(_))),
        Prompt::Check {
            source: Source::Lady,
            ..
        } => module(Rule::Lady, |entry| {
            matches!(
                entry,
                Entry::Learned {
                    source: Source::Lady,
                    ..
                }
            )
        }),
        Prompt::Watch { .. } => {
            let is_first_use = !table
                .log
                .iter()
                .any(|entry| matches!(entry, Entry::Watched { .. }));
            vec![Cue::Watch { is_first_use }]
        }
        Prompt::Excalibur { .. } => vec![Cue::ExcaliburOffered],
        Prompt::Offer { .. } => vec![Cue::PlotOffered],
        Prompt::Recruit { .. } => vec![Cue::LastChance, Cue::Guess(Guess::Servant)],
        Prompt::Check { .. }
        | Prompt::Take { .. }
        | Prompt::Show { .. }
        | Prompt::DrawAllegiance
        | Prompt::DrawPlots => Vec::new(),
    }
}

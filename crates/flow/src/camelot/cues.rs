//! What the table sees and hears as the log grows. It is given the table's view alone.

use std::mem::discriminant;

use roundtable_rules::{
    Seat, Side,
    camelot::{Ending, Entry, Face, Loyalty, Status, TableView, Variant},
};

use crate::Sound;

/// One step of the telling. The screen gives it a picture, and the narrator a line, if it needs them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub fact: Fact,
    /// `None` where the cue before it has made the same sound.
    pub sound: Option<Sound>,
    /// Whether it is one of the game's great moments, or only a part of a turn.
    pub is_great: bool,
}

impl Cue {
    /// Whether it leads up to an outcome, which the board must not give away meanwhile.
    pub fn has_suspense(&self) -> bool {
        use Entry::{Accused, Revealed, Rolled};
        match self.fact {
            Fact::Logged(entry) => {
                matches!(entry, Rolled { .. } | Revealed { .. } | Accused { .. })
            }
            _ => true,
        }
    }
}

/// What a cue tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Logged(Entry),
    /// The swords as they lay when play stopped.
    Swords {
        white: usize,
        black: usize,
    },
    /// A Loyalty card turns over.
    Loyalty {
        seat: Seat,
        loyalty: Loyalty,
    },
    /// The hidden Traitor turns `count` of those white swords black.
    Betrayal {
        white: usize,
        black: usize,
        count: usize,
    },
    Verdict(Ending),
}

/// The cues for the entries of the log from index `from` on, and for the ending if they bring it.
pub fn cues(table: &TableView, from: usize) -> Vec<Cue> {
    let betrayed = swords_betrayed(table);
    let told = table.log.len() - usize::from(betrayed > 0);
    let mut cues: Vec<Cue> = Vec::new();
    let mut last = None;
    for &entry in table.log.get(from..told).unwrap_or_default() {
        let repeats = last.replace(discriminant(&entry)) == Some(discriminant(&entry));
        cues.extend(sound(entry).map(|sound| Cue {
            fact: Fact::Logged(entry),
            sound: (!repeats || is_great(entry)).then_some(sound),
            is_great: is_great(entry),
        }));
    }
    if from < table.log.len() {
        cues.extend(ending(table, betrayed));
    }
    cues
}

/// How many swords a Traitor who stayed hidden turned as they were counted.
pub fn swords_betrayed(table: &TableView) -> usize {
    use Ending::{HiddenTraitor, TiedSwords, WhiteSwords};
    let Some(finale) = &table.finale else {
        return 0;
    };
    let is_hidden = |seat: Seat| table.board[seat].status == Status::Active;
    match (finale.ending, table.log.last()) {
        (WhiteSwords | TiedSwords | HiddenTraitor, Some(&Entry::Turned { count }))
            if finale.traitor.is_some_and(is_hidden) =>
        {
            count
        }
        _ => 0,
    }
}

/// The swords are counted, the loyalties turn one at a time, and then the Traitor has the last word.
fn ending(table: &TableView, count: usize) -> Vec<Cue> {
    let (Some(finale), board) = (&table.finale, &table.board) else {
        return Vec::new();
    };
    let (white, black) = (board.white_swords + count, board.black_swords - count);
    let mut steps = vec![(Fact::Swords { white, black }, Sound::Drum)];
    let has_cards = !board.plays(Variant::NoTraitor) && board.unmasked().is_none();
    for &seat in board.order.iter().filter(|_| has_cards) {
        let (loyalty, sound) = match finale.traitor == Some(seat) {
            true => (Loyalty::Traitor, Sound::Bell),
            false => (Loyalty::Loyal, Sound::Card),
        };
        steps.push((Fact::Loyalty { seat, loyalty }, sound));
    }
    if count > 0 {
        steps.push((
            Fact::Betrayal {
                white,
                black,
                count,
            },
            Sound::Blade,
        ));
    }
    let last = by_side(finale.ending.winner(), Sound::Fanfare, Sound::Bell);
    steps.push((Fact::Verdict(finale.ending), last));
    let cue = |(fact, sound)| Cue {
        fact,
        sound: Some(sound),
        is_great: true,
    };
    steps.into_iter().map(cue).collect()
}

fn by_side(side: Side, good: Sound, evil: Sound) -> Sound {
    if side == Side::Good { good } else { evil }
}

/// `None` for what is not an event of the game. There is no wildcard, so that no new entry is silent.
fn sound(entry: Entry) -> Option<Sound> {
    use Entry::*;
    Some(match entry {
        Turn { .. } | Look { .. } => return None,
        Laid { .. }
        | Given { .. }
        | Drew { .. }
        | Discarded { .. }
        | Unclaimed { .. }
        | Peeked { .. }
        | UsedArmor { .. }
        | Pledged { .. }
        | Placed { .. }
        | Abandoned { .. }
        | Played { .. }
        | Sent { .. }
        | Traded { .. }
        | Healed { .. }
        | KayAdded { .. }
        | Taunted { .. } => Sound::Card,
        DrewBlack { .. } if is_great(entry) => Sound::Bell,
        DrewBlack { .. } => Sound::Card,
        Reshuffled { .. } | Scattered { .. } => Sound::Shuffle,
        Moved { .. } => Sound::Hooves,
        Rolled { .. } => Sound::Dice,
        Attacked { .. } | Revealed { .. } | Turned { .. } => Sound::Blade,
        Warrior { .. } | Mordred { .. } | Accused { .. } | LoyaltiesKnown => Sound::Drum,
        Engines { .. } | GrailTrack { .. } | Paid { .. } | Volunteered { .. } => Sound::Thud,
        Sword { towards, .. } => by_side(towards, Sound::Blade, Sound::Groan),
        Siege { won: true, .. } | Life { gained: true, .. } | RelicWon { .. } | Joined { .. } => {
            Sound::Chime
        }
        Siege { won: false, .. } | Life { gained: false, .. } | RelicLost { .. } => Sound::Groan,
        Special { .. } | Cancelled { .. } | Lifted { .. } | Rescued { .. } => Sound::Magic,
        Knighted { .. } => Sound::Fanfare,
        QuestEnded { winner, .. } => by_side(winner, Sound::Fanfare, Sound::Bell),
        Died { .. } | Unmasked { .. } => Sound::Bell,
    })
}

fn is_great(entry: Entry) -> bool {
    use Entry::*;
    match entry {
        DrewBlack {
            face: Face::Open(card),
            ..
        } => card.is_special(),
        Cancelled { .. }
        | Knighted { .. }
        | Revealed { .. }
        | QuestEnded { .. }
        | Rescued { .. }
        | Accused { .. }
        | Unmasked { .. }
        | Died { .. } => true,
        _ => false,
    }
}

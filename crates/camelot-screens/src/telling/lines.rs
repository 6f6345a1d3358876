//! Which line each public fact calls for.

use roundtable_flow::{
    camelot::{Cue, Fact},
    rules::{
        Seat, Side,
        camelot::{Black, Board, Ending, Entry, Face, Knight, Loyalty, Place},
    },
};
use roundtable_table::narrator::{Line, announcer::Sentence, spoken};

/// The first words, and then each player's knight, clockwise from the one who starts.
pub fn opening(board: &Board) -> Vec<Sentence> {
    let players = board.order.iter().filter_map(|&seat| board.player(seat));
    let mut lines = vec![spoken!(say_opening)];
    for line in players.map(|player| introduction(player.knight)) {
        // One line serves for all the squires.
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.into_iter().map(|line| vec![line]).collect()
}

/// What the narrator says for a cue, if anything.
pub fn sentence(cue: &Cue, board: &Board) -> Option<Sentence> {
    let entry = match cue.fact {
        // Several knights may ride home or draw at once, and one line serves for them.
        Fact::Logged(_) if cue.sound.is_none() => return None,
        Fact::Logged(entry) => entry,
        Fact::Swords { .. } => return Some(vec![spoken!(say_count_swords)]),
        Fact::Verdict(verdict) => return Some(vec![ending(verdict)]),
        Fact::Loyalty { .. } | Fact::Betrayal { .. } => return None,
    };
    let deed =
        deed(entry, board).and_then(|(seat, deed)| Some([name(board.player(seat)?.knight), deed]));
    let lines: Sentence = deed
        .into_iter()
        .flatten()
        .chain(announcement(&entry))
        .collect();
    (!lines.is_empty()).then_some(lines)
}

pub(super) fn name(knight: Option<Knight>) -> Line {
    match knight {
        Some(Knight::Arthur) => spoken!(say_name_arthur),
        Some(Knight::Galahad) => spoken!(say_name_galahad),
        Some(Knight::Gawain) => spoken!(say_name_gawain),
        Some(Knight::Kay) => spoken!(say_name_kay),
        Some(Knight::Palamedes) => spoken!(say_name_palamedes),
        Some(Knight::Percival) => spoken!(say_name_percival),
        Some(Knight::Tristan) => spoken!(say_name_tristan),
        None => spoken!(say_name_squire),
    }
}

/// Who took a heroic action, and the words that follow their name.
fn deed(entry: Entry, board: &Board) -> Option<(Seat, Line)> {
    Some(match entry {
        Entry::Moved { seat, place } => (seat, ride(place)),
        Entry::Drew { seat, count } if count == board.draw_size(seat) => (seat, spoken!(say_draws)),
        Entry::Played {
            seat,
            place: Place::Grail,
            ..
        } => (seat, spoken!(say_nears_grail)),
        Entry::Played {
            seat,
            place: Place::Excalibur,
            ..
        } => (seat, spoken!(say_pulls)),
        Entry::Played { seat, place, .. } if place.is_war() => (seat, spoken!(say_holds_line)),
        Entry::Played { seat, .. } => (seat, spoken!(say_strikes)),
        Entry::Attacked { seat, .. } => (seat, spoken!(say_attacks)),
        Entry::Special { seat, .. } => (seat, spoken!(say_plays_special)),
        Entry::Healed { seat } => (seat, spoken!(say_heals)),
        Entry::Accused { seat, .. } => (seat, spoken!(say_accuses)),
        _ => return None,
    })
}

fn ride(place: Place) -> Line {
    match place {
        Place::Camelot => spoken!(say_rides_camelot),
        Place::BlackKnight => spoken!(say_rides_black_knight),
        Place::Lancelot => spoken!(say_rides_lancelot),
        Place::Dragon => spoken!(say_rides_dragon),
        Place::Excalibur => spoken!(say_rides_excalibur),
        Place::Grail => spoken!(say_rides_grail),
        Place::Saxons => spoken!(say_rides_saxons),
        Place::Picts => spoken!(say_rides_picts),
    }
}

fn introduction(knight: Option<Knight>) -> Line {
    match knight {
        Some(Knight::Arthur) => spoken!(say_arthur),
        Some(Knight::Galahad) => spoken!(say_galahad),
        Some(Knight::Gawain) => spoken!(say_gawain),
        Some(Knight::Kay) => spoken!(say_kay),
        Some(Knight::Palamedes) => spoken!(say_palamedes),
        Some(Knight::Percival) => spoken!(say_percival),
        Some(Knight::Tristan) => spoken!(say_tristan),
        None => spoken!(say_squire),
    }
}

/// The line for an entry that needs no name.
pub fn announcement(entry: &Entry) -> Option<Line> {
    Some(match *entry {
        Entry::Knighted { knight, .. } => introduction(Some(knight)),
        Entry::DrewBlack {
            face: Face::Open(card),
            ..
        } => special(card)?,
        Entry::Cancelled {
            excalibur: true, ..
        } => spoken!(say_excalibur_cancels),
        Entry::Cancelled { .. } => spoken!(say_merlin_cancels),
        Entry::QuestEnded { place, winner, .. } => quest(place, winner)?,
        Entry::Accused {
            loyalty: Loyalty::Loyal,
            ..
        } => spoken!(say_false_charge),
        Entry::Unmasked { .. } => spoken!(say_unmasked),
        Entry::Taunted { .. } => spoken!(say_taunt),
        Entry::Died { .. } => spoken!(say_death),
        _ => return None,
    })
}

fn special(card: Black) -> Option<Line> {
    Some(match card {
        Black::Morgan1 | Black::Morgan2 | Black::Morgan3 | Black::Morgan4 | Black::Morgan5 => {
            spoken!(say_morgan)
        }
        Black::Desolation => spoken!(say_desolation),
        Black::DarkForest => spoken!(say_dark_forest),
        Black::Guinevere => spoken!(say_guinevere),
        Black::MistsOfAvalon => spoken!(say_mists),
        Black::Mordred => spoken!(say_mordred),
        Black::Vivien => spoken!(say_vivien),
        _ => return None,
    })
}

fn quest(place: Place, winner: Side) -> Option<Line> {
    Some(match (place, winner) {
        (Place::Camelot, _) => return None,
        (Place::BlackKnight, Side::Good) => spoken!(say_black_knight_won),
        (Place::BlackKnight, Side::Evil) => spoken!(say_black_knight_lost),
        (Place::Lancelot, Side::Good) => spoken!(say_lancelot_won),
        (Place::Lancelot, Side::Evil) => spoken!(say_lancelot_lost),
        (Place::Dragon, Side::Good) => spoken!(say_dragon_won),
        (Place::Dragon, Side::Evil) => spoken!(say_dragon_lost),
        (Place::Excalibur, Side::Good) => spoken!(say_excalibur_won),
        (Place::Excalibur, Side::Evil) => spoken!(say_excalibur_lost),
        (Place::Grail, Side::Good) => spoken!(say_grail_won),
        (Place::Grail, Side::Evil) => spoken!(say_grail_lost),
        (Place::Saxons, Side::Good) => spoken!(say_saxons_won),
        (Place::Saxons, Side::Evil) => spoken!(say_saxons_lost),
        (Place::Picts, Side::Good) => spoken!(say_picts_won),
        (Place::Picts, Side::Evil) => spoken!(say_picts_lost),
    })
}

pub fn ending(ending: Ending) -> Line {
    match ending {
        Ending::WhiteSwords => spoken!(say_end_saved),
        Ending::HiddenTraitor => spoken!(say_end_betrayed),
        Ending::TiedSwords | Ending::BlackSwords => spoken!(say_end_swords),
        Ending::TwelveEngines => spoken!(say_end_engines),
        Ending::KnightsDead => spoken!(say_end_dead),
    }
}

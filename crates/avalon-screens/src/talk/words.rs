//! Talk in words.

use std::mem::discriminant;

use roundtable_flow::{
    avalon,
    names::Names,
    rules::{
        Seat, Side,
        avalon::{Reason, Remark, Talk, Words},
    },
};
use roundtable_table::talk::{Voiced, quote};
use roundtable_text::{prose, t};

use crate::{Now, words::side_id};

/// The line at this index of the table's talk, with its speaker's name.
pub fn line(now: &Now, index: usize) -> String {
    let (said, earlier) = (now.table.talk[index], &now.table.talk[..index]);
    let own = || earlier.iter().filter(|before| before.seat == said.seat);
    let is_change = |says: Remark| {
        let opposite = match says {
            Remark::Backs(team) => Remark::Opposes(team),
            Remark::Opposes(team) => Remark::Backs(team),
            _ => return false,
        };
        let is_stance =
            |before: &&Talk| [says, opposite].map(Words::Remark).contains(&before.words);
        own()
            .rev()
            .take_while(|before| before.after == said.after)
            .find(is_stance)
            .is_some_and(|before| before.words != said.words)
    };
    let sentence = match said.words {
        Words::Remark(says) if is_change(says) => {
            t!(talk_changed, backs = matches!(says, Remark::Backs(_)))
        }
        words => {
            let is_alike = |before: &&Talk| matches!((before.words, words), (Words::Remark(one), Words::Remark(other)) if discriminant(&one) == discriminant(&other));
            // Only a character varies its words.
            let before = now
                .character(said.seat)
                .map_or(0, |_| own().filter(is_alike).count());
            sentence(now, said.seat, words, before)
        }
    };
    let given = earlier
        .iter()
        .filter(|before| before.because == said.because);
    let because = said
        .because
        .map(|because| reason(&now.names, because, given.count()));
    quote(
        now,
        said.seat,
        &prose([sentence].into_iter().chain(because)),
    )
}

/// `before` counts how often the speaker has said the like.
pub fn sentence(now: &Now, speaker: Seat, words: Words, before: usize) -> String {
    let (name, voice) = (|seat| now.names.of(seat), now.character(speaker));
    match words {
        Words::Report { target, side } => {
            t!(talk_report, name = &name(target), side = side_id(side))
        }
        Words::Opinion {
            target,
            side: Side::Good,
        } => Voiced::Trust(&name(target)).by(voice),
        Words::Opinion {
            target,
            side: Side::Evil,
        } => Voiced::Accuse(&name(target)).by(voice),
        Words::Remark(Remark::Backs(_)) => Voiced::Agree(before).by(voice),
        Words::Remark(Remark::Opposes(_)) => Voiced::Disagree(before).by(voice),
        Words::Remark(Remark::NotMe) => Voiced::Deny.by(voice),
        Words::Remark(Remark::TakeMe) => Voiced::Offer.by(voice),
        Words::Remark(Remark::Percival) => t!(talk_percival),
        Words::Remark(Remark::Why(asked)) => t!(talk_why, name = &name(asked)),
        Words::Remark(Remark::Whom(asked)) => t!(talk_whom, name = &name(asked)),
        Words::Remark(Remark::NoSuspect) => t!(talk_no_suspect),
        Words::Remark(Remark::Voted(approved)) => t!(talk_voted, approved = approved),
    }
}

/// What a computer said as it used a power, or kept one.
pub fn remark(now: &Now, remark: &avalon::Remark) -> Option<String> {
    Some(match remark.kept {
        Some(card) => t!(
            talk_kept,
            name = &now.names.of(remark.seat),
            card = card.id()
        ),
        None => quote(
            now,
            remark.seat,
            &reason(&now.names, remark.reason?, now.table.log.len()),
        ),
    })
}

/// A reason that names no fact has three wordings, and `turn` goes round them.
fn reason(names: &Names, reason: Reason, turn: usize) -> String {
    let name = &reason.seat().map(|seat| names.of(seat)).unwrap_or_default();
    let (fact, quest) = match reason {
        Reason::Hearsay { by, side, .. } => {
            return t!(
                talk_hearsay,
                by = &names.of(by),
                name = name,
                side = side_id(side)
            );
        }
        Reason::EarlyDays => return t!(talk_early, turn = turn % 3),
        Reason::Hunch => return t!(talk_hunch, turn = turn % 3),
        Reason::LastProposal => ("last", 0),
        Reason::OnTeam => ("on-team", 0),
        Reason::LeftOut => ("left-out", 0),
        Reason::ProvenTeam { quest } => ("proven", quest),
        Reason::CleanRecord => ("clean", 0),
        Reason::Avoids { quest, .. } => ("avoids", quest),
        Reason::OnFailedQuest { quest, .. } => ("failed", quest),
        Reason::LedFailedQuest { quest, .. } => ("led", quest),
        Reason::BackedFailedQuest { quest, .. } => ("backed", quest),
        Reason::OpposedFailedQuest { quest, .. } => ("opposed", quest),
        Reason::OnSuccessfulQuest { quest, .. } => ("succeeded", quest),
        Reason::Untested { .. } => ("untested", 0),
        Reason::Unmasked { .. } => ("unmasked", 0),
        Reason::AccusedMe { .. } => ("accused-me", 0),
        Reason::Contradicted { .. } => ("contradicted", 0),
        Reason::DoubtfulPercival { .. } => ("doubtful-percival", 0),
        Reason::Percival { .. } => ("percival", 0),
        Reason::Pleaded { .. } => ("pleaded", 0),
    };
    t!(
        talk_reason,
        fact = fact,
        name = name,
        quest = quest.saturating_add(1)
    )
}

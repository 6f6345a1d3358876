//! What a knight says aloud of a private look.

use roundtable_rules::{
    Side,
    avalon::{Card, Entry, Fact, Finding, Role, SeatView, Source, Waking},
};

use super::{Report, mind::MATCH_POINT};

/// What the seat says of its latest look that the table knows of. Good tells the truth. Evil covers
/// for its own, and slanders good where that is hard to disprove. Later events do not change it.
pub fn report(view: &SeatView) -> Option<Report> {
    reports(view).next_back()
}

/// All that the seat has said, oldest first.
pub(super) fn reports(view: &SeatView) -> impl DoubleEndedIterator<Item = Report> {
    let known_of = view
        .findings
        .iter()
        .filter(|found| found.source != Source::Cleric);
    known_of.filter_map(|finding| report_of(view, finding))
}

fn report_of(view: &SeatView, finding: &Finding) -> Option<Report> {
    let (subject, before) = (finding.subject, view.table.log.get(..finding.entry)?);
    let fact =
        if side_after(view.role?, before) == Side::Evil && !is_common_knowledge(finding, before) {
            lie(view, finding, before)
        } else {
            finding.fact
        };
    Some(match fact {
        Fact::Side(side) => Report::Side { subject, side },
        Fact::Card(card) => Report::Card { subject, card },
    })
}

/// A lie about the Revealer's side, or about a card that lay face up, would fool nobody.
fn is_common_knowledge(finding: &Finding, before: &[Entry]) -> bool {
    match finding.fact {
        Fact::Side(_) => before.contains(&Entry::Revealed {
            seat: finding.subject,
        }),
        Fact::Card(_) => {
            let mut round = before
                .iter()
                .rev()
                .take_while(|entry| !matches!(entry, Entry::Proposal(_)));
            round.any(
                |entry| matches!(*entry, Entry::FaceUp { seat, .. } if seat == finding.subject),
            )
        }
    }
}

fn side_after(role: Role, log: &[Entry]) -> Side {
    let switches = log
        .iter()
        .filter(|&&entry| entry == Entry::Allegiance { switch: true });
    match (role, switches.count() % 2) {
        (Role::GoodLancelot, 1) => Side::Evil,
        (Role::EvilLancelot, 1) => Side::Good,
        _ => role.side(),
    }
}

fn lie(view: &SeatView, finding: &Finding, before: &[Entry]) -> Fact {
    let mut allies = view
        .sightings
        .iter()
        .filter(|seen| seen.waking == Waking::Evil);
    let is_ally =
        finding.subject == view.seat || allies.any(|seen| seen.seats.contains(finding.subject));
    let successes = before
        .iter()
        .filter(|entry| matches!(entry, Entry::Quest(quest) if quest.result == Card::Success));
    // A slandered player knows the liar, which is worth it only to stop good from winning.
    let slanders = !is_ally && successes.count() == MATCH_POINT;
    match (finding.fact, finding.source) {
        (Fact::Side(Side::Good), _) if slanders => Fact::Side(Side::Evil),
        (Fact::Side(_), _) => Fact::Side(Side::Good),
        // The only excuse for a flip.
        (Fact::Card(Card::Success), Source::Excalibur) if !is_ally => Fact::Card(Card::Fail),
        // Nobody else ever sees a discarded card.
        (Fact::Card(Card::Success), Source::Trapper) if slanders => Fact::Card(Card::Fail),
        (Fact::Card(_), _) => Fact::Card(Card::Success),
    }
}

//! The words for each cue.

use roundtable_flow::{
    avalon::Cue,
    rules::{
        Side,
        avalon::{Card, Guess, Plot, Rule},
    },
};
use roundtable_table::{narrator::Line, spoken};

fn nth<const N: usize>(index: usize, lines: [Line; N]) -> Line {
    lines[index % N].clone()
}

/// What five rejections do under `house_rule`.
pub fn rejection_rule(house_rule: Option<Rule>) -> Option<Line> {
    match house_rule {
        None => Some(spoken!(say_five_lose_game)),
        Some(Rule::FiveRejectionsFailQuest) => Some(spoken!(say_five_lose_quest)),
        Some(Rule::FifthTeamGoes) => Some(spoken!(say_fifth_goes)),
        Some(_) => None,
    }
}

/// `turn` picks among wordings that mean the same.
pub fn sentences(cue: Cue, turn: usize) -> Vec<Line> {
    let line = match cue {
        Cue::Quest {
            quest,
            size,
            needs_two_fails,
        } => return quest_call(quest, size, needs_two_fails),
        Cue::FifthTeam(rule) => {
            return [spoken!(say_fifth_team)]
                .into_iter()
                .chain(rejection_rule(rule))
                .collect();
        }
        Cue::Module { rule, is_first_use } => {
            return module(rule)
                .into_iter()
                .take(1 + usize::from(is_first_use))
                .collect();
        }
        Cue::Watch { is_first_use } => {
            let rule = is_first_use.then(|| spoken!(say_watch_rule));
            return [spoken!(say_watch)].into_iter().chain(rule).collect();
        }
        Cue::CardTurned | Cue::OneCardLeft => return Vec::new(),
        Cue::NextLeader => nth(
            turn,
            [spoken!(say_next_leader_1), spoken!(say_next_leader_2)],
        ),
        Cue::Talk => spoken!(say_talk),
        Cue::Ballot => spoken!(say_ballot),
        Cue::Approved => nth(
            turn,
            [
                spoken!(say_approved_1),
                spoken!(say_approved_2),
                spoken!(say_approved_3),
            ],
        ),
        Cue::Rejected { is_tied: true } => spoken!(say_tied),
        Cue::Rejected { .. } => nth(
            turn,
            [
                spoken!(say_rejected_1),
                spoken!(say_rejected_2),
                spoken!(say_rejected_3),
            ],
        ),
        // A round adds two entries to the log, and the turn is the log's length.
        Cue::CardsIn => nth(turn / 2, [spoken!(say_cards_in_1), spoken!(say_cards_in_2)]),
        Cue::QuestResult(Card::Fail) => nth(
            turn,
            [
                spoken!(say_failed_1),
                spoken!(say_failed_2),
                spoken!(say_failed_3),
            ],
        ),
        Cue::QuestResult(_) => nth(
            turn,
            [
                spoken!(say_succeeded_1),
                spoken!(say_succeeded_2),
                spoken!(say_succeeded_3),
            ],
        ),
        Cue::Backup(Side::Good) => spoken!(say_good_backup),
        Cue::Backup(Side::Evil) => spoken!(say_evil_backup),
        Cue::ExcaliburOffered => spoken!(say_wield),
        Cue::Excalibur { is_used: true } => spoken!(say_wielded),
        Cue::Excalibur { .. } => spoken!(say_sheathed),
        Cue::PlotOffered => spoken!(say_plot_offer),
        Cue::PlotPlayed(Plot::KingReturns) => spoken!(say_king_returns),
        Cue::PlotPlayed(_) => spoken!(say_plot_played),
        Cue::FaceUp => spoken!(say_face_up),
        Cue::Allegiance { switch: true } => spoken!(say_switch),
        Cue::Allegiance { .. } => spoken!(say_no_switch),
        Cue::Revealer => spoken!(say_revealer),
        Cue::LastChance => spoken!(say_last_chance),
        Cue::AssassinCalled => spoken!(say_assassin),
        Cue::Guess(Guess::Servant) => spoken!(say_name_servant),
        Cue::Guess(Guess::Lovers) => spoken!(say_name_lovers),
        Cue::Guess(Guess::Messengers) => spoken!(say_name_messengers),
        Cue::Guess(Guess::Guinevere) => spoken!(say_name_guinevere),
        Cue::Guess(Guess::Merlin) => spoken!(say_name_merlin),
        Cue::Recruitment { recruited: true } => spoken!(say_recruited),
        Cue::Recruitment { .. } => spoken!(say_not_recruited),
        Cue::Strike => spoken!(say_strike),
        Cue::Target { is_merlin: true } => spoken!(say_hit),
        Cue::Target { .. } => spoken!(say_miss),
        Cue::RealMerlin => spoken!(say_real_merlin),
        Cue::MasksOff => spoken!(say_masks_off),
        Cue::Victory(Side::Good) => spoken!(say_good_wins),
        Cue::Victory(Side::Evil) => spoken!(say_evil_wins),
        Cue::LoneWin(_) => spoken!(say_rogue_wins),
    };
    vec![line]
}

fn quest_call(quest: usize, size: usize, needs_two_fails: bool) -> Vec<Line> {
    let quests = [
        spoken!(say_quest_1),
        spoken!(say_quest_2),
        spoken!(say_quest_3),
        spoken!(say_quest_4),
        spoken!(say_quest_5),
    ];
    let sizes = [
        spoken!(say_team_2),
        spoken!(say_team_3),
        spoken!(say_team_4),
        spoken!(say_team_5),
        spoken!(say_team_6),
    ];
    let title = if needs_two_fails {
        spoken!(say_two_fails)
    } else {
        nth(quest, quests)
    };
    vec![title, nth(size - 2, sizes)]
}

/// What a module asks for, and then its rule.
fn module(rule: Rule) -> [Line; 2] {
    match rule {
        Rule::Lady => [spoken!(say_lady), spoken!(say_lady_rule)],
        Rule::Excalibur => [spoken!(say_arm), spoken!(say_arm_rule)],
        Rule::Targeting => [spoken!(say_target), spoken!(say_target_rule)],
        Rule::Trapper => [spoken!(say_trap), spoken!(say_trap_rule)],
        _ => [spoken!(say_plots), spoken!(say_plots_rule)],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use roundtable_table::narrator::recordings::assert_recorded;

    use super::*;

    #[test]
    fn every_cue_has_its_own_checked_clips() {
        let mut cues = vec![
            Cue::NextLeader,
            Cue::Talk,
            Cue::Ballot,
            Cue::Approved,
            Cue::CardsIn,
            Cue::ExcaliburOffered,
            Cue::PlotOffered,
            Cue::FaceUp,
            Cue::Revealer,
            Cue::LastChance,
            Cue::AssassinCalled,
            Cue::Strike,
            Cue::RealMerlin,
            Cue::MasksOff,
            Cue::LoneWin(Side::Evil),
            Cue::Quest {
                quest: 3,
                size: 4,
                needs_two_fails: true,
            },
        ];
        for flag in [false, true] {
            cues.extend([
                Cue::Rejected { is_tied: flag },
                Cue::Watch { is_first_use: flag },
                Cue::Excalibur { is_used: flag },
                Cue::Allegiance { switch: flag },
                Cue::Recruitment { recruited: flag },
                Cue::Target { is_merlin: flag },
            ]);
        }
        cues.extend((0..5).map(|quest| Cue::Quest {
            quest,
            size: quest + 2,
            needs_two_fails: false,
        }));
        cues.extend(
            [
                None,
                Some(Rule::FifthTeamGoes),
                Some(Rule::FiveRejectionsFailQuest),
            ]
            .map(Cue::FifthTeam),
        );
        cues.extend(Rule::MODULES.map(|rule| Cue::Module {
            rule,
            is_first_use: true,
        }));
        cues.extend([Card::Success, Card::Fail].map(Cue::QuestResult));
        cues.extend([Plot::KingReturns, Plot::Ambush].map(Cue::PlotPlayed));
        cues.extend(Guess::ALL.map(Cue::Guess));
        cues.extend([Side::Good, Side::Evil].map(Cue::Backup));
        cues.extend([Side::Good, Side::Evil].map(Cue::Victory));
        let names =
            |&cue: &Cue| Vec::from_iter(sentences(cue, 0).into_iter().map(|line| line.name));
        assert_eq!(
            cues.iter().map(names).collect::<HashSet<_>>().len(),
            cues.len()
        );
        let wordings = |&cue: &Cue| (0..6).flat_map(move |turn| sentences(cue, turn));
        assert_recorded(&cues.iter().flat_map(wordings).collect::<Vec<_>>());
    }
}

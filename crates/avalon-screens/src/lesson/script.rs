//! The lesson for one line-up, as a list of scenes. Nothing in it depends on a deal.

use roundtable_flow::{
    avalon::Cue,
    rules::{
        Seat, Seats, Side,
        avalon::{Card, Lineup, QUESTS_TO_WIN, Quest, REJECTION_LIMIT, Role, Rule},
    },
};
use roundtable_table::{narrator::Line, spoken};

use crate::{board::Marks, steps::vote, telling};

/// One line, and what the table shows while it is said.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub line: Line,
    pub task: Task,
    pub quests: [Quest; 5],
    pub current: Option<usize>,
    pub leader: Option<Seat>,
    pub marks: Marks,
    pub rejections: Option<usize>,
    /// They lie over the seats.
    pub cards: Vec<Face>,
}

/// What ends a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Only time.
    Listen,
    CallVote,
    Countdown,
    Thumbs,
    PickCard,
    /// It is the last.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Side(Side),
    Role(Role),
    /// `None` is face down.
    Quest(Option<Card>),
}

/// What the learners have entered.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Practice {
    pub rejecting: Seats,
    pub plays_fail: bool,
}

struct Script<'a> {
    lineup: &'a Lineup,
    scenes: Vec<Scene>,
}

pub fn script(lineup: &Lineup, practice: Practice) -> Vec<Scene> {
    let mut script = Script {
        lineup,
        scenes: Vec::new(),
    };
    script.sides();
    script.vote();
    script.quest();
    script.roles();
    if !lineup.plays(Rule::AnonymousVotes) {
        script.practise_vote(practice.rejecting);
    }
    script.practise_card(practice.plays_fail);
    script.scenes
}

fn told(cue: Cue) -> Line {
    telling::sentences(cue, 0).remove(0)
}

impl Script<'_> {
    /// Adds a scene with a bare table, for the caller to fill.
    fn say(&mut self, line: Line) -> &mut Scene {
        self.scenes.push_mut(Scene {
            line,
            task: Task::Listen,
            quests: self.lineup.quests(),
            current: None,
            leader: None,
            marks: Marks::default(),
            rejections: None,
            cards: Vec::new(),
        })
    }

    /// The same, with the first quest's team picked by `leader`.
    fn propose(&mut self, line: Line, leader: u8) -> &mut Scene {
        let (seats, size) = (self.seats(), self.lineup.quests()[0].team_size);
        let scene = self.say(line);
        (scene.leader, scene.current) = (Some(Seat(leader)), Some(0));
        scene.marks.team = seats
            .clockwise_from(Seat(leader))
            .step_by(2)
            .take(size)
            .collect();
        scene
    }

    fn seats(&self) -> Seats {
        Seats::all(self.lineup.players())
    }

    /// The first quest's cards, of which the last is `last` and the others `rest`.
    fn quest_cards(&self, rest: Option<Card>, last: Option<Card>) -> Vec<Face> {
        let mut cards = vec![Face::Quest(rest); self.lineup.quests()[0].team_size - 1];
        cards.push(Face::Quest(last));
        cards
    }

    fn sides(&mut self) {
        let sides = self.lineup.roles().iter().map(|role| role.side());
        let evil = sides.clone().filter(|&side| side == Side::Evil).count();
        let all: Vec<Face> = sides.map(Face::Side).collect();
        self.say(spoken!(say_teach_sides)).cards = [Side::Good, Side::Evil].map(Face::Side).into();
        let count = match evil {
            2 => spoken!(say_teach_evil_2),
            3 => spoken!(say_teach_evil_3),
            _ => spoken!(say_teach_evil_4),
        };
        self.say(count).cards.clone_from(&all);
        self.say(spoken!(say_teach_knowing)).cards = all;
        for (line, card) in [
            (spoken!(say_teach_good_goal), Card::Success),
            (spoken!(say_teach_evil_goal), Card::Fail),
        ] {
            let scene = self.say(line);
            scene.cards = vec![Face::Quest(Some(card)); QUESTS_TO_WIN];
            for quest in &mut scene.quests[..QUESTS_TO_WIN] {
                quest.result = Some(card);
            }
        }
    }

    fn vote(&mut self) {
        let (seats, house_rule) = (self.seats(), self.lineup.rejection_rule());
        let few: Seats = [Seat(1), Seat(3)].into_iter().collect();
        self.propose(spoken!(say_teach_leader), 0);
        self.propose(spoken!(say_teach_sizes), 0);
        for (line, rejecting) in [
            (spoken!(say_teach_vote), few),
            (spoken!(say_teach_doubt), seats.except(Seat(0).into())),
        ] {
            let marks = &mut self.propose(line, 0).marks;
            *marks = marks.with_thumbs(seats, rejecting);
        }
        self.propose(spoken!(say_teach_crown), 1).rejections = Some(1);
        if let Some(line) = telling::rejection_rule(house_rule) {
            let count = REJECTION_LIMIT - usize::from(house_rule == Some(Rule::FifthTeamGoes));
            let scene = self.propose(line, 4);
            scene.rejections = Some(count);
            if count == REJECTION_LIMIT {
                scene.marks = scene.marks.with_thumbs(seats, seats.except(few));
            }
        }
        for (rule, line) in [
            (Rule::AnonymousVotes, spoken!(say_teach_anonymous)),
            (Rule::HiddenHistory, spoken!(say_teach_hidden)),
        ] {
            if self.lineup.plays(rule) {
                self.propose(line, 0);
            }
        }
    }

    fn quest(&mut self) {
        let (success, fail) = (Some(Card::Success), Some(Card::Fail));
        let (hidden, failed) = (
            self.quest_cards(None, None),
            self.quest_cards(success, fail),
        );
        self.propose(spoken!(say_teach_cards), 0).cards = hidden;
        self.say(spoken!(say_teach_choice)).cards = [success, fail].map(Face::Quest).into();
        let scene = self.say(spoken!(say_teach_one_fail));
        (scene.cards, scene.quests[0].result) = (failed, fail);
        if let Some(hard) = self
            .lineup
            .quests()
            .iter()
            .position(|quest| quest.fails_needed > 1)
        {
            let scene = self.say(spoken!(say_two_fails));
            (scene.cards, scene.current) = (vec![Face::Quest(fail); 2], Some(hard));
        }
    }

    fn roles(&mut self) {
        use Role::*;
        let lineup = self.lineup;
        let dagger = lineup.dagger().unwrap_or(Assassin);
        let rogues: Vec<Role> = [GoodRogue, EvilRogue]
            .into_iter()
            .filter(|&role| lineup.has(role))
            .collect();
        let merlin = lineup.merlin().unwrap_or(Merlin);
        let lines: [(Line, &[Role]); 10] = [
            (spoken!(say_teach_merlin), &[merlin]),
            (spoken!(say_teach_shot), &[dagger, merlin]),
            (spoken!(say_teach_percival), &[Percival, merlin]),
            (spoken!(say_teach_morgana), &[Morgana, Percival, merlin]),
            (spoken!(say_teach_mordred), &[Mordred, merlin]),
            (spoken!(say_teach_oberon), &[Oberon]),
            (spoken!(say_teach_lovers), &[Tristan, Isolde]),
            (spoken!(say_teach_guinevere), &[Guinevere]),
            (
                spoken!(say_teach_messengers),
                &[SeniorMessenger, JuniorMessenger, EvilMessenger],
            ),
            (spoken!(say_teach_rogue), &rogues),
        ];
        for (line, roles) in lines {
            if !roles.is_empty() && roles.iter().all(|&role| lineup.has(role)) {
                self.say(line).cards = roles.iter().copied().map(Face::Role).collect();
            }
        }
        if lineup.has_rogue() {
            self.propose(spoken!(say_watch), 0);
            self.propose(spoken!(say_watch_rule), 0);
        }
        let is_further = |role: &Role| !role.is_base() && ![Tristan, Isolde].contains(role);
        let further: Vec<Face> = lineup
            .roles()
            .iter()
            .copied()
            .filter(is_further)
            .map(Face::Role)
            .collect();
        if !further.is_empty() {
            self.say(spoken!(say_teach_others)).cards = further;
        }
        self.say(spoken!(say_teach_talk));
    }

    fn practise_vote(&mut self, rejecting: Seats) {
        let seats = self.seats();
        self.propose(spoken!(say_teach_try_vote), 0).task = Task::CallVote;
        self.propose(spoken!(say_count_ready), 0).task = Task::Countdown;
        let scene = self.propose(spoken!(say_teach_thumbs), 0);
        let thumbs = scene.marks.with_thumbs(seats, rejecting);
        (scene.task, scene.marks) = (
            Task::Thumbs,
            Marks {
                tappable: seats,
                ..thumbs
            },
        );
        let (ayes, noes) = (seats.len() - rejecting.len(), rejecting.len());
        let verdict = match vote::result(ayes, noes) {
            (true, _) => Cue::Approved,
            (false, _) => Cue::Rejected {
                is_tied: ayes == noes,
            },
        };
        self.propose(told(verdict), 0).marks = thumbs;
    }

    fn practise_card(&mut self, plays_fail: bool) {
        self.propose(spoken!(say_teach_try_card), 0).task = Task::PickCard;
        let card = if plays_fail {
            Card::Fail
        } else {
            Card::Success
        };
        let cards = self.quest_cards(Some(Card::Success), Some(card));
        let scene = self.say(told(Cue::QuestResult(card)));
        (scene.task, scene.cards, scene.quests[0].result) = (Task::Leave, cards, Some(card));
    }
}

#[cfg(test)]
mod tests {
    use roundtable_flow::rules::avalon::Setup;
    use roundtable_table::narrator::recordings::assert_recorded;

    use super::*;

    fn lines(characters: &[Role], players: usize, with: &[Rule]) -> Vec<Line> {
        let mut setup = Setup::filled(characters, players);
        setup.with = with.into();
        let scenes = script(&setup.check(players).unwrap(), Practice::default());
        scenes.into_iter().map(|scene| scene.line).collect()
    }

    #[test]
    fn it_teaches_only_what_is_in_play_from_checked_clips() {
        use Role::*;
        let tables: [(&[Role], _, &[Rule], _, _); 5] = [
            (
                &[],
                5,
                &[],
                "evil_2 five_lose_game",
                "merlin shot two_fails others",
            ),
            (
                &[Merlin, Percival, Assassin, Mordred, Oberon],
                7,
                &[Rule::FifthTeamGoes],
                "evil_3 shot percival mordred oberon two_fails fifth_goes",
                "morgana five_lose_game",
            ),
            (
                &[Merlin, Percival, Morgana, Brute],
                10,
                &[Rule::NoRejectionLimit],
                "evil_4 morgana others",
                "five_lose_game lovers",
            ),
            (
                &[Tristan, Isolde, Assassin],
                6,
                &[Rule::FiveRejectionsFailQuest],
                "lovers five_lose_quest",
                "shot others",
            ),
            (
                &[
                    MerlinPure,
                    GoodLancelot,
                    Guinevere,
                    SeniorMessenger,
                    JuniorMessenger,
                    EvilLancelot,
                    EvilMessenger,
                    EvilRogue,
                ],
                10,
                &Rule::SETTINGS,
                "merlin shot guinevere messengers rogue watch anonymous hidden try_card",
                "try_vote lovers",
            ),
        ];
        for (characters, players, with, said, unsaid) in tables {
            let lines = lines(characters, players, with);
            let is_said = |end: &str| lines.iter().any(|line| line.name.ends_with(end));
            assert!(said.split(' ').all(is_said), "{characters:?}");
            assert!(!unsaid.split(' ').any(is_said), "{characters:?}");
            assert_recorded(&lines);
        }
    }
}

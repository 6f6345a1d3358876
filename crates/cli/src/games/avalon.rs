use rand::{Rng, seq::IndexedRandom};
use roundtable_bots::avalon::{knight_as, logic, next_event};
use roundtable_rules::{
    Game, Play, Seat,
    avalon::{Avalon, Card, Entry, Event, PhaseView, Preset, Setup, SetupError, TableView},
};
use serde::Serialize;

use super::{Playable, all_named, named, refuse};
use crate::{
    failure::Failure,
    review::Review,
    simulate::{Bot, Options},
};

#[derive(Serialize)]
pub struct Details {
    quests: Vec<Card>,
    /// The seat of a Rogue who won alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    lone_winner: Option<Seat>,
}

impl Playable for Avalon {
    type Details = Details;

    fn details(view: &TableView) -> Details {
        // The log has the order of play, which under Targeting is not the track's.
        let quests = view.log.iter().filter_map(|entry| match entry {
            Entry::Quest(report) => Some(report.result),
            Entry::QuestForfeited { .. } => Some(Card::Fail),
            _ => None,
        });
        Details {
            quests: quests.collect(),
            lone_winner: match &view.phase {
                PhaseView::Over(finale) => finale.lone_winner(),
                _ => None,
            },
        }
    }

    fn review(play: &Play<Self>) -> Option<Review> {
        Some(Review::of(play))
    }

    fn setup(options: &Options) -> Result<Setup, Failure> {
        refuse::<Self>("--squires", !options.squires.is_empty())?;
        let players = usize::from(options.players);
        let mut setup = if options.roles.is_empty() {
            let unplayable = || Failure::Usage(SetupError::PlayerCount(players).to_string());
            Preset::FirstGame.setup(players).ok_or_else(unplayable)?
        } else {
            Setup::new(all_named("--roles", &options.roles)?)
        };
        if let Some(role) = &options.dagger {
            setup.dagger = Some(named("--dagger", role)?);
        }
        setup.with = all_named("--with", &options.with)?;
        Ok(setup)
    }

    fn next_event(game: &Self, options: &Options, rng: &mut dyn Rng) -> Option<Event> {
        next_event(game, rng, &|view, rng| match options.bot_at(view.seat) {
            Bot::Random => game.legal_events(view.seat).choose(rng).cloned(),
            Bot::Knight => {
                knight_as(view, Options::manner_at(view.seat), rng).map(|decision| decision.event)
            }
            Bot::Logic => logic(view, rng),
        })
    }
}

//! `simulate`: whole games among computer players.

use std::io::Write;

use clap::{Args, ValueEnum, builder::PossibleValuesParser};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::{Character, Manner, table::play_out};
use roundtable_rules::{Play, Seat, Seats};

use crate::{
    failure::Failure,
    games::{self, GAMES, Playable},
    print_line,
};

#[derive(Args)]
pub struct Simulation {
    /// The game to play
    #[arg(value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.name)))]
    game: String,
    #[command(flatten)]
    options: Options,
    /// How many games to play
    #[arg(long, value_name = "K", default_value_t = 1)]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Also print what the knights say. The games are the same either way
    #[arg(long)]
    talk: bool,
}

/// The options from which a game makes its setup and seats its players.
#[derive(Args)]
pub struct Options {
    /// How many sit at the table
    #[arg(long, value_name = "N")]
    pub players: u8,
    /// Avalon: one role for each player [default: a first game's line-up]
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    pub roles: Vec<String>,
    /// Avalon: the evil role that names Merlin when there is no Assassin [default: Mordred, if in play]
    #[arg(long, value_name = "ROLE")]
    pub dagger: Option<String>,
    /// Camelot: the seats that start as squires [default: with that variant, seats 1, 3 and 5]
    #[arg(long, value_name = "N,M,...", value_delimiter = ',')]
    pub squires: Vec<u8>,
    /// Variants and house rules, by their names in a record
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    pub with: Vec<String>,
    /// Who plays every seat
    #[arg(long, value_name = "BOT", default_value = "random")]
    bot: Bot,
    /// Who plays seat 0, in place of --bot
    #[arg(long, value_name = "BOT")]
    guest: Option<Bot>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Bot {
    /// Makes any legal move, blindly
    Random,
    /// Plays to win, on either side
    Knight,
    /// Avalon: acts on a random deal that fits what it knows for certain
    Logic,
}

impl Options {
    pub fn bot_at(&self, seat: Seat) -> Bot {
        self.guest.filter(|_| seat == Seat(0)).unwrap_or(self.bot)
    }

    /// Knights take the characters in turn.
    pub fn manner_at(seat: Seat) -> Manner {
        Manner {
            character: Character::nth(seat.index()),
            ..Manner::default()
        }
    }

    pub fn seats(&self, bot: Bot) -> bool {
        self.bot == bot || self.guest == Some(bot)
    }
}

impl Simulation {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let game = games::find(&self.game).map_err(Failure::Usage)?;
        (game.simulate)(self, out)
    }

    pub fn play_all<G: Playable>(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let names = (0..self.options.players).map(|seat| format!("Seat {seat}"));
        let start = Play::<G>::start(names.collect(), G::setup(&self.options)?)
            .map_err(|error| Failure::Usage(error.to_string()))?;
        for number in 0..self.games {
            // A stream for each game, so that a game does not depend on how the others went.
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(number);
            let mut record = self.play_out(start.clone(), &mut rng)?.record().clone();
            record
                .events
                .retain(|event| self.talk || !G::is_talk(event));
            print_line(out, &record)?;
        }
        Ok(())
    }

    fn play_out<G: Playable>(
        &self,
        mut play: Play<G>,
        rng: &mut dyn Rng,
    ) -> Result<Play<G>, Failure> {
        let seats = Seats::all(self.options.players.into()).iter();
        let knights = seats.filter(|&seat| self.options.bot_at(seat) == Bot::Knight);
        let cast: Vec<_> = knights
            .map(|seat| (seat, Options::manner_at(seat)))
            .collect();
        play_out(
            &mut play,
            &cast,
            &|game, rng| G::next_event(game, &self.options, rng),
            rng,
        )
        .map_err(|refusal| Failure::Rules(refusal.to_string()))?;
        match play.outcome() {
            Some(_) => Ok(play),
            None => Err(Failure::Rules("nobody can move".into())),
        }
    }
}

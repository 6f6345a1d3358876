//! One random game, and what must hold at each of its steps in either game.

use std::collections::BTreeMap;

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use roundtable_flow::{
    Input, Interlude, OpenCover, Refused, Snapshot,
    rules::{Seat, Seats},
};

use super::Hooks;
use crate::device::{Device, SharedDisk, lasting};

pub type Tally = BTreeMap<&'static str, u64>;

pub const MUST_HAPPEN: [&str; 11] = [
    "undos",
    "looks",
    "reloads",
    "reloads that lost moves",
    "leavings",
    "returns",
    "secrets",
    "abandoned covers",
    "computers' moves",
    "late inputs",
    "redeals",
];

const MOST_STEPS: usize = 30_000;

/// What the people at the table remember, apart from the app.
#[derive(Clone, Default)]
struct Memory {
    dealt: Seats,
    /// How many entries of the log they have read.
    read: usize,
}

pub struct Run<'a, G: Hooks> {
    device: Device<G>,
    now: Snapshot<G>,
    rng: ChaCha8Rng,
    tally: &'a mut Tally,
    memory: Memory,
    /// The screen and the memory when storage began to fail.
    last_saved: Option<(Snapshot<G>, Memory)>,
    began_alone: bool,
    open: Option<OpenCover>,
    closed: Option<OpenCover>,
}

impl<'a, G: Hooks> Run<'a, G> {
    pub fn play(seed: u64, tally: &'a mut Tally) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let table = G::table_for(&mut rng);
        Self::play_at(table, seed, rng, tally);
    }

    pub fn play_at(
        (players, setup): (usize, G::Setup),
        seed: u64,
        mut rng: ChaCha8Rng,
        tally: &'a mut Tally,
    ) {
        let (seats, person) = (
            Seats::all(players),
            Seat(rng.random_range(0..players as u8)),
        );
        let share = *[0.0, 0.0, 0.2, 0.6, 1.0].choose(&mut rng).unwrap();
        let computers: Seats = seats
            .without(person)
            .iter()
            .filter(|_| rng.random_bool(share))
            .collect();
        let mut device = Device::<G>::on(SharedDisk::default(), seed);
        let sitter = |seat: Seat| roundtable_flow::roster::Sitter {
            name: seat.to_string(),
            id: format!("id-{seat}"),
            is_computer: computers.contains(seat),
        };
        let sitters: Vec<_> = seats.iter().map(sitter).collect();
        device
            .session
            .begin(&sitters, setup, G::progress(computers, &mut rng))
            .unwrap();
        let mut run = Run {
            now: device.now(),
            device,
            rng,
            tally,
            memory: Memory::default(),
            last_saved: None,
            began_alone: computers.len() + 1 == players,
            open: None,
            closed: None,
        };
        for _ in 0..MOST_STEPS {
            if G::is_over(&run.now.table) {
                assert!(run.device.session.finished_record().is_some());
                return run.count("games");
            }
            run.step();
            run.count("steps");
        }
        panic!("the game is stuck at {:?}", run.now.stage);
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    fn step(&mut self) {
        let seat = self.now.names.seats().iter().choose(&mut self.rng).unwrap();
        match self.rng.random_range(0..1000) {
            0..30 => self.undo(),
            30..45 => self.look(seat),
            45..75 => self.reload(),
            75..83 => self.break_or_mend_storage(),
            83..89 => _ = self.try_input(Input::Leave(seat), "leavings"),
            89..109 => _ = self.try_input(Input::Return(seat), "returns"),
            109 if self.rng.random_bool(0.3) => _ = self.try_input(Input::Redeal, "redeals"),
            110..130 => self.glance(seat),
            _ => self.carry_on(),
        }
    }

    /// Takes the next screen, and checks it.
    fn refresh(&mut self) -> Snapshot<G> {
        let before = std::mem::replace(&mut self.now, self.device.now());
        let (now, session) = (&self.now, &self.device.session);
        if now.deal != before.deal {
            self.memory = Memory::default();
        } else if G::restarts_deal(&before, now) {
            self.memory.dealt = Seats::NONE;
        }
        self.memory.read = self.memory.read.min(now.news.end);
        assert!(
            now.news.start <= self.memory.read,
            "entry {} was never told",
            self.memory.read
        );
        if G::is_dealt(now) {
            assert_eq!(
                now.people().except(self.memory.dealt),
                Seats::NONE,
                "they were not dealt"
            );
        }
        if now.open.is_none() {
            self.closed = self.open.take().or(self.closed);
        }
        assert_eq!(
            now.open,
            self.open.map(OpenCover::seat),
            "a cover opened by itself"
        );
        assert!(
            self.closed
                .and_then(|cover| session.secret(cover))
                .is_none(),
            "a closed cover shows"
        );
        assert_eq!(
            now.needs_covers(),
            !(self.began_alone && now.is_solo() && now.away.is_empty()),
            "a secret would show with no hold"
        );
        G::check(now);
        before
    }

    /// Says whether it was offered. If so it must do something, and if not, nothing.
    fn try_input(&mut self, input: Input<G>, what: &'static str) -> bool {
        self.close();
        let (moment, is_offered) = (self.now.moment, self.now.offers(&input));
        let outcome = self.device.session.send(moment, input.clone());
        if !is_offered {
            assert_eq!(outcome, Err(Refused::NotOffered));
            assert_eq!(self.refresh(), self.now);
            return false;
        }
        match (&outcome, &input) {
            (Ok(()), Input::Game(_) | Input::Undo) => self.read(),
            (Ok(()), _) => {}
            (Err(Refused::Rules(_)), Input::Game(input)) if G::may_be_refused(&self.now, input) => {
            }
            (Err(refusal), _) => panic!(
                "{input:?} is offered at {:?}, and refused: {refusal:?}",
                self.now.stage
            ),
        }
        let before = self.refresh();
        assert!(
            before.deal != self.now.deal || lasting(before) != lasting(self.now.clone()),
            "{input:?} did nothing"
        );
        if self.now.moment != moment && self.rng.random_bool(0.05) {
            assert_eq!(self.device.session.send(moment, input), Err(Refused::Late));
            assert_eq!(self.refresh(), self.now);
            self.count("late inputs");
        }
        self.count(what);
        true
    }

    fn read(&mut self) {
        self.memory.read = self.memory.read.max(G::read_by_acting(&self.now));
    }

    fn close(&mut self) {
        if let Some(cover) = self.open {
            self.device.session.close(cover);
            self.refresh();
        }
    }

    fn carry_on(&mut self) {
        if let Some(Interlude::Absent(seat)) = self.now.interlude {
            let input = if self.rng.random() {
                Input::Return(seat)
            } else {
                Input::StayAway
            };
            return assert!(self.try_input(input, "taps"));
        }
        let is_optional = self.now.interlude.is_none() && G::is_cover_optional(&self.now.stage);
        let opens = self.rng.random_bool(if is_optional { 0.4 } else { 0.9 });
        if self.open.is_some() || (self.now.cover().is_some() && opens) {
            return self.use_cover();
        }
        if self.now.cover().is_none() {
            assert_eq!(
                self.device.session.open(self.now.moment),
                Err(Refused::NotOffered)
            );
        }
        if self.rng.random_bool(0.7) && self.device.question().is_some() {
            return self.hear();
        }
        let inputs: Vec<_> = G::inputs(&self.now, &mut self.rng)
            .into_iter()
            .map(Input::Game)
            .collect();
        let is_careful = self.rng.random_bool(0.97);
        let chosen = inputs
            .into_iter()
            .filter(|input| !is_careful || self.now.offers(input))
            .choose(&mut self.rng);
        if let Some(input) = chosen {
            self.try_input(input, "taps");
        }
    }

    fn hear(&mut self) {
        if !self.device.question().unwrap().is_talk() {
            G::check_unprompted(&self.now, self.memory.read);
        }
        let answer = G::answer(&self.device, &mut self.rng);
        self.device.hear(answer);
        self.refresh();
        self.count("computers' moves");
    }

    fn open(&mut self) -> OpenCover {
        let seat = self.now.cover().unwrap();
        assert!(
            self.now.people().contains(seat),
            "a computer's cover is on the screen"
        );
        let cover = self.device.session.open(self.now.moment).unwrap();
        self.open = Some(cover);
        self.read();
        let before = self.refresh();
        let is_traced = match before.interlude {
            // A look before the first announcement is logged behind it.
            Some(_) => self.now.news.end > before.news.end || !G::is_dealt(&self.now),
            None => self.now.opened.contains(seat) || !self.now.needs_covers(),
        };
        assert!(is_traced, "an opening left no trace");
        if self.last_saved.is_none() && self.rng.random_bool(0.05) {
            assert_eq!(
                self.device.reloaded().screen(),
                self.device.screen(),
                "an opening was not saved"
            );
        }
        self.count("secrets");
        cover
    }

    fn use_cover(&mut self) {
        let cover = self.open.unwrap_or_else(|| self.open());
        let own = self.device.session.secret(cover).unwrap();
        assert_eq!(
            G::owner(&own),
            (cover.seat(), &self.now.table),
            "a cover shows more than its seat knows"
        );
        if self.now.interlude.is_some() {
            return assert!(self.try_input(Input::EndLook, "taps"));
        }
        let choice = G::choice(&self.now, &own, &mut self.rng);
        let Some(choice) = choice.filter(|_| self.rng.random_bool(0.95)) else {
            self.count("abandoned covers");
            return self.close();
        };
        if G::is_deal(&self.now.stage) {
            assert!(
                !self.memory.dealt.contains(cover.seat()),
                "{} is dealt twice",
                cover.seat()
            );
            self.memory.dealt = self.memory.dealt.with(cover.seat());
        }
        self.device
            .session
            .choose(self.now.moment, cover, choice)
            .unwrap();
        self.refresh();
        assert!(!self.now.opened.contains(cover.seat()));
    }

    fn look(&mut self, seat: Seat) {
        self.close();
        let could_undo = self.now.offers(&Input::Undo);
        if self.now.interlude.is_none() && self.try_input(Input::Look(seat), "looks") {
            self.use_cover();
            assert_eq!(
                self.now.offers(&Input::Undo),
                could_undo,
                "a look changed Undo"
            );
        }
    }

    /// It shows one seat's cards, allows no move, and leaves the step as it was.
    fn glance(&mut self, seat: Seat) {
        let (session, before) = (&mut self.device.session, self.now.clone());
        let Ok(cover) = session.glance(before.moment, seat) else {
            return assert_eq!(self.refresh(), self.now);
        };
        let (own, during) = (session.secret(cover).unwrap(), session.snapshot().unwrap());
        assert!(before.people().contains(seat));
        assert_eq!(G::owner(&own), (seat, &before.table));
        G::check_glance(&own, &during);
        if let Some(choice) = G::choice(&before, &own, &mut self.rng) {
            assert_eq!(
                session.choose(before.moment, cover, choice),
                Err(Refused::NotOffered)
            );
        }
        session.close(cover);
        assert!(session.secret(cover).is_none());
        self.refresh();
        assert_eq!(
            (self.now.moment, &self.now.stage),
            (before.moment, &before.stage)
        );
        assert_eq!(self.now.offers(&Input::Undo), before.offers(&Input::Undo));
        self.count("glances");
    }

    fn undo(&mut self) {
        self.close();
        // With the computers still to answer, the screen is not yet the one that the people saw.
        self.hear_all();
        let before = self.now.clone();
        if self.try_input(Input::Undo, "undos") {
            self.hear_all();
            G::check_undo(&before, &self.now);
        }
    }

    fn hear_all(&mut self) {
        let mut moment = None;
        while moment.replace(self.now.moment) != Some(self.now.moment)
            && self.device.question().is_some()
        {
            self.hear();
        }
    }

    fn break_or_mend_storage(&mut self) {
        let mut disk = self.device.disk.0.lock().unwrap();
        if self.last_saved.is_none() {
            (disk.is_full, disk.is_blocked) = (true, self.rng.random());
            self.last_saved = Some((lasting(self.now.clone()), self.memory.clone()));
            return;
        }
        (disk.is_full, disk.is_blocked) = (false, false);
        drop(disk);
        // The next change saves all that was played meanwhile.
        let person = self.now.people().iter().next().unwrap();
        if self.now.interlude.is_none() && self.try_input(Input::Look(person), "taps") {
            assert!(self.try_input(Input::EndLook, "taps"));
            self.last_saved = None;
        } else {
            self.device.disk.0.lock().unwrap().is_full = true;
        }
    }

    fn reload(&mut self) {
        let mut expected = lasting(self.now.clone());
        if let Some(saved) = self.last_saved.take() {
            (expected, self.memory) = saved;
            let mut disk = self.device.disk.0.lock().unwrap();
            (disk.is_full, disk.is_blocked) = (false, false);
            *self.tally.entry("reloads that lost moves").or_default() += 1;
        }
        self.device = Device::on(self.device.disk.clone(), self.rng.random());
        self.now = self.device.now();
        assert_eq!(self.now.open, None);
        assert_eq!(
            lasting(self.now.clone()),
            expected,
            "a reload changed the screen"
        );
        (self.open, self.closed) = (None, None);
        self.count("reloads");
    }
}

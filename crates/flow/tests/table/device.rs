//! A device with storage that can fail, and the taps that tests make on it.

use std::sync::{Arc, Mutex};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_flow::{
    GameFlow, Input, Moment, Session, Snapshot,
    bots::{
        Strength,
        questions::{Question, answer},
    },
    storage::{SaveSlot, Storage, Unavailable},
};
use serde_json::Value;

#[derive(Default)]
pub struct Disk {
    pub text: Option<String>,
    pub is_full: bool,
    pub is_blocked: bool,
}

#[derive(Clone, Default)]
pub struct SharedDisk(pub Arc<Mutex<Disk>>);

const KEY: &str = "game";

impl Storage for SharedDisk {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let disk = self.0.lock().unwrap();
        match disk.is_blocked {
            true => Err(Unavailable),
            false => Ok(disk.text.clone().filter(|_| key == KEY)),
        }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let mut disk = self.0.lock().unwrap();
        assert_eq!(key, KEY, "the save could not be read back");
        if disk.is_full || disk.is_blocked {
            return Err(Unavailable);
        }
        disk.text = Some(text.into());
        Ok(())
    }
}

pub struct Device<G: GameFlow> {
    pub session: Session<G>,
    pub disk: SharedDisk,
}

impl<G: GameFlow> Device<G> {
    pub fn on(disk: SharedDisk, mut seed: u64) -> Self {
        let entropy = move || {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            ChaCha8Rng::seed_from_u64(seed)
        };
        let session = Session::new(
            SaveSlot::new(Box::new(disk.clone()), KEY),
            Box::new(entropy),
        );
        assert_eq!(session.unreadable(), []);
        Self { session, disk }
    }

    pub fn with_save(text: impl ToString) -> Self {
        let disk = SharedDisk::default();
        disk.0.lock().unwrap().text = Some(text.to_string());
        Self::on(disk, 1)
    }

    pub fn reloaded(&self) -> Self {
        Self::on(self.disk.clone(), 2)
    }

    pub fn now(&self) -> Snapshot<G> {
        self.session.snapshot().unwrap()
    }

    /// The screen, without what only this visit knows.
    pub fn screen(&self) -> Snapshot<G> {
        lasting(self.now())
    }

    pub fn events(&self) -> Vec<Value> {
        let record: Value =
            serde_json::from_str(&self.session.record_for_worker().unwrap()).unwrap();
        record["events"].as_array().unwrap().clone()
    }

    pub fn offers(&self, input: impl Into<Input<G>>) -> bool {
        self.now().offers(&input.into())
    }

    #[track_caller]
    pub fn tap(&mut self, input: impl Into<Input<G>>) -> &mut Self {
        self.session.send(self.now().moment, input.into()).unwrap();
        self
    }

    /// Opens the cover on the screen, and makes a choice behind it.
    #[track_caller]
    pub fn choose(&mut self, choice: G::Choice) -> &mut Self {
        let moment = self.now().moment;
        let cover = self.session.open(moment).unwrap();
        self.session.choose(moment, cover, choice).unwrap();
        self
    }

    /// Opens the cover on the screen, and closes it again.
    #[track_caller]
    pub fn peek(&mut self) -> G::SeatView {
        let cover = self.session.open(self.now().moment).unwrap();
        let own = self.session.secret(cover).unwrap();
        self.session.close(cover);
        own
    }

    /// Gives the computer players' answer as if it were theirs.
    #[track_caller]
    pub fn hear(&mut self, answer: impl ToString) -> &mut Self {
        self.session
            .hear(self.now().moment, &answer.to_string())
            .unwrap();
        self
    }

    pub fn question(&self) -> Option<Question> {
        self.session.question(Strength::default())
    }

    /// What the real computer players say to the question that is due.
    pub fn real_answer(&self) -> String {
        let question = serde_json::to_string(&self.question().unwrap()).unwrap();
        answer(&question, &self.session.record_for_worker().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn let_computers_move(&mut self) -> &mut Self {
        self.hear(self.real_answer())
    }
}

pub fn lasting<G: GameFlow>(mut now: Snapshot<G>) -> Snapshot<G> {
    (now.moment, now.deal, now.open) = (Moment::default(), 0, None);
    now
}

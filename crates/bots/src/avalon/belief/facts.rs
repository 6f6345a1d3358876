//! Logic: which deals fit what is known. It may let a false deal through, but never drops the true one.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{
        Card, Entry, Fact, Guess, Lineup, PhaseView, Prompt, Role, SeatView, Source, TableView,
    },
};

use super::{
    cards::{Moment, Trial},
    slots::{MOST_SEATS, Slots, slots_where, ways_to_deal},
};

/// One way in which the sides may lie.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    /// The seats that were dealt an evil role.
    pub dealt: Seats,
    /// The evil seats while the Lancelots are switched. The same as `dealt` until they first are.
    pub switched: Seats,
    /// The evil seats after the last entry.
    pub now: Seats,
    /// How many deals of the role cards this stands for.
    pub ways: u32,
}

#[derive(Clone)]
pub struct Facts<'a> {
    lineup: &'a Lineup,
    /// By seat: the role cards that it may hold.
    roles: [Slots; MOST_SEATS],
    trials: Vec<Trial>,
    now: Moment,
    has_switched: bool,
    recruited: Seats,
}

impl<'a> Facts<'a> {
    pub fn of_table(table: &'a TableView) -> Self {
        Self::of_log(&table.lineup, &table.log).with_unmasked(table)
    }

    pub fn of_log(lineup: &'a Lineup, log: &[Entry]) -> Self {
        Self::read(lineup, log, None)
    }

    pub fn of_seat(view: &'a SeatView) -> Self {
        let table = &view.table;
        let mut facts = Self::read(&table.lineup, &table.log, Some(view)).with_unmasked(table);
        if let Some(own) = view.role {
            facts.learn(view.seat, |role| role == own);
        }
        for sighting in &view.sightings {
            for seat in table.seats().without(view.seat).iter() {
                let is_seen = sighting.seats.contains(seat);
                facts.learn(seat, |role| sighting.among.contains(&role) == is_seen);
            }
            for (seat, known) in sighting.identified() {
                facts.learn(seat, |role| role == known);
            }
        }
        facts
    }

    fn read(lineup: &'a Lineup, log: &[Entry], private: Option<&SeatView>) -> Self {
        let mut facts = Self {
            lineup,
            roles: [slots_where(lineup, |_| true); MOST_SEATS],
            trials: Vec::new(),
            now: Moment::default(),
            has_switched: false,
            recruited: Seats::NONE,
        };
        let (findings, played) = private.map_or_else(Default::default, |view| {
            (view.findings.as_slice(), view.played.as_slice())
        });
        let mut cards = [facts.now.any_card(lineup); MOST_SEATS];
        let mut flipped = None;
        for (at, &entry) in log.iter().enumerate() {
            match entry {
                Entry::Proposal(_) => {
                    (cards, flipped) = ([facts.now.any_card(lineup); MOST_SEATS], None);
                }
                Entry::Watched { target, .. } => {
                    cards[target.index()]
                        .keep(|card| !matches!(card, Card::RogueSuccess | Card::RogueFail));
                }
                Entry::FaceUp { seat, card } => {
                    facts.roles[seat.index()] &= cards[seat.index()].keep(|other| other == card);
                }
                Entry::Learned {
                    source, subject, ..
                } => {
                    let now = facts.now;
                    match findings.iter().find(|f| f.entry == at).map(|f| f.fact) {
                        Some(Fact::Side(side)) => facts.learn(subject, |r| now.may_show(r, side)),
                        Some(Fact::Card(seen)) => {
                            let is_flipped = flipped == Some(subject);
                            let fits = |c: Card| seen == if is_flipped { c.flipped() } else { c };
                            facts.roles[subject.index()] &= cards[subject.index()].keep(fits);
                        }
                        None => {}
                    }
                    if source == Source::Excalibur {
                        flipped = Some(subject);
                    }
                }
                Entry::Quest(report) => {
                    for own in played.iter().filter(|own| own.quest == report.quest) {
                        cards[own.seat.index()].keep(|card| card == own.card);
                    }
                    facts.trials.push(Trial::new(&report, &cards));
                    facts.now.quests_played += 1;
                }
                Entry::QuestForfeited { .. } => facts.now.quests_played += 1,
                Entry::Allegiance { switch } => {
                    facts.now.switched ^= switch;
                    facts.has_switched |= switch;
                }
                Entry::Revealed { seat } => facts.learn(seat, |role| role == Role::Revealer),
                Entry::Recruitment { target, recruited } => {
                    facts.learn(target, |r| (r == Role::UntrustworthyServant) == recruited);
                    facts.recruited = recruited.then_some(target).into_iter().collect();
                }
                _ => {}
            }
        }
        facts
    }

    fn with_unmasked(mut self, table: &TableView) -> Self {
        if let PhaseView::Assassination { unmasked }
        | PhaseView::Prompt(Prompt::Recruit { unmasked }) = table.phase
            && !unmasked.is_empty()
        {
            let now = self.now;
            for seat in table.seats().except(self.recruited).iter() {
                let is_evil = unmasked.contains(seat);
                self.learn(seat, |role| (now.side(role) == Side::Evil) == is_evil);
            }
        }
        self
    }

    /// Keeps for `seat` only the roles that fit.
    pub fn learn(&mut self, seat: Seat, fits: impl Fn(Role) -> bool) {
        if let Some(roles) = self.roles.get_mut(seat.index()) {
            *roles &= slots_where(self.lineup, fits);
        }
    }

    /// The seat known to hold this role, of which there is one, or else all that no single fact bars.
    pub fn may_be(&self, role: Role) -> Seats {
        let slot = slots_where(self.lineup, |other| other == role);
        let seats = Seats::all(self.lineup.players()).iter();
        let mut open = seats.filter(|seat| self.roles[seat.index()] & slot != 0);
        let all = open.clone().collect();
        let known = open.find(|seat| self.roles[seat.index()] == slot);
        known.map_or(all, Seats::from)
    }

    /// The same for Merlin, of either kind.
    pub fn merlins(&self) -> Seats {
        self.may_be(self.lineup.merlin().unwrap_or(Role::Merlin))
    }

    /// In how many of the deals that fit, `seats` are just those whom `guess` seeks.
    pub fn ways_to_be(&self, guess: Guess, seats: Seats) -> u32 {
        let mut supposed = self.clone();
        for seat in Seats::all(self.lineup.players()).iter() {
            supposed.learn(seat, |role| guess.seeks(role) == seats.contains(seat));
        }
        supposed.deals().iter().map(|deal| deal.ways).sum()
    }

    pub fn deals(&self) -> Vec<Deal> {
        let seats = Seats::all(self.lineup.players());
        let evil = slots_where(self.lineup, |role| role.side() == Side::Evil);
        let lancelots = slots_where(self.lineup, |role| {
            matches!(role, Role::GoodLancelot | Role::EvilLancelot)
        });
        let narrows = self.lineup.has_card_roles();
        let mut deals = Vec::new();
        for dealt in seats.subsets(evil.count_ones() as usize) {
            let mut roles = self.roles;
            for seat in seats.iter() {
                roles[seat.index()] &= if dealt.contains(seat) { evil } else { !evil };
            }
            if roles.contains(&0) || !self.trials.iter().all(|trial| trial.allows(&roles)) {
                continue;
            }
            let (good, bad) = (seats.except(dealt), dealt);
            let mut add = |mut roles: [Slots; MOST_SEATS], switched: Seats| {
                if narrows {
                    self.trials.iter().for_each(|t| t.narrow(&mut roles));
                }
                let ways = ways_to_deal(bad.iter().map(|s| roles[s.index()] >> good.len()))
                    * ways_to_deal(good.iter().map(|s| roles[s.index()]));
                let now = if self.now.switched { switched } else { dealt };
                deals.extend((ways > 0).then(|| Deal {
                    dealt,
                    switched,
                    now: self.recruited.iter().fold(now, Seats::with),
                    ways,
                }));
            };
            if !self.has_switched {
                add(roles, dealt);
                continue;
            }
            for (turned, returned) in good.iter().flat_map(|g| bad.iter().map(move |b| (g, b))) {
                let mut placed = roles.map(|slots| slots & !lancelots);
                for at in [turned.index(), returned.index()] {
                    placed[at] = roles[at] & lancelots;
                }
                if !placed.contains(&0) && self.trials.iter().all(|trial| trial.allows(&placed)) {
                    add(placed, dealt.with(turned).without(returned));
                }
            }
        }
        deals
    }
}

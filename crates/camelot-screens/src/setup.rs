//! The page on which a game is put together.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    camelot::{PLAYERS, Setup, Variant},
};
use roundtable_flow::{camelot::Progress, names::seated};
use roundtable_table::{
    game_pages::SetupFrame,
    narrator::switch,
    router::Router,
    setup::{company::Company, more::MoreOptions, players::Players, seating::Seating},
    stored::Stored,
    widgets::{Choice, Group, Section, Switch, Text, Toggle, each, live, when},
};
use roundtable_text::{list, t};
use serde::{Deserialize, Serialize};

use crate::{Session, help::Help};

/// From the least likely Traitor to the most.
const TRAITORS: [Option<Variant>; 3] = [
    Some(Variant::NoTraitor),
    None,
    Some(Variant::TraitorAmongUs),
];

/// The setup that the table is putting together, remembered for next time.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Plan {
    /// As typed, blanks included.
    players: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    computers: Vec<Seat>,
    traitor: Option<Variant>,
    short_rules: bool,
    /// Whether three players wait for six swords to see their loyalty.
    late_loyalty: bool,
    squires: Vec<Seat>,
    youngest: Option<Seat>,
    guided: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            players: vec![String::new(); 4],
            computers: Vec::new(),
            traitor: None,
            short_rules: false,
            late_loyalty: true,
            squires: Vec::new(),
            youngest: None,
            guided: true,
        }
    }
}

impl Plan {
    fn seating(&self) -> Seating {
        Seating::new(&self.players, &self.computers)
    }

    fn may_wait_for_loyalty(&self) -> bool {
        self.players.len() == *PLAYERS.start() && self.traitor != Some(Variant::NoTraitor)
    }

    fn setup(&self) -> Setup {
        let is_seated = |seat: &Seat| seat.index() < self.players.len();
        let squires: Vec<Seat> = self.squires.iter().copied().filter(is_seated).collect();
        let with = [
            self.traitor.filter(|_| TRAITORS.contains(&self.traitor)),
            (!squires.is_empty()).then_some(Variant::Squires),
            self.short_rules.then_some(Variant::ShortRules),
            (self.may_wait_for_loyalty() && !self.late_loyalty).then_some(Variant::LookAtOnce),
            Some(Variant::DiscardUnclaimed),
        ];
        Setup {
            with: with.into_iter().flatten().collect(),
            squires,
            youngest: self.youngest.filter(is_seated),
        }
    }

    /// A squire, or the youngest, is the same person after a change of seats.
    fn seat(&mut self, seating: Seating) {
        self.squires = self
            .squires
            .iter()
            .filter_map(|&seat| seating.follow(seat))
            .collect();
        self.youngest = self.youngest.and_then(|seat| seating.follow(seat));
        self.computers = seating.computers;
        self.players = seating.names;
    }

    /// What is on under "More options".
    fn further_options(&self) -> Vec<String> {
        let (setup, names) = (self.setup(), seated(&self.players));
        let of = |option: String, seats: &[Seat]| {
            let names: Vec<String> = seats
                .iter()
                .map(|seat| names[seat.index()].clone())
                .collect();
            (!names.is_empty())
                .then(|| t!(setup_option_for, option = &option, value = &list(&names)))
        };
        let options = [
            self.short_rules.then(|| t!(camelot_setup_short)),
            of(t!(camelot_setup_squires), &setup.squires),
            of(t!(camelot_setup_youngest), setup.youngest.as_slice()),
        ];
        options.into_iter().flatten().collect()
    }
}

#[component]
pub fn SetupPage() -> AnyView {
    let (session, router) = (Session::current(), Router::current());
    let plan = Stored::setup("camelot", Plan::default());
    let planned = Signal::derive(move || plan.get().seating());
    let reseat = move |seating: Seating| plan.update(|plan| plan.seat(seating));
    let company = Company::open(planned, PLAYERS, true, reseat.into());
    let deal = move || {
        let chosen = plan.peek();
        if session
            .begin(
                &company.sit_down(),
                chosen.setup(),
                Progress::new(chosen.guided),
            )
            .is_ok()
        {
            switch::wake();
            plan.update(|plan| plan.guided = false);
            router.go(crate::GAME_PAGE);
        }
    };
    let action = Signal::derive(move || {
        let seating = plan.get().seating();
        (
            t!(camelot_setup_start, count = seating.names.len()),
            seating.blocker(&PLAYERS),
        )
    });
    let help = move || view! { <Help variants=plan.peek().setup().with /> };
    let replaces = Signal::derive(move || session.is_unfinished());
    let on = Signal::derive(move || plan.get().further_options());
    view! {
        <SetupFrame game=t!(camelot) heading=t!(camelot_setup_title) action replaces on_deal=deal help>
            <Players company />
            <Section title=t!(camelot_setup_options)>
                {live(move || options(plan))}
                <MoreOptions title=t!(camelot_setup_more) on>{live(move || further_options(plan))}</MoreOptions>
            </Section>
        </SetupFrame>
    }
    .into_any()
}

fn options(plan: Stored<Plan>) -> AnyView {
    let chosen = plan.get();
    let players = chosen.players.len().clamp(*PLAYERS.start(), *PLAYERS.end());
    let (loyal, traitors) = chosen.setup().loyalty_deck(players);
    let note = t!(
        camelot_setup_traitor_note,
        traitors = traitors,
        percent = (200 * players * traitors / (loyal + traitors)).div_ceil(2)
    );
    let name = |variant: Option<Variant>| {
        t!(
            camelot_setup_traitor_name,
            variant = variant.map_or("usual", Variant::id)
        )
    };
    let late_loyalty = when(chosen.may_wait_for_loyalty(), || {
        let flip = move || plan.update(|plan| plan.late_loyalty ^= true);
        view! { <Switch label=t!(camelot_setup_late) note=t!(camelot_setup_late_note) on=chosen.late_loyalty on_toggle=flip /> }
    });
    view! {
        <Switch
            label=t!(camelot_setup_guided)
            note=t!(camelot_setup_guided_note)
            on=chosen.guided
            on_toggle=move || plan.update(|plan| plan.guided ^= true)
        />
        <Choice
            label=t!(camelot_setup_traitor)
            options=TRAITORS.map(name).into()
            chosen=TRAITORS.iter().position(|&variant| variant == chosen.traitor)
            note
            on_choose=move |index: usize| plan.update(|plan| plan.traitor = TRAITORS[index])
        />
        {late_loyalty}
    }
    .into_any()
}

fn further_options(plan: Stored<Plan>) -> AnyView {
    let chosen = plan.get();
    let mut names = seated(&chosen.players);
    names.truncate(*PLAYERS.end());
    let squires: Seats = chosen.setup().squires.into_iter().collect();
    let squire_chips = each(
        Seats::all(names.len()).iter().zip(names.clone()),
        |(seat, name)| {
            let flip =
                move || plan.update(|plan| plan.squires = squires.toggled(seat).iter().collect());
            view! { <Toggle class="chip" pressed=squires.contains(seat) on_press=flip>{name}</Toggle> }
        },
    );
    names.insert(0, t!(camelot_setup_youngest_random));
    let set_youngest = move |index: usize| {
        plan.update(|plan| plan.youngest = index.checked_sub(1).map(|seat| Seat(seat as u8)));
    };
    view! {
        <Switch
            label=t!(camelot_setup_short)
            note=t!(camelot_setup_short_note)
            on=chosen.short_rules
            on_toggle=move || plan.update(|plan| plan.short_rules ^= true)
        />
        <fieldset class="choice">
            <legend>{t!(camelot_setup_squires)}</legend>
            <Group class="chips">{squire_chips}</Group>
            <Text class="note" text=t!(camelot_setup_squires_note) />
        </fieldset>
        <Choice
            label=t!(camelot_setup_youngest)
            options=names
            chosen=chosen.setup().youngest.map_or(0, |seat| seat.index() + 1)
            note=t!(camelot_setup_youngest_note)
            on_choose=set_youngest
        />
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use roundtable_table::setup::seating::Chair;

    use super::*;

    #[test]
    fn a_squire_and_the_youngest_follow_the_person_and_are_named() {
        let mut plan = Plan {
            players: ["Sam", "Ben", "Cho", "Dev"].map(String::from).into(),
            squires: vec![Seat(3)],
            youngest: Some(Seat(3)),
            short_rules: true,
            ..Plan::default()
        };
        let mut edit = |change: &dyn Fn(&mut Vec<Chair>)| {
            let mut chairs = plan.seating().chairs();
            change(&mut chairs);
            plan.seat(Seating::of(chairs));
            assert_eq!(plan.squires, plan.youngest.as_slice());
            (plan.youngest, plan.further_options())
        };
        for typed in ["", "S", "Sam", "Sama", "Samantha"] {
            assert_eq!(
                edit(&|chairs| chairs[3].name = typed.into()).0,
                Some(Seat(3))
            );
        }
        assert_eq!(edit(&|chairs| chairs.swap(3, 2)).0, Some(Seat(2)));
        assert_eq!(
            edit(&|chairs| _ = chairs.remove(0)).1,
            [
                "Short rules",
                "Squires: Samantha",
                "Youngest player: Samantha"
            ]
        );
        let pasted = edit(&|chairs| {
            *chairs = ["Eli", "Ben", "Samantha"]
                .map(|name| Chair::named(name, chairs))
                .into();
        });
        assert_eq!(pasted.0, Some(Seat(2)));
        // At the smallest table, a blank chair takes the place of one that is removed.
        assert_eq!(
            edit(&|chairs| chairs[2] = Chair::default()).1,
            ["Short rules"]
        );
    }
}

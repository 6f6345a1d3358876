//! New games. Each setup is changed step by step, and the steps that the rules refuse are dropped.

use roundtable_rules::{
    Game, Play, Seat,
    avalon::{Avalon, Preset, Role, Rule},
    camelot::{self, Camelot, Variant},
};

use crate::tape::Tape;

pub fn avalon(tape: &mut Tape) -> Play<Avalon> {
    let players = 5 + tape.below(6);
    let plain = Preset::FirstGame.setup(players).expect("the preset fits");
    vary::<Avalon>(players, plain, tape, |setup, tape| match tape.below(4) {
        0 => setup.dagger = Some(*tape.pick(&Role::ALL)),
        1 => setup.with.push(*tape.pick(&Rule::ALL)),
        _ => setup.roles[tape.below(players)] = *tape.pick(&Role::ALL),
    })
}

pub fn camelot(tape: &mut Tape) -> Play<Camelot> {
    let (players, plain) = (3 + tape.below(5), camelot::Setup::default());
    vary::<Camelot>(players, plain, tape, |setup, tape| match tape.below(4) {
        0 => setup.youngest = Some(Seat(tape.byte() % 8)),
        1 => setup.squires.push(Seat(tape.byte() % 8)),
        _ => setup.with.push(*tape.pick(&Variant::ALL)),
    })
}

fn vary<G: Game>(
    players: usize,
    mut setup: G::Setup,
    tape: &mut Tape,
    change: impl Fn(&mut G::Setup, &mut Tape),
) -> Play<G> {
    for _ in 0..tape.below(24) {
        let mut changed = setup.clone();
        // Some roles and rules come only together.
        for _ in 0..=tape.below(3) {
            change(&mut changed, tape);
        }
        if G::start(players, &changed).is_ok() {
            setup = changed;
        }
    }
    let names = (0..players).map(|seat| format!("P{seat}")).collect();
    Play::start(names, setup).expect("the setup was accepted")
}

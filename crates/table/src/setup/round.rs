//! The chairs round a table. A drag, two taps or the arrow keys change their order.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    prelude::*,
};
use roundtable_device::input;
use roundtable_flow::{
    names::{seated, shortest_line},
    rules::Seat,
};
use roundtable_text::t;

use super::{company::Company, seating::Chair};
use crate::{
    arms, computers,
    reactive::memo,
    ring::{self, position},
    widgets::{Button, Look, Text, aria, each, live, when},
};

const CHAIRS: &str = ".chairs > .chair";
/// A finger that moves fewer pixels than this is tapping.
const SLOP: f64 = 10.0;
/// A chair that is let go farther than this from any place goes back.
const REACH: f64 = 90.0;

type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    /// The two change places.
    Seat(usize),
    /// Between this seat and the next.
    After(usize),
}

impl Target {
    /// `centres` are the seats'. A seat draws from farther than the gap beside it.
    fn nearest(centres: &[Point], (x, y): Point) -> Option<Self> {
        let distance = |(to_x, to_y): Point| ((to_x - x).powi(2) + (to_y - y).powi(2)).sqrt();
        let (mut nearest, mut least) = (None, REACH);
        for (seat, &one) in centres.iter().enumerate() {
            let next = centres[(seat + 1) % centres.len()];
            let gap = (one.0.midpoint(next.0), one.1.midpoint(next.1));
            for (target, far) in [
                (Self::Seat(seat), distance(one)),
                (Self::After(seat), 2.0 * distance(gap)),
            ] {
                if far < least {
                    (nearest, least) = (Some(target), far);
                }
            }
        }
        nearest
    }

    /// Moves the chair at `from` here, and gives its new seat.
    fn take<T>(self, chairs: &mut Vec<T>, from: usize) -> usize {
        match self {
            Self::Seat(seat) => {
                chairs.swap(from, seat);
                seat
            }
            Self::After(seat) => {
                let (chair, to) = (chairs.remove(from), seat + usize::from(seat < from));
                chairs.insert(to, chair);
                to
            }
        }
    }
}

#[derive(Clone, PartialEq)]
struct Drag {
    from: usize,
    pointer: i32,
    start: Point,
    centres: Vec<Point>,
    /// How far it has been carried, once that is farther than a tap.
    offset: Option<Point>,
}

impl Drag {
    fn target(&self) -> Option<Target> {
        let ((x, y), (by_x, by_y)) = (self.centres.get(self.from)?, self.offset?);
        Target::nearest(&self.centres, (x + by_x, y + by_y))
    }
}

#[derive(Clone, Copy)]
struct Round {
    company: Company,
    chairs: Memo<Vec<Chair>>,
    drag: RwSignal<Option<Drag>>,
    /// The seat that was tapped first.
    chosen: RwSignal<Option<usize>>,
    /// What the last move did, for a screen reader.
    said: RwSignal<String>,
    /// A mouse clicks at the end of a drag.
    was_dragged: StoredValue<bool>,
}

impl Round {
    fn name(self, seat: usize) -> String {
        let typed: Vec<String> = self
            .chairs
            .read()
            .iter()
            .map(|chair| chair.name.clone())
            .collect();
        seated(&typed).get(seat).cloned().unwrap_or_default()
    }

    fn carry(self, from: usize, target: Target) {
        let (name, to) = (untrack(|| self.name(from)), std::cell::Cell::new(from));
        self.company
            .edit(&|chairs| to.set(target.take(chairs, from)));
        self.chosen.set(None);
        self.said
            .set(t!(chair_label, number = to.get() + 1, name = &name));
        input::focus_nth(CHAIRS, to.get());
    }

    fn tap(self, seat: usize) {
        match self.chosen.get_untracked() {
            _ if self.was_dragged.get_value() => self.was_dragged.set_value(false),
            Some(chosen) if chosen != seat => self.carry(chosen, Target::Seat(seat)),
            chosen => self.chosen.set(chosen.xor(Some(seat))),
        }
    }

    fn press(self, seat: usize, press: &PointerEvent) {
        self.was_dragged.set_value(false);
        // A second finger calls the drag off.
        let drag = self.drag.read_untracked().is_none().then(|| Drag {
            from: seat,
            pointer: press.pointer_id(),
            start: point(press),
            centres: input::centres(CHAIRS),
            offset: None,
        });
        input::capture(press);
        self.drag.set(drag);
    }

    fn slide(self, moved: &PointerEvent) {
        let Some(mut drag) = self.drag.get_untracked() else {
            return;
        };
        let (x, y) = (point(moved).0 - drag.start.0, point(moved).1 - drag.start.1);
        if drag.pointer == moved.pointer_id() && (drag.offset.is_some() || x.abs() + y.abs() > SLOP)
        {
            drag.offset = Some((x, y));
            self.drag.set(Some(drag));
        }
    }

    fn lift(self) {
        let drag = self.drag.write().take();
        if let Some(drag) = drag.filter(|drag| drag.offset.is_some()) {
            match drag.target() {
                // A finger that wandered and came back was tapping.
                Some(Target::Seat(seat)) if seat == drag.from => return,
                Some(target) => self.carry(drag.from, target),
                None => {}
            }
            self.was_dragged.set_value(true);
        }
    }

    fn key(self, seat: usize, count: usize, key: &KeyboardEvent) {
        self.was_dragged.set_value(false);
        let step = match key.key().as_str() {
            "ArrowRight" | "ArrowDown" => 1,
            "ArrowLeft" | "ArrowUp" => count - 1,
            _ => return,
        };
        key.prevent_default();
        self.carry(seat, Target::Seat((seat + step) % count));
    }
}

fn point(event: &PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

pub fn view(company: Company, chairs: Memo<Vec<Chair>>) -> AnyView {
    let round = Round {
        company,
        chairs,
        drag: RwSignal::new(None),
        chosen: RwSignal::new(None),
        said: RwSignal::new(String::new()),
        was_dragged: StoredValue::new(false),
    };
    let count = memo(move |_| chairs.read().len());
    let table = live(move || {
        let count = count.get();
        round.chosen.set(None);
        round.drag.set(None);
        when(ring::SIZES.contains(&count), || {
            let seats = each(0..count, |seat| chair(round, seat, count));
            view! {
                <div class="chairs" role="group" aria-label=t!(chairs_label) style=format!("--most:{}", company.most.max(count))>
                    {seats}
                    <div class="chairs-centre">{live(move || centre(round))}</div>
                </div>
            }
        })
    });
    view! { {table}<div class="unseen" aria-live="polite">{live(move || round.said.get())}</div> }
        .into_any()
}

fn centre(round: Round) -> AnyView {
    let Some(seat) = round.chosen.get() else {
        return view! { <Text class="note" text=t!(chairs_hint) /> }.into_any();
    };
    let on_press = move || {
        round.chosen.set(None);
        round.company.remove(seat);
    };
    view! { <Text class="note" text=t!(chairs_swap) /><Button look=Look::Quiet icon="close" label=t!(chairs_leave) on_press /> }
        .into_any()
}

fn chair(round: Round, seat: usize, count: usize) -> AnyView {
    let own = memo(move |_| {
        (
            round.name(seat),
            round.chairs.read().get(seat).cloned().unwrap_or_default(),
        )
    });
    let face = live(move || {
        let (name, chair) = own.get();
        let shield = round
            .company
            .regular(&chair)
            .map(|player| arms::shield(player.arms));
        view! { {shield}{computers::mark(chair.character())}<bdi>{name}</bdi> }
    });
    let state = memo(move |_| {
        let (name, chair) = own.get();
        let drag = round.drag.get();
        let offset = drag
            .as_ref()
            .filter(|drag| drag.from == seat)
            .and_then(|drag| drag.offset);
        let class = match drag.and_then(|drag| drag.target()) {
            _ if offset.is_some() => "chair carried",
            Some(Target::Seat(target)) if target == seat => "chair target",
            Some(Target::After(before)) if [before, (before + 1) % count].contains(&seat) => {
                "chair beside"
            }
            _ if chair.is_blank() => "chair blank",
            _ => "chair",
        };
        let ((x, y), (by_x, by_y)) = (
            position(Seat(seat as u8), count),
            offset.unwrap_or_default(),
        );
        let (line, by_x, by_y) = (shortest_line(&name), by_x as i32, by_y as i32);
        let label = t!(chair_label, number = seat + 1, name = &name);
        (
            class,
            format!("--x:{x};--y:{y};--line:{line};translate:{by_x}px {by_y}px"),
            label,
        )
    });
    view! {
        <button
            type="button"
            class=move || state.get().0
            style=move || state.get().1
            aria-label=move || state.get().2
            aria-pressed=move || aria(round.chosen.get() == Some(seat))
            on:click=move |_| round.tap(seat)
            on:pointerdown=move |press| round.press(seat, &press)
            on:pointermove=move |moved| round.slide(&moved)
            // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
            on:touchmove=|moved| moved.prevent_default()
            on:pointerup=move |_| round.lift()
            on:pointercancel=move |_| round.drag.set(None)
            on:keydown=move |key| round.key(seat, count, &key)
        >
            {face}
        </button>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chair_swaps_on_a_seat_slips_in_between_two_and_goes_back_from_far_away() {
        let centres = [(0.0, 0.0), (200.0, 0.0), (200.0, 200.0), (0.0, 200.0)];
        let dropped = |from, at| {
            let mut chairs = vec!['a', 'b', 'c', 'd'];
            Target::nearest(&centres, at).map(|target| target.take(&mut chairs, from));
            String::from_iter(chairs)
        };
        assert_eq!(dropped(0, (170.0, 190.0)), "cbad");
        assert_eq!(dropped(0, (100.0, 190.0)), "bcad");
        assert_eq!(dropped(3, (100.0, 10.0)), "adbc");
        assert_eq!(dropped(1, (100.0, 10.0)), "abcd");
        assert_eq!(dropped(0, (100.0, 100.0)), "abcd");
    }
}

//! Evil's last guesses: at the Untrustworthy Servant, and then at Merlin or the lovers. Every seat
//! is listed, since a shorter list would expose evil.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    avalon::{Entry, Event, Refusal, Role},
};
use roundtable_table::{
    clock::Discussion,
    dialog::Asker,
    frame::Prompt,
    widgets::{Button, Group, Look, Problem, each, live, when},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    board::{Board, Marks, Ring},
    modules, words,
};

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Servant,
    Merlin,
    Lovers,
}

impl Target {
    /// Tristan stands for both lovers.
    fn role(self) -> Role {
        match self {
            Self::Servant => Role::UntrustworthyServant,
            Self::Merlin => Role::Merlin,
            Self::Lovers => Role::Tristan,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Lovers => t!(lovers_name),
            _ => words::role_name(self.role()),
        }
    }

    fn seats(self) -> usize {
        if self == Self::Lovers { 2 } else { 1 }
    }

    /// The prompt and its note. It names a player only if a recruitment has.
    fn prompt(self, now: &Now, recruit: Option<Seat>) -> (String, String) {
        let holder = now.table.lineup.dagger().unwrap_or(Role::Assassin);
        let text = match (self, recruit) {
            (Self::Servant, _) => {
                return (t!(recruit_prompt, role = holder.id()), t!(recruit_note));
            }
            (Self::Merlin, None) => t!(shot_prompt, role = holder.id()),
            _ => {
                let name =
                    recruit.map_or_else(|| words::role_name(holder), |seat| now.names.of(seat));
                t!(
                    shot_prompt_other,
                    name = &name,
                    lovers = self == Self::Lovers
                )
            }
        };
        (text, t!(shot_note))
    }

    fn label(self, names: &str, is_aimed: bool) -> String {
        match (self, is_aimed) {
            (Self::Lovers, true) => t!(lovers_aimed),
            (Self::Lovers, false) => t!(lovers_none),
            (_, true) => t!(shot_aimed, name = names),
            (_, false) => t!(shot_none),
        }
    }

    /// The title, text and button of the question that comes before the guess.
    fn warning(self, names: &str) -> (String, String, String) {
        match self {
            Self::Servant => (
                t!(recruit_title, name = names),
                t!(recruit_text),
                t!(recruit_yes),
            ),
            Self::Merlin => (t!(shot_title, name = names), t!(shot_text), t!(shot_yes)),
            Self::Lovers => (t!(lovers_title, names = names), t!(shot_text), t!(shot_yes)),
        }
    }

    fn guess(self, seat: Seat, targets: [Seat; 2]) -> Event {
        let [target, _] = targets;
        match self {
            Self::Servant => Event::Recruit { seat, target },
            Self::Merlin => Event::Assassinate { seat, target },
            Self::Lovers => Event::NameLovers { seat, targets },
        }
    }
}

#[component]
pub fn Assassination(
    now: Now,
    unmasked: Seats,
    discussion: Discussion,
    #[prop(optional)] recruiting: bool,
) -> AnyView {
    let session = Session::current();
    let asker = Asker::new();
    let mut targets = if recruiting {
        vec![Target::Servant]
    } else {
        vec![Target::Merlin, Target::Lovers]
    };
    targets.retain(|sought| now.table.lineup.has(sought.role()));
    let recruit = now.table.log.iter().find_map(|entry| match *entry {
        Entry::Recruitment { target, recruited } => recruited.then_some(target),
        _ => None,
    });
    let chosen = RwSignal::new(0);
    // The latest tap first.
    let tapped = RwSignal::new([None::<Seat>; 2]);
    let refused = RwSignal::new(String::new());

    let scene = now.clone();
    let body = live(move || {
        let sought = *targets.get(chosen.get())?;
        let pressed: Seats = tapped
            .get()
            .into_iter()
            .take(sought.seats())
            .flatten()
            .collect();
        let marks = Marks {
            unmasked: recruit.map_or(unmasked, |seat| unmasked.with(seat)),
            pressed,
            crownless: true,
            ..Marks::default()
        };
        let aim = move |seat| {
            tapped.set([
                Some(seat),
                tapped
                    .get_untracked()
                    .into_iter()
                    .flatten()
                    .find(|&other| other != seat),
            ]);
            refused.set(String::new());
        };
        let (names, is_aimed) = (scene.names.list(pressed), pressed.len() == sought.seats());
        let label = sought.label(&names, is_aimed);
        let ask = move || {
            let (Some(first), Some(last)) = (pressed.iter().next(), pressed.iter().last()) else {
                return;
            };
            let (title, text, yes) = sought.warning(&names);
            asker.ask(title, text, yes, move || {
                let refusal = match session.play_unnamed(&|seat| sought.guess(seat, [first, last]))
                {
                    Ok(()) => return,
                    Err(Refusal::BadTarget(_)) => Refusal::OwnTarget,
                    Err(refusal) => refusal,
                };
                tapped.set([None; 2]);
                refused.set(words::refusal(refusal));
            });
        };
        let chips = when(targets.len() > 1, || {
            let chips = each(targets.iter().enumerate(), |(index, sought)| {
                modules::chip(sought.role().id(), sought.name(), index, chosen)
            });
            view! { <Group class="plot-chips">{chips}</Group> }
        });
        let (text, note) = sought.prompt(&scene, recruit);
        let problem = refused.get();
        let body = view! {
            <Prompt text note />
            <Ring now=scene.clone() marks on_tap=aim>{words::emblem("dagger")}{discussion.view()}</Ring>
            <Group class="actions">
                {chips}
                <Problem text=problem />
                <Button look=Look::Primary label disabled=!is_aimed on_press=ask />
            </Group>
        };
        Some(body.into_any())
    });
    view! { <Board now>{body}{asker.view()}</Board> }.into_any()
}

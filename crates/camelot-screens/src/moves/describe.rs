//! What each move is called and what it will do, on what the table knows.

use roundtable_flow::rules::{
    Seat, Side,
    camelot::{
        Action, Black, Board, Boon, ENGINE_LIMIT, Knight, LADY_LIFE, MERLINS_TO_CANCEL, PIETY_LIFE,
        Place, Prompt, Relic, SWORD_STEPS, Special, Status, Variant, WARRIOR_LIMIT, White,
    },
};
use roundtable_text::t;

use crate::{
    Now,
    glossary::{Topic, quest_of},
};

/// A quest is called threatened once this few Black cards could end it.
const NEAR_DEFEAT: usize = 2;

#[derive(Debug, PartialEq)]
pub struct Wording {
    pub label: String,
    pub note: String,
}

pub fn describe(now: &Now, seat: Seat, action: &Action) -> Wording {
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let player = &board[seat];
    let name = |seat: Seat| now.names.of(seat);
    let (label, note) = match action {
        Action::DrawBlack => {
            let armor = board.owner(Relic::Armor) == Some(seat);
            (t!(move_draw_black), t!(move_draw_black_note, armor = armor))
        }
        Action::AddEngine => (
            t!(move_engine),
            t!(
                move_engine_note,
                count = board.engines + 1,
                limit = ENGINE_LIMIT,
                last = board.engines + 1 == ENGINE_LIMIT
            ),
        ),
        Action::LoseLife => (
            t!(move_life),
            t!(move_life_note, left = player.life.saturating_sub(1)),
        ),
        Action::Peek => (t!(move_peek), String::new()),
        &Action::Keep(card) => (
            Topic::Black(card, quest_of(board, card)).name(),
            effect(board, card),
        ),
        Action::FaceUp => (t!(move_face_up), t!(move_face_up_note)),
        Action::FaceDown => (
            t!(move_face_down),
            t!(move_face_down_note, draws = player.status == Status::Active),
        ),
        &Action::War(place) => (
            Topic::Place(place).name(),
            t!(
                move_war_note,
                warriors = board.site(place).warriors,
                limit = WARRIOR_LIMIT,
                laid = board.site(place).white.len()
            ),
        ),
        &Action::Taunt(other) | &Action::Trade { to: other, .. } => {
            (name(other), t!(move_hand_size, count = board[other].cards))
        }
        &Action::Go(place) | &Action::FreeGo(place) => match board.present(place) {
            company if company.is_empty() => (Topic::Place(place).name(), needs(board, place)),
            company => (
                Topic::Place(place).name(),
                t!(
                    place_company,
                    needs = &needs(board, place),
                    names = &now.names.list(company)
                ),
            ),
        },
        Action::DrawWhite => (
            t!(move_draw, count = board.draw_size(seat)),
            t!(move_draw_note),
        ),
        Action::Fight(cards) => (
            t!(move_fight, total = board.siege_total(seat, cards)),
            t!(
                move_fight_note,
                odds = board.siege_odds(seat, cards),
                kay = board.bearer(Knight::Kay) == Some(seat)
            ),
        ),
        &Action::Play(card) => (
            t!(
                move_play,
                card = &Topic::White(card).name(),
                discards = player.place == Place::Excalibur
            ),
            play_note(board, seat, card),
        ),
        Action::Special(special) | Action::FreeSpecial(special) => {
            let paid = usize::from(board.costs_life(action));
            special_wording(now, special, player.life.saturating_sub(paid))
        }
        &Action::Heal(card) => (
            t!(move_heal, card = &Topic::White(card).name()),
            t!(
                move_heal_note,
                paid = board.costs_life(action),
                life = player.life
            ),
        ),
        &Action::Accuse(target) => (
            t!(move_accuse, name = &name(target)),
            t!(move_accuse_note, loyal = board[target].shown_loyal),
        ),
        Action::EndTurn => (t!(move_end), String::new()),
        Action::Pass => (pass_label(board, prompt), String::new()),
        Action::Cards(cards) => cards_wording(prompt, cards),
        Action::Pledge(_) => (t!(move_withdraw), String::new()),
        Action::Sacrifice => (t!(move_sacrifice, name = &name(seat)), String::new()),
        Action::Volunteer => (name(seat), String::new()),
        &Action::Choose(saved) if matches!(prompt, Prompt::Rescue { .. }) => {
            (t!(move_rescue, name = &name(saved)), String::new())
        }
        &Action::Choose(saved) if board.dying().contains(saved) => (
            t!(move_rescue_early, owner = &name(seat), name = &name(saved)),
            String::new(),
        ),
        &Action::Choose(chosen) | &Action::Give { to: chosen, .. } => (name(chosen), String::new()),
        Action::Spend(_) => (t!(move_spend), String::new()),
        Action::Order(_) => (t!(move_order), String::new()),
        Action::Scatter => (t!(move_scatter), String::new()),
    };
    let label = match prompt == Prompt::Heroic && board.costs_life(action) {
        true => t!(move_paid, label = &label),
        false => label,
    };
    Wording { label, note }
}

/// What a place asks of a knight now, and whether Evil is about to end it.
pub fn needs(board: &Board, place: Place) -> String {
    let laid = board.site(place).white.len();
    let needs = t!(
        place_needs,
        place = place.id(),
        laid = laid,
        spots = board.white_spots(place),
        steps = (SWORD_STEPS - board.sword).unsigned_abs(),
        card = &Topic::White(Board::war_card(laid)).name()
    );
    match place {
        Place::Camelot => needs,
        _ if board.blows_left(place) > NEAR_DEFEAT => needs,
        _ => t!(
            place_threat,
            needs = &needs,
            blows = board.blows_left(place),
            combat = place.is_combat()
        ),
    }
}

/// What a Black card would do on this board.
pub fn effect(board: &Board, card: Black) -> String {
    if board.is_late(board.face_of(card)) {
        return t!(effect_late);
    }
    Topic::Black(card, quest_of(board, card)).gist(board.plays(Variant::ShortRules))
}

fn play_note(board: &Board, seat: Seat, card: White) -> String {
    let place = board[seat].place;
    let site = board.site(place);
    let finishes = board.quest_finished_by(seat, &Action::Play(card)).is_some();
    let left = board
        .white_spots(place)
        .saturating_sub(site.white.len() + 1);
    match place {
        _ if place.is_combat() => t!(
            play_combat,
            total = board.white_total(place) + card.strength().unwrap_or(0),
            left = left
        ),
        _ if finishes => t!(play_wins, swords = board.swords_at_stake(place, Side::Good)),
        Place::Excalibur => t!(
            play_excalibur,
            left = (SWORD_STEPS - board.sword - 1).unsigned_abs()
        ),
        Place::Grail if site.white.len() + site.black.len() == place.black_spots() => {
            t!(play_cancels)
        }
        Place::Grail if !site.black.is_empty() => t!(
            play_builds_past_black,
            left = left + site.black.len(),
            black = site.black.len()
        ),
        _ => t!(play_builds, left = left),
    }
}

/// `life` is what the player will have as the card takes effect.
fn special_wording(now: &Now, special: &Special, life: usize) -> (String, String) {
    let board = &now.table.board;
    let card = Topic::White(special.card());
    let others = |boon: Boon| boon == Boon::Others;
    match *special {
        Special::Merlin(place) => (
            Topic::Place(place).name(),
            t!(special_merlin, place = place.id()),
        ),
        Special::Heroism(place) => (
            Topic::Place(place).name(),
            t!(
                special_heroism,
                swords = board.swords_at_stake(place, Side::Good) + 1
            ),
        ),
        Special::Fate => (t!(special_fate), String::new()),
        Special::Unmask => (t!(special_unmask), t!(special_unmask_note)),
        Special::LadyOfTheLake if board.is_in_play(Place::Excalibur) => {
            (t!(special_lady), String::new())
        }
        Special::LadyOfTheLake => life_wording(life, LADY_LIFE),
        Special::Piety(Boon::Own) => life_wording(life, PIETY_LIFE),
        Special::Piety(Boon::Others) => {
            let gainers = board.knights_where(&|knight| Board::life_gain(knight.life, 1) > 0);
            let gainers = gainers.without(board.turn.seat);
            let names = now.names.list(gainers);
            (
                t!(special_piety),
                t!(special_piety_note, count = gainers.len(), names = &names),
            )
        }
        Special::Reinforcements(boon) => (
            t!(special_reinforcements, others = others(boon)),
            String::new(),
        ),
        Special::Messenger { to, ref cards } => (
            t!(special_send, count = cards.len(), name = &now.names.of(to)),
            String::new(),
        ),
        Special::Clairvoyance | Special::Convocation => (
            t!(move_play, card = &card.name(), discards = false),
            String::new(),
        ),
    }
}

fn life_wording(life: usize, amount: usize) -> (String, String) {
    let gain = Board::life_gain(life, amount);
    let note = match gain < amount {
        true => t!(special_life_note, dying = life == 0),
        false => String::new(),
    };
    (t!(special_life, count = gain), note)
}

fn pass_label(board: &Board, prompt: Prompt) -> String {
    match prompt {
        Prompt::Window { .. } => t!(
            pass_window,
            enough = board.pledged().len() >= MERLINS_TO_CANCEL
        ),
        Prompt::Volunteer { .. } => t!(pass_volunteer),
        Prompt::Kay { white, black, .. } => t!(pass_kay, won = white > black),
        Prompt::Rescue { .. } => t!(pass_rescue),
        _ => t!(pass_convocation),
    }
}

fn cards_wording(prompt: Prompt, cards: &[White]) -> (String, String) {
    match prompt {
        Prompt::Lay { .. } => (t!(cards_lay), String::new()),
        Prompt::TradeBack { .. } => (t!(cards_give), String::new()),
        Prompt::Kay { white, black, .. } => {
            let total = white + White::total(cards);
            (
                t!(cards_add),
                t!(
                    cards_add_note,
                    white = total,
                    black = black,
                    wins = total > black
                ),
            )
        }
        _ => (t!(cards_discard, count = cards.len()), String::new()),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use roundtable_flow::{
        Snapshot,
        names::Names,
        rules::{
            Game,
            camelot::{Camelot, Setup},
        },
    };

    use super::*;

    /// The words for Ana's move, with these lives at the table, and `actions` taken.
    fn words(lives: [usize; 3], actions: usize, action: Action) -> String {
        let mut table = Camelot::start(3, &Setup::default()).unwrap().table_view();
        (table.prompt, table.board.turn.actions) = (Prompt::Heroic, actions);
        for (player, life) in table.board.players.iter_mut().zip(lives) {
            player.life = life;
        }
        let names = Names::new(&["Ana", "Ben", "Cho"].map(String::from));
        let now = Arc::new(Snapshot::for_display(table, names));
        let Wording { label, note } = describe(&now, Seat(0), &action);
        [label, note].join(" | ")
    }

    #[test]
    fn no_move_promises_life_that_it_will_not_give() {
        let piety = |boon| Action::Special(Special::Piety(boon));
        let own = |life, actions| words([life, 4, 4], actions, piety(Boon::Own));
        assert_eq!(own(2, 0), "Gain 3 life | ");
        assert_eq!(own(5, 0), "Gain 1 life | Life stops at 6.");
        assert_eq!(
            own(0, 0),
            "Play it, and gain nothing | At 0 life, only the Holy Grail helps."
        );
        assert!(own(1, 1).starts_with("Play it, and gain nothing (−1 life)"));
        assert_eq!(
            words([4, 6, 2], 0, piety(Boon::Others)),
            "Give the others 1 life | Cho gains it."
        );
        assert!(words([4, 4, 4], 1, Action::Heal(White::Grail)).ends_with("you stay at 4."));
    }
}

use roundtable_rules::{
    Play,
    avalon::{Card, Rule},
};

use crate::{
    avalon::{golden::tell, notation::Table},
    fixtures,
};

#[test]
#[rustfmt::skip]
fn ten_players_use_every_module() {
    let roles = "merlin cleric tristan isolde untrustworthy-servant good-lancelot assassin trickster evil-sorcerer evil-lancelot";
    let table = Table::with(roles, &Rule::MODULES).go("show 0 good")
        .go("plots ambush king-returns show-your-strength")
        .go("give 0 ambush 1, give 0 king-returns 6, give 0 show-your-strength 2, show 0 good")
        .go("choose-quest 0 0").propose("0123").go("arm 0 1").all_vote("y").go("use 6 king-returns")
        .go("choose-quest 1 1").propose("01237").go("arm 1 2").all_vote("y")
        .play("0s 1s 2s 3s 7f").go("excalibur 2, use 1 ambush 7, trap 1 7")
        .go("plots lead-to-victory we-found-you are-you-the-one")
        .go("give 2 lead-to-victory 8, give 2 we-found-you 0, give 2 are-you-the-one 6, check 6 5, show 5 good")
        .go("choose-quest 2 3").propose("023678").go("arm 2 3").all_vote("y").go("use 0 we-found-you 8")
        .play("0s 2s 3s 6f 7s 8m").go("excalibur 3, trap 2 0")
        .go("check 9 7, show 7 good, switch, use 8 lead-to-victory")
        .go("plots charge restore-your-honor show-your-true-nature")
        .go("give 8 charge 0, give 8 restore-your-honor 9, take 9 charge 0")
        .go("give 8 show-your-true-nature 5, check 5 1, show 5 evil")
        .go("choose-quest 8 0").propose("0159").go("arm 8 1").vote(".........y").vote("yyyyynnnn")
        .play("0s 1s 5f 9s").go("excalibur 1 5, trap 8 9")
        .go("check 7 0, show 0 good, blank")
        .go("plots ambush king-returns king-returns")
        .go("give 9 ambush 3, give 9 king-returns 4, give 9 king-returns 6")
        .go("choose-quest 9 2").propose("01239").go("arm 9 0").vote(".........y").vote("yyyyynnnn").go("pass 4")
        .play("0s 1s 2s 3s 9s").go("excalibur 0, pass 3, trap 9 9")
        .go("recruit 6 4, name-lovers 4 2 3");
    let finale = table.finale();
    assert_eq!((finale.flipped()[0].card, finale.discarded().len()), (Card::Fail, 4));
    insta::assert_snapshot!(tell(&table));
    assert_eq!(Play::from_json(&fixtures::read("every-module")), Ok(table.0));
}

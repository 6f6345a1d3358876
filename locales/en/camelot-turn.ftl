## Setting up

camelot-short = Camelot
camelot-summary = Camelot · { player-count } · { $swords ->
    [one] 1 sword
   *[other] { $swords } swords
}
camelot-setup-title = Set up Shadows over Camelot
camelot-setup-start = Begin with { $count } knights
camelot-setup-options = The game
camelot-setup-more = More options
camelot-setup-guided = First game
camelot-setup-guided-note = A short guide before you start, and tips as you play.
camelot-setup-traitor = Is there a Traitor?
camelot-setup-traitor-name = { $variant ->
    [no-traitor] Never
    [traitor-among-us] Likely
   *[usual] Perhaps
}
camelot-setup-traitor-note = { $traitors ->
    [0] The introductory game: everyone is Loyal, and nobody is accused.
   *[other] The chance of a Traitor is { $players } in { $cards }.{ $players ->
        [3] { " " }Three players learn their loyalty only at the sixth sword.
       *[other] { "" }
    }
}
camelot-setup-short = Short rules
camelot-setup-short-note = The summary that many groups learn from. It differs on nine points, listed in Help.
camelot-setup-squires = Squires
camelot-setup-squires-note = A handicap for old hands: a squire has no power until present at a victory.
camelot-setup-youngest = Youngest player
camelot-setup-youngest-random = Pick at random
camelot-setup-youngest-note = Arthur starts. If nobody is dealt Arthur, the youngest does.
intro-title = Your company
intro-note = Each knight has a power, known to all. { $name } takes the first turn.
intro-begin = Deal the cards

## Looking in private

loyalty-card-note = Let nobody else see the screen.
loyalty-card-hold = Hold to see your loyalty
loyalty-card-then = Keep the device: your cards are next.
# Keep these alike in length, or the screen’s glow tells them apart.
loyalty-card-advice = { $loyalty ->
    [traitor] You win alone if Camelot falls. Seem helpful, waste what you can, and stay hidden.
   *[loyal] You win together if Camelot stands. Help, and watch for a knight who only seems to.
}
loyalty-card-unknown = { $possible ->
    [yes] You learn your loyalty at the sixth sword.
   *[no] Everyone is Loyal in this game.
}
peek-title = Look at your cards
peek-hold = Hold to see your cards
peek-black = Black cards that only you have seen

## Beside the board

camelot-table-log = What has happened
camelot-table-hold = Hold to open your hand
camelot-table-tips = Tips for a first game
camelot-table-redeal-text = This game ends, and the same players start afresh.
go-back = Back
join-title = Someone came late?
join-note = They sit to the left of { $name }, with a new knight and five cards.
join-full = The table is full.
join-seat = Seat { $name }
join-ask = Seat { $name } at the table?
join-ask-text = They get a knight for the rest of the game, and join between two turns. This cannot be undone.
join-waiting = { $name } joins after this turn.
task-lay = Lay a card on the Round Table
task-turn = It’s your turn
task-go-on = Your turn goes on
task-discard = Discard { $count ->
    [one] a card
   *[other] { $count } cards
}
task-trade = Give { $name } a card, and get one
task-pledge = Offer Merlins
task-kay = { $white } against { $die ->
    [yes] a roll of { $black }
   *[no] Evil’s { $black }
}. Add a Fight card?
window-combat = A combat card for this quest. Only the drawer knows its strength.
window-note = { $name } drew this. { $merlins ->
    [yes] Three Merlins cancel it.
   *[no] Excalibur could cancel it.
}
window-look = See its strength
window-pledge = Offer Merlins ({ $count } of { $needed })
ask-pledger = Who offers Merlins?
ask-pledger-note = Excalibur comes first: once anyone answers, even with none, { $name } can no longer use it on this card.
ask-spend = { $name }, whose three Merlins are spent?
ask-war = { $name }, choose a war
ask-volunteer = Who will { $cards ->
    [yes] discard 3 cards
   *[no] lose 2 life
} for Morgan?
ask-volunteer-note = If nobody does, every knight discards a card.
ask-convocation = Who rides home to Camelot?
ask-convocation-note = All those in Camelot then share a card each. { $short ->
    [yes] A quest left empty
   *[no] A solo quest that is left
} loses its White cards.
ask-taunt = { $name }, whom do you taunt?
ask-taunt-note = They lose a card at random.
ask-evil = { $name }, help Evil
ask-rescue = { $name }, will you use the Grail?
ask-rescue-note = It brings one dying knight back to 4 life, and is then gone. Otherwise they die.
ask-knighting = Which squire is knighted?
ask-share = Who takes { $card }?
pass-window = { $enough ->
    [yes] Cancel the card
   *[no] Let it happen
}
pass-volunteer = Nobody
pass-convocation = Nobody else
pass-kay = Add no card
pass-rescue = Keep the Grail

## In the hand

hand-life = { $life } life
hand-outlook = Engines: { $engines }. Swords: { $white } white, { $black } black.{ $threats ->
    [0] { "" }
   *[other] { " " }On the brink: { $quests }.
}
hand-show-board = Board
hand-show-hand = Hand
hand-cover = Cover my hand
hand-empty = You have no cards.
hand-pick = Tap your cards to pick.
hand-nothing-to-pick = None of your cards will do here.
hand-power = Use my power: this is free
page-evil = First, let Evil advance
page-evil-note = Choose one. Your heroic action comes next.
page-peeked = The top card: { $effect }
page-armor = Which card will you play?
page-armor-note = The other goes under the pile, unseen.
page-place = Lay this card on its quest
page-place-note = It fills Evil’s spot { $spot } of { $spots }.
page-war = Choose a war
page-pledge = How many Merlins do you offer?
page-pledge-note = { $count } offered so far. They are spent only if the offers reach three.
page-order = Order the next Black cards
page-order-note = Tap a card to move it to the top.
order-place = { $number }. { $card }
page-lay = Lay one card face up
page-lay-note = Everyone lays one, and you then share them out. Give what others could use better.
page-give = Give { $name } a card
page-give-note = Arthur’s trade: you see what you get afterwards.
page-received = You have { $name }’s card
page-discard-note = Nobody sees what you discard.
page-kay = Kay’s extra card
page-heroic = Now take a heroic action
page-acted = Your action is done
page-acted-note = { $dying ->
    [yes] You are at 0 life. Without the Holy Grail, you die when the turn ends.
   *[no] { "" }
}
page-second = A second action
page-second-note = It must be of another kind than the first.
page-travel = Where to?
page-quest = Which card?
page-siege = Attack an engine
page-siege-note = Pick Fight cards. Their total must beat an eight-sided die.
page-send = Send cards to { $name }
page-send-note = One to three, face down.
page-trade = Which card will you give?
page-trade-with = Who gets { $card }?
offer-second = Take a second action
offer-second-note = It costs 1 life.
offer-quest = Play a card on this quest
offer-siege = Fight a siege engine
offer-siege-note = Fight cards against a die.
offer-travel = Move
offer-travel-note = { $free ->
    [yes] Leaving Camelot is free for you.
   *[no] To any quest, or to Camelot.
}
travel-note = { $lost ->
    [0] { "" }
    [one] Leaving loses the card on this quest.
   *[other] Leaving loses the { $lost } cards on this quest.
}
offer-special = Play a special card
offer-special-note = { $free ->
    [yes] One is free for you.
   *[no] From anywhere.
}
offer-heal = Heal
offer-heal-note = Three identical cards for 1 life.
offer-accuse = Accuse a knight
offer-accuse-note = Once a game. They must show their loyalty.
offer-trade = Trade a card
offer-trade-note = Free: give a knight one card, and get one back.

## What a move will do

effect-late = Its quest is over, so it adds a siege engine.
move-paid = { $label } (−1 life)
move-draw-black = Draw a Black card
move-draw-black-note = { $armor ->
    [yes] With the Armor you see two, and play one.
   *[no] Most set a quest back. A few do worse.
}
move-engine = Add a siege engine
move-engine-note = { $last ->
    [yes] This is the last: it loses the game.
   *[no] That makes { $count }. Camelot falls at { $limit }.
}
move-life = Lose 1 life
move-life-note = { $left ->
    [0] Your last: you die when this turn ends.
   *[other] You will have { $left } left.
}
move-peek = Look at the top Black card
move-peek-note = Free, before you choose.
move-face-up = Face up
move-face-up-note = Everyone sees its strength.
move-face-down = Face down
move-face-down-note = Its strength stays secret{ $draws ->
    [yes] , and you draw a White card.
   *[no] .
}
move-war-note = Warriors: { $warriors } of { $limit }. Fight cards laid: { $laid }.
move-hand-size = { $count ->
    [one] Holds 1 card.
   *[other] Holds { $count } cards.
}
move-draw = Draw { $count } White cards
move-draw-note = At the Round Table.
move-fight = { $total ->
    [0] Attack
   *[other] Attack with { $total }
}
move-fight-note = { $odds ->
    [0] This cannot win, and losing costs 1 life.
    [8] This is certain to win.
   *[other] This wins { $odds } times in 8. Losing costs 1 life.
}{ $kay ->
    [yes] { " " }You may add a card after the roll.
   *[no] { "" }
}
move-play = { $discards ->
    [yes] Discard { $card }
   *[no] Play { $card }
}
move-heal = Heal with { $card } × 3
move-heal-note = Discard them unseen, and gain 1 life.
move-accuse = Accuse { $name }
move-accuse-note = { $loyal ->
    [yes] Already shown to be Loyal.
   *[no] { "" }
}
move-end = End turn
move-pledge = { $count ->
    [0] None
    [one] One Merlin
   *[other] { $count } Merlins
}
move-sacrifice = { $name }: give up Excalibur
move-rescue = Save { $name }
move-spend = Spend these three
move-order = Put them back
move-scatter = Deal at random
cards-lay = Lay this card
cards-give = Give this card
cards-add = Add this card
cards-add-note = { $white } against { $black } { $wins ->
    [yes] wins.
   *[no] still loses.
}
cards-discard = { $count ->
    [0] Discard
    [one] Discard this card
   *[other] Discard these { $count }
}
place-needs = { $place ->
    [camelot] Draw cards, or fight engines.
    [black-knight] Two pairs of Fight cards: { $laid } of { $spots } laid.
    [lancelot] A triple and a pair: { $laid } of { $spots } laid.
    [dragon] Three triples: { $laid } of { $spots } laid.
    [excalibur] Any cards: { $steps } to go.
    [grail] Grail cards: { $laid } of { $spots } laid.
   *[war] Needs { $card } next.
}
place-company = { $needs } With { $names }.
place-threat = { $needs } { $blows ->
    [one] One more Black card
   *[other] { $blows } more Black cards
} can { $combat ->
    [yes] end it.
   *[no] lose it.
}
play-combat = { $left ->
    [0] This ends the combat, with a total of { $total }.
   *[other] The total becomes { $total }, with { $left } more to lay.
}
play-wins = This wins the quest, and { $swords ->
    [one] a white sword.
   *[other] { $swords } white swords.
}
play-excalibur = Excalibur comes a step nearer: { $left } more to go.
play-cancels = The track is full, so this removes a Black card.
play-builds = Then { $left } more to go.
special-merlin = { $place ->
    [camelot] Remove a siege engine.
    [saxons] Remove a Saxon.
    [picts] Remove a Pict.
    [excalibur] Take back Excalibur’s last step.
    [grail] Remove the newest Despair.
   *[combat] Remove its newest Black card.
}
special-heroism = Winning it will give { $swords } swords. Losing costs one more too.
special-fate = Every knight draws a card
special-unmask = Unmask as the Traitor
special-unmask-note = Only the Traitor can. All others discard 2 cards.
special-lady = { $quest ->
    [yes] Bring Excalibur a step nearer
   *[no] Gain 2 life
}
special-piety = { $others ->
    [yes] Every other knight gains 1 life
   *[no] Gain 3 life
}
special-reinforcements = { $others ->
    [yes] Every other knight draws a card
   *[no] Draw 4 cards
}
special-send = { $count ->
    [0] Send to { $name }
   *[other] Send { $count } to { $name }
}

## Asking first

danger-yes = Go ahead
danger-kills = This takes { $name } to 0 life. Only the Holy Grail can then prevent death.
danger-may-kill = If it goes badly, this takes { $name } to 0 life.
danger-may-end = This could end the game.
danger-accuse = If you are right, you gain a white sword. If not, one turns black.
danger-sacrifice = The Black card is cancelled, and Excalibur is gone for good.
danger-unmask = Everyone will know, and you will have no hand, power or heroic action again.
danger-kay-loses = With no card added, this fight is lost. It cannot be undone.
danger-keep-grail = Without the Grail, nothing saves { $names }. This cannot be undone.
undone-camelot = { $what ->
    [engine] Undo took back { $name }’s siege engine.
    [life] Undo gave { $name } a life back.
    [ride] Undo took back { $name }’s ride: { $object }.
    [end] Undo took back the end of { $name }’s turn.
    [gift] Undo took { $object } back from { $name }.
   *[choice] Undo took back { $name }’s choice.
}

## Why not

cannot-not-in-hand = You do not hold the cards for this.
cannot-card-count = { $exact ->
    [yes] Pick exactly { $most }.
   *[no] This takes { $fewest } to { $most } cards.
}
cannot-needs-fight = This takes Fight cards.
cannot-needs-grail = This quest takes Grail cards.
cannot-needs-next = This war needs { $card } next.
cannot-breaks-pattern = It does not fit the sets on this quest.
cannot-empty-hand = { $name } has no cards.
cannot-occupied = { $name } is there, and it holds only one.
cannot-power-used = You have used your power this turn.
cannot-same-type = You have done this kind of action.
cannot-no-more = No further action is open to you.
cannot-hand-full = Not with 12 or more cards.
cannot-no-engine = There is no engine to fight.
cannot-not-in-camelot = Only in Camelot.
cannot-not-on-quest = Move to a quest first.
cannot-nothing-to-remove = Merlin has nothing to remove.
cannot-vivien = Vivien forbids Merlin until a quest is won.
cannot-dark-forest = The Dark Forest bars Grail cards until a quest is won.
cannot-full-life = You are at full life.
cannot-dying = A dying knight cannot heal.
cannot-not-traitor = Only a knight who knows they are the Traitor can.
cannot-no-traitor = There is no Traitor to find.
cannot-too-early = Not before 6 engines or 6 swords.
cannot-accused = You have made your one accusation.
cannot-no-triple = You need three identical cards.
cannot-no-special = You hold none.
cannot-alone = There is nobody to choose.
cannot-no-cards = { $any ->
    [yes] You have no cards.
   *[no] You have no Fight cards.
}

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
camelot-setup-guided-note = The board teaches you as you play the first round.
camelot-setup-traitor = Is there a Traitor?
camelot-setup-traitor-name = { $variant ->
    [no-traitor] Never
    [traitor-among-us] Likely
   *[usual] Perhaps
}
camelot-setup-traitor-note = { $traitors ->
    [0] The introductory game: everyone is Loyal, and nobody is accused.
   *[other] The chance of a Traitor is { $percent }%.
}
camelot-setup-late = Learn loyalties late
camelot-setup-late-note = Three players look at theirs only at the sixth sword, which makes the start easier.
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
peek-title = Check your loyalty
peek-hold = Hold to peek at the top card
peek-black = Black cards that you have seen: { $cards }.

## Beside the board

camelot-table-log = What has happened
camelot-table-hold = { $black ->
    [yes] Hold to look in private
   *[no] Hold to open your hand
}
play-hold = Hold to play a card
play-open = Play a card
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
task-evil = First, choose an evil
task-heroic = { $ride ->
    [yes] Take an action. To ride, tap a place.
   *[no] Take an action.
}
task-acted = { $again ->
    [yes] End your turn, or pay 1 life to act again.
   *[no] End your turn.
}
task-dying = You are at 0 life. Without the Holy Grail, you die when the turn ends.
task-place = Lay your Black card on { place-in-sentence }
task-armor = Choose one of two Black cards
task-discard = Discard { $count ->
    [one] a card
   *[other] { $count } cards
}
task-trade = Give { $name } a card, and get one
task-kay = { $white } against { $die ->
    [yes] a roll of { $black }
   *[no] Evil’s { $black }
}. { $won ->
    [yes] You have won!
   *[no] Add a Fight card?
}
window-combat = A combat card for this quest. Only { $name } can see its strength, by holding their name.
window-note = { $merlins ->
    [yes] { $enough ->
        [yes] That is enough Merlins. Tap a name to take one back.
       *[no] Three Merlins cancel it. Hold your name here to lay one. Trying without one is seen.
    }
   *[no] Excalibur could cancel it.
}
window-name = { $name }: lay a Merlin. Laid so far: { $count }
window-ask = { $name }’s Merlins
window-ask-text = They are spent only if three are laid. If you have none, the table sees that you tried.
window-lay = Lay a Merlin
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
share-agree = { $left ->
    [0] Agree this split
   *[other] { $left } still to share
}
share-refused = { $names } { $count ->
    [one] wants
   *[other] want
} a fairer share.
ask-accuse = { $name }, whom do you accuse?
ride-title = { $name } → { $place }
ride-and-end = Ride and end turn
ride-only = Ride and go on
ride-free = Ride for free
pass-window = { $enough ->
    [yes] Spend three Merlins
   *[no] Let it happen
}
pass-volunteer = Nobody
pass-convocation = Nobody else
pass-kay = { $won ->
    [yes] Take the win
   *[no] Add no card
}
pass-rescue = Keep the Grail

## In the hand

hand-cover = Cover my hand
hand-empty = You have no cards.
hand-copies = ×{ $count }
hand-new = new
hand-explain = { $held ->
    [yes] Slide your finger to a card to read it.
   *[no] Tap a card to read it.
}
hand-power = Use my power: this is free
page-peeked = The top card: { $card }
page-armor = Which card will you play?
page-armor-note = The other goes under the pile, unseen.
page-place = Lay this card on its quest
page-place-note = It fills Evil’s spot { $spot } of { $spots }.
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
page-quest = Which card?
page-camelot-note = { $engines ->
    [0] Special cards can be played here, and three alike heal you.
   *[other] Fight cards attack an engine. Special cards can be played too.
}
page-siege-note = Pick Fight cards. Their total must beat an eight-sided die.
page-send = Send cards to { $name }
page-send-note = One to three, face down.
page-trade-with = Who gets { $card }?
travel-note = { $lost ->
    [0] { "" }
    [one] Leaving loses the card on this quest.
   *[other] Leaving loses the { $lost } cards on this quest.
}
offer-accuse = Accuse
offer-accuse-note = Once a game. They must show their loyalty.
offer-trade = Trade it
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
move-heal-note = { $paid ->
    [yes] It gives back only the life that it costs: you stay at { $life }.
   *[no] Discard them unseen, and gain 1 life.
}
move-accuse = Accuse { $name }
move-accuse-note = { $loyal ->
    [yes] Already shown to be Loyal.
   *[no] { "" }
}
move-end = End turn
move-sacrifice = { $name }: give up Excalibur
move-rescue = Save { $name }
move-rescue-early = { $owner }: save { $name } with the Grail
move-withdraw = Take them back
move-spend = Spend these three
move-order = Put them back
move-scatter = Deal all at random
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
play-builds-past-black = Then { $left } more to go, of which { $black } will clear Black cards away.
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
special-lady = Bring Excalibur a step nearer
special-piety = Give the others 1 life
special-piety-note = { $count ->
    [0] Nobody can gain any now.
    [one] { $names } gains it.
   *[other] { $names } gain it.
}
special-life = { $count ->
    [0] Play it, and gain nothing
   *[other] Gain { $count } life
}
special-life-note = { $dying ->
    [yes] At 0 life, only the Holy Grail helps.
   *[no] Life stops at 6.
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
danger-forfeits = At 0 life, { $name } gets none of this quest’s { $cards } cards{ $relic ->
    [none] .
   *[other] , and { relic-in-sentence } is lost.
}{ $grail ->
    [yes] { " " }The Grail can be used first.
   *[no] { "" }
}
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
cannot-hand-full = With 12 or more cards, you cannot draw.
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

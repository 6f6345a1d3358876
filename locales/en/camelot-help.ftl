# How to play Shadows over Camelot, and how a game ended.

## The pages that open the rules. In each, the first line is the lead, and every later
## line stands beside its own emblem, so their number and order are fixed.

guide-title = { $page ->
    [goal] Defend Camelot
    [defeat] Three ways to fall
    [evil] First, Evil advances
    [heroic] Then, be a hero
    [quests] Winning quests
    [traitor] A Traitor, perhaps
    [talk] What you may say
   *[tips] Good counsel
}
guide-goal =
    You are knights of the Round Table, and you play together against the game.
    Ride to quests, and play your White cards there to win them.
    A quest won lays white swords on the Round Table. A quest lost lays black ones.
    The game ends at 12 swords. You win if more are white than black.
guide-defeat =
    Evil wins at once if any of these happens.
    12 siege engines surround Camelot.
    7 black swords lie on the Round Table.
    { $short ->
        [yes] Every knight
       *[no] Every Loyal knight
    } is dead. You each start with 4 life.
guide-evil =
    Your turn has two parts. It begins with one evil of your choice:
    Draw a Black card. Most push a quest towards defeat.
    Or add a siege engine.
    Or lose 1 life.
guide-heroic =
    Take one action. You may then pay 1 life for a second, of another type.
    Move to any quest, or home to Camelot.
    Play one card on your quest. In Camelot, draw 2 cards or fight an engine.
    Play a special White card, such as Merlin.
    Discard three identical cards to gain 1 life.
guide-quests =
    On the board, Evil’s progress is red and yours is white.
    Combats: lay sets of Fight cards, and beat Evil’s total.
    Wars: lay Fight 1 to 5 in order, before the fourth warrior.
    Excalibur: each card of any kind pulls it a step to your bank.
    The Grail: fill its track with Grail cards.
guide-traitor =
    One of you may secretly serve Evil, and wins alone if Camelot falls. Or all may be Loyal.
    A Traitor still alive and hidden at the end turns 2 white swords black.
    From 6 engines or 6 swords, you may accuse someone as an action, once a game.
    If you are right, a white sword is laid. If you are wrong, one turns black.
guide-talk =
    Talk freely, and always to the whole table. You may even lie.
    Share plans and rough strength: “I can help in the Saxon War.”
    Never give values or counts (“I have two 4s”), or ask for a certain card.
    Never show a card, or tell the value of a Black card that only you saw.
guide-tips =
    Camelot is hard to save. These habits help.
    Agree on a few quests, and let the others go. You cannot win them all.
    Spend cards and life with care. Keep Merlins: three cancel a special Black card.
    Watch the engines and black swords. A lost war brings both.
    Tap any card, quest or knight to read what it does.

## Hints during a first game

guide-tip-engines = The twelfth engine loses the game. Fight them from Camelot.
guide-tip-black-swords = The seventh black sword loses the game. Guard the quests that are nearly lost.
guide-tip-war = One more warrior loses { place-in-sentence }, and brings 2 engines.
guide-tip-life = At 0 life you die. Three identical cards heal 1, and so does a victory.
guide-tip-accuse = You may now accuse, once each. A wrong guess turns a white sword black.
guide-tip-hidden = A Traitor who stays hidden to the end turns 2 white swords black.
guide-lesson = { $lesson ->
    [goal] You play together. Quests won lay white swords on the Round Table, and at 12 swords you need more white than black. But every turn starts with an evil.
    [heroic] Now one good deed: ride to a quest, where you can play a card next turn, or stay and draw.
    [hand] Anyone can see their own cards at any time: hold your name, and shield the screen. An eye on the name shows who has looked.
    [defeat] You all lose at once if any of the three bars at the top fills up. Choose the evil that you can best afford.
    [quests] Tap a quest to see which cards it needs. Black cards push it the other way, even with nobody there.
    [second] A life buys a second action of another kind, such as playing a card straight after a ride.
    [traitor] One of you may be a Traitor, who wins if Camelot falls. From 6 engines or 6 swords you can accuse.
    [talk] Talk freely, and even lie, but never show a card or give its number. “I can help there” is fine.
   *[counsel] Agree on a few quests, and let the others go. Keep your Merlins: three cancel a special Black card.
}

## The rest of the rules, with one paragraph to a line

tome-more = The finer points
tome-reference = Cards, quests and knights
tome-setup-title = Setting up
tome-setup =
    Each of 3 to 7 players gets a random knight, 4 life, a Merlin and 5 more White cards{ $traitor ->
        [yes] , and a secret Loyalty card. { $likelier ->
            [yes] One Loyalty card is left over, so a Traitor is likely.
           *[no] Of the 8 Loyalty cards, one is the Traitor.
        } With three players, unless you agree otherwise, nobody looks at theirs until 6 swords are laid.
       *[no] .
    }
    Everyone offers one card face up, and you share these as you like. Arthur starts, or else the youngest. All begin in Camelot, and play goes clockwise.
tome-actions-title = Actions and cards
tome-actions =
    You must take an action if you can. The types are: moving; { $short ->
        [yes] playing on a quest; drawing; fighting an engine; Merlin; any other special White card
       *[no] acting where you stand (playing on a quest, drawing or fighting an engine); a special White card
    }; healing; and accusing. A knight’s power is free.
    There is no hand limit. Hands and discards are secret, but hand sizes are not. { $short ->
        [yes] An empty deck is rebuilt from its discards.
       *[no] When either deck runs out, both are reshuffled with their discards.
    }
tome-quests-title = How quests end
tome-quests =
    Black cards arrive whether or not anyone is there, so an empty quest can be lost. Every tie goes to Evil.
    When a quest ends, the knights on it take its reward or penalty, and ride home for free. They share its cards face up as they agree, or else all at random.
    { $short ->
        [yes] No sword is laid after the twelfth.
       *[no] All of a quest’s swords are laid, even past the twelfth.
    } Six against six is a loss.
tome-life-title = Life and death
tome-life =
    Life runs from 0 to 6. At 0 you die when the turn ends, and only the Holy Grail can save you. You may spend your last life on a second action.
    The dead lose their cards and relics, and take no more turns. Their loyalty stays secret, and they still win with their side.
tome-traitor-title = The unmasked Traitor
tome-traitor =
    An accused player’s loyalty is shown to all. The Traitor may accuse too, and is unmasked only by an accusation or by choosing to with Fate.
    Once unmasked, the Traitor has no hand, life or power, and keeps only the Armor. On each turn they discard a random card from one knight’s hand, then add an engine or draw a Black card.
tome-places = Camelot and the quests
tome-white = White cards
tome-black = Black cards
tome-knights = Knights
tome-relics = Relics
tome-variants-title = Variants
tome-variants =
    No Traitor: everyone is Loyal, and nobody accuses. Good for a first game.
    A likely Traitor: only one Loyalty card is left over after the deal.
    Squires: chosen players start without a knight’s power, and earn one on a winning quest.
    Late joiner: between turns, a newcomer takes a spare knight and Loyalty card, 4 life and 5 cards, to the left of the starting player.
    Short rules: a common summary of the game. A combat is lost when its Black spots fill. Any quest loses its White cards when its last knight leaves. Drawing, fighting engines and Merlin are action types of their own. Merlin only undoes the last Black card. You may always draw. Desolation acts as a Despair. Evil needs every knight dead. Swords stop at 12. Only an empty deck is reshuffled.
    These pages describe the { $short ->
        [yes] short
       *[no] published
    } rules.
tome-rulings-title = Our rulings
tome-rulings =
    Where the published rules are silent or disputed, we decided. These rulings are ours, not the publisher’s.
    You may choose an evil that kills you. You still take one action before you die, but cannot heal or share a reward.
    { $short ->
        [yes] One Merlin cannot undo a Desolation.
       *[no] One Merlin cannot move Excalibur or remove a Desolation. A Desolation removes a Grail card even if the row is not full.
    }
    Excalibur can cancel a special card, even after Merlins are laid, which then go back. The Grail can be used as soon as a knight is at 0 life.
    Morgan and Convocation ask everyone at once, and the first volunteer pays Morgan. If nobody gives 2 life, every knight discards a card.
    Mordred brings no warrior. A knight who wins a quest alone draws its cards unseen.
    Under Vivien or the Dark Forest, Merlins and Grail cards can still be discarded or traded.
    The Mists do not worsen a false accusation. Tristan’s free ride counts as that turn’s move.
    Winning the Grail with your last life does not save you.
    Engines, black swords and deaths are checked before the twelfth sword is counted.
tome-device-title = Sharing the device
tome-device =
    Leave the device in the middle: a turn is played on the open board. Hold your name to see your cards, and hold the pad to play one. An eye beside a name means that those cards have been looked at since that player last moved.
    Questions such as “Three Merlins?” are put to the whole table, whoever holds what, so being asked gives nothing away.
    The game is saved at every step. Close the app, and it will be there when you return.

## The ending

finale-title = { $won ->
    [yes] Camelot stands
   *[no] Camelot falls
}
finale-begins = The game is over
finale-reason = { $ending ->
    [white-swords] The Round Table is full, and the white swords lead by { $white } to { $black }.
    [tied-swords] The Round Table is full, but { $white } white swords do not outnumber { $black } black.
    [hidden-traitor] The knights had the swords to win, until the hidden Traitor turned two of them black.
    [black-swords] { $black } black swords lie on the Round Table.
    [twelve-engines] The twelfth siege engine broke the walls.
   *[knights-dead] No Loyal knight is left alive.
}
finale-turned = The Traitor stayed hidden, and turned two swords black.
finale-winners = { $traitor ->
    [yes] { $won ->
        [yes] The Loyal knights win. { $name } was the Traitor.
       *[no] { $name } was the Traitor, and wins alone.
    }
   *[no] { $won ->
        [yes] Everyone was Loyal, and everyone wins.
       *[no] There was no Traitor. Everyone loses.
    }
}
finale-swords = Swords: { $white } white, { $black } black
finale-company = The company
finale-last-turn = How it ended
finale-part = { knight-name }{ $status ->
    [dead] { " " }· died
    [unmasked] { " " }· unmasked
   *[active] { "" }
}
finale-deeds = What { $name } did unseen
finale-no-deeds = Nothing: it was all done in plain sight.
finale-more = { $count } more
finale-times = { $deed }{ $times ->
    [one] { "" }
   *[other] { " " }({ $times } times)
}
finale-turn = Turn { $number }
finale-hid = Laid { $card } face down.
finale-peeked = Peeked, and saw { $card }.
finale-buried = Played { $kept } with the Armor, and buried { $card }.
finale-on-top = Put { $card } on top, with Clairvoyance.
finale-discarded = Discarded { $card }.
finale-gave = Gave { $card } to { $name }.
finale-withheld = Kept back { $merlins ->
    [one] a Merlin
   *[other] { $merlins } Merlins
} while { $card } struck.

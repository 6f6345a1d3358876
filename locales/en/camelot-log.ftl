# What the table saw happen in Shadows over Camelot. Every message is one or more whole sentences.

log-empty = Everything that the table sees will be written here.
log-opening = The opening
log-turn = Turn { $number } · { $name }
log-cards = { $count ->
    [0] no cards
    [one] a card
   *[other] { $count } cards
}

## The table

log-look = { $name } checked their secrets.
log-joined = { $name } joined the Round Table.
log-knighted = { $name } became { knight-name }.
log-loyalties-known = Six swords are laid: everyone may now look at their loyalty.
log-reshuffled = { $white ->
    [no] The Black deck was
   *[yes] { $black ->
        [no] The White deck was
       *[yes] Both decks were
    }
} reshuffled.

## White cards

log-laid = { $name } offered { white-name }.
log-given = { $name } took { $cards }.
log-copies = { white-name }{ $count ->
    [one] { "" }
   *[other]  × { $count }
}
log-scattered = The shared cards were dealt at random to { $names }.
log-unclaimed = Nobody was there to take its { $count } cards, so they were discarded.
log-drew = { $names } { $people ->
    [one] drew
   *[other] each drew
} { $count ->
    [0] no White cards
    [one] a White card
   *[other] { $count } White cards
}.
log-discarded = { $names } { $people ->
    [one] discarded
   *[other] each discarded
} { log-cards }.

## Evil

log-peeked = { $name } peeked at the top Black card.
log-armor = { $name } used the Armor to choose between two Black cards.
log-drew-black = { $name } drew { $card }.
log-drew-excalibur = { $name } drew a black Excalibur card.
log-drew-special = { $name } drew { $card }: “{ $gist }”
log-drew-combat = { $name } drew a Black card for { place-in-sentence }.
log-placed = It was laid face up, worth { $value }.
log-placed-hidden = It was laid face down.
log-pledged = { $name } laid { $count ->
    [one] a Merlin
   *[other] { $count } Merlins
}.
log-no-merlin = { $more ->
    [yes] { $name } had no other Merlin to lay.
   *[no] { $name } had no Merlin to lay.
}
log-withdrew = { $name } took { $count ->
    [one] a Merlin
   *[other] { $count } Merlins
} back.
log-pledges-short = That was too few, so no Merlin was spent.
log-cancelled = { $names } cancelled the { $card } card with { $excalibur ->
    [yes] Excalibur
   *[no] three Merlins
}!
log-warrior = { $place ->
    [saxons] The Saxons
   *[picts] The Picts
} now have { $count } of 4 warriors.
log-mordred = Mordred joined { place-in-sentence }.
log-sword = The sword { $bank ->
    [midstream] is back in midstream
   *[other] { $steps ->
        [0] reached
        [one] is now 1 step from
       *[other] is now { $steps } steps from
    } { $bank ->
        [good] the knights’ bank
       *[evil] Evil’s bank
    }
}.
log-grail = The Grail quest stands at { $white } white, { $black } black.
log-engine-chosen = { $name } added a siege engine: { $total } of 12.
log-engine-late = Its quest is over, so a siege engine came instead: { $total } of 12.
log-engines = Camelot now faces { $total } of 12 siege engines.
log-life-chosen = { $name } gave up a life, and is down to { $life }.
log-volunteered = { $name } volunteered.
log-taunted = The Traitor took a card from { $name }, and discarded it.

## Heroic actions

log-paid = { $name } paid a life for a second action.
log-paid-life = { $name } paid a life for a second action, and is down to { $life }.
log-moved = { $names } rode to { place-in-sentence }.
log-abandoned = { $count ->
    [one] The White card on { place-in-sentence } was
   *[other] The { $count } White cards on { place-in-sentence } were
} discarded.
log-played = { $name } laid { $card ->
    [grail] a Grail card
   *[other] { white-name } on { place-in-sentence }
}.
log-pulled = { $name } discarded a card to pull Excalibur.
log-special = { $name } played { white-name }{ $card ->
    [clairvoyance] , and reordered the top Black cards
    [convocation] , and called the knights home
   *[other] { "" }
}.
log-heroism = { $name } played Heroism on { place-in-sentence }.
log-merlin = { $name } played Merlin{ $place ->
    [camelot] , and removed a siege engine
    [saxons] , and removed a Saxon
    [picts] , and removed a Pict
    [excalibur] { " " }on Excalibur
   *[other] , and removed a Black card from { place-in-sentence }
}.
log-sent = { $name } sent { log-cards } to { $other }.
log-traded = { $name } swapped a card with { $other }.
log-healed = { $name } discarded three matching cards to heal.
log-attacked = { $name } fought a siege engine with { log-cards }, worth { $total }.
log-rolled = The die showed { $roll }.
log-kay = { $name } added { white-name }, as Sir Kay.
log-siege = { $won ->
    [yes] The engine fell, which leaves { $engines }.
   *[no] The engine held.
}

## Quests

log-revealed = The combat on { place-in-sentence } ended: White { $white }, Black { $black }{ $count ->
    [0] { "" }
    [one] { "" }
   *[other] { " " }({ $values })
}.
log-quest = The knights { $winner ->
    [good] won { place-in-sentence }!
   *[evil] lost { place-in-sentence }.
} { $swords ->
    [one] One { log-colour } sword was
   *[other] { $swords } { log-colour } swords were
} laid.
log-colour = { $winner ->
    [good] white
   *[evil] black
}
log-relic-won = { $name } took { relic-in-sentence }.
log-relic-lost = { $relic ->
    [grail] The Holy Grail
   *[other] { relic-name }
} is gone for good.
log-lifted = { $card ->
    [vivien] Vivien’s spell is broken.
   *[dark-forest] The Dark Forest has cleared.
}

## Life and loyalty

log-life = { $name } { $gained ->
    [yes] is up to { $life } life.
   *[no] { $life ->
        [0] has no life left.
       *[other] is down to { $life } life.
    }
}
log-lives = Life { $gained ->
    [yes] rose
   *[no] fell
}: { $changes }.
log-life-change = { $name } to { $life }
log-rescued = { $name } drank from the Holy Grail, and is back to 4 life!
log-died = { $name } died.
log-accused = { $name } accused { $other }{ $loyalty ->
    [traitor] , and was right! A white sword was laid.
   *[loyal] , who is Loyal.
}
log-unmasked = { $name } is unmasked as the Traitor!
log-turned = { $count ->
    [one] A white sword
   *[other] { $count } white swords
} turned black.

## What is shown large over the map

picture-combat-card = A combat card. Its strength may stay hidden.
picture-attack = An attack of { $total }
picture-attack-note = It must beat the die.
picture-knights-have = The knights have { $total }.
picture-totals = { $white } against { $black }
picture-quest = { $won ->
    [yes] Victory!
   *[no] Defeat
}
picture-accused = Accused by { $name }
picture-swords = { $turned ->
    [0] The swords are counted
   *[other] The Traitor strikes!
}

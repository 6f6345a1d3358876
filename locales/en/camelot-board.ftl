# Camelot's board. Captions are drawn very small on a phone, so keep them short.

## Captions

realm-round-table = Round Table
realm-fraction = { $count }/{ $limit }
realm-engines-of = of { $limit } engines
realm-black-of = of { $limit } black
realm-white = white
realm-knights = Knights
realm-evil = Evil
realm-steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
realm-black-total = { $hidden ->
    [0] { $shown }
   *[other] { $shown ->
        [0] ?
       *[other] { $shown }+?
    }
}
realm-stake = { $won ->
    [yes] If won
   *[no] If lost
}
realm-result = { $won ->
    [yes] Won
   *[no] Lost
}
realm-power = { $knight ->
    [arthur] Swaps a card
    [galahad] Free special
    [gawain] Draws three
    [kay] Late Fight card
    [palamedes] Wins extra life
    [percival] Peeks at evil
    [tristan] Rides out free
   *[squire] No power yet
}
realm-standing = { $standing ->
    [dying] Dying
    [dead] Dead
    [unmasked] Traitor
   *[loyal] Loyal
}
realm-change = { $gained ->
    [yes] +{ $count }
   *[no] −{ $count }
}
realm-aftermath = Its Black cards now bring engines
realm-no-effects = No effects

## How a place stands, with one paragraph to a line

realm-siege-state = { $engines ->
    [0] No siege engine stands at the walls.
    [one] 1 siege engine stands at the walls.
   *[other] { $engines } siege engines stand at the walls.
} { $left ->
    [0] Camelot has fallen.
   *[other] With { $left } more, Camelot falls.
}
realm-swords-state = { $white ->
    [one] 1 white sword
   *[other] { $white } white swords
} and { $black } black, of { $limit } in all.
realm-swords-rules =
    Won quests lay white swords, and lost quests black. Evil wins at once with { $fatal } black swords.
    Once { $limit } swords are laid the game ends, and the Loyal knights win if more are white than black.{ $traitor ->
        [yes] { " " }A Traitor who is still alive and hidden first turns 2 white swords black.
       *[no] { "" }
    }
realm-combat-state =
    The knights have { $white }, against { $hidden ->
        [0] { $shown }.
        [one] { $shown } and 1 card face down.
       *[other] { $shown } and { $hidden } cards face down.
    }
    { $needed ->
        [0] The sets are complete.
        [one] 1 more Fight card completes the sets.
       *[other] { $needed } more Fight cards complete the sets.
    }
    { $blows ->
        [0] The Black spots are full.
        [one] The next Black card here { $short ->
            [yes] loses the quest.
           *[no] ends the combat.
        }
       *[other] { $blows } more Black cards { $short ->
            [yes] lose the quest.
           *[no] end the combat.
        }
    }
realm-war-state =
    { $needed ->
        [0] The run is complete.
        [one] A { $next } wins the war.
       *[other] It needs a { $next } next, and { $needed } cards in all.
    }
    { $blows ->
        [0] The war is lost.
        [one] The next warrior loses it.
       *[other] { $blows } more warriors lose it.
    }
realm-river-state =
    { $win ->
        [0] The sword has reached the knights.
        [one] 1 more discarded card wins the sword.
       *[other] { $win } more discarded cards win the sword.
    }
    { $lose ->
        [0] Evil has it.
        [one] The next black Excalibur card loses it.
       *[other] { $lose } more black Excalibur cards lose it.
    }
realm-grail-state =
    The knights hold { $white ->
        [one] 1 spot
       *[other] { $white } spots
    } to Evil’s { $black }, and need { $needed ->
        [0] no more cards.
        [one] 1 more Grail card.
       *[other] { $needed } more Grail cards.
    }{ $forest ->
        [yes] { " " }None can be laid while the Dark Forest stands.
       *[no] { "" }
    }
    { $blows ->
        [0] The Grail is lost.
        [one] The next Black card here can lose it.
       *[other] As few as { $blows } more Black cards can lose it.
    }
realm-over = { $won ->
    [yes] The knights won this quest.
   *[no] The knights lost this quest.
} { $place ->
    [lancelot] The Dragon has taken its place.
   *[other] Each Black card drawn for it now adds a siege engine.
}
realm-if-won = { $swords ->
    [one] 1 white sword
   *[other] { $swords } white swords
}. Knights here gain { $life } life and share { $cards } cards.{ $relic ->
    [none] { "" }
   *[other] { " " }One takes { relic-in-sentence }.
}
realm-if-lost = { $swords ->
    [one] 1 black sword
   *[other] { $swords } black swords
}{ $engines ->
    [0] { "" }
   *[other] { " " }and { $engines } siege engines
}. Knights here lose { $life } life.{ $relic ->
    [none] { "" }
   *[other] { " " }The relic is lost.
}
realm-present = Here: { $names }.
realm-here = Here now
realm-rules = How it works

## Players

realm-player-state = { $place ->
    [camelot] In Camelot
   *[other] Away at { place-in-sentence }
}, with { $life } life and { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}.
realm-standing-means = { $standing ->
    [dying] Dying: only the Holy Grail can save them before this turn ends.
    [dead] Dead. They take no more turns, but still win if their side does.
    [unmasked] The unmasked Traitor. Each turn they take a card from a knight, then add an engine or draw a Black card.
   *[loyal] Accused, and shown to be Loyal.
}
realm-has-accused = Has used their one accusation.
realm-their-turn = It is their turn.
realm-look = Look at my cards
realm-relics = Relics

## Effects

realm-effects = Lasting effects
realm-no-effects-means = None is in force. Vivien, the Dark Forest, the Mists of Avalon, Mordred and Heroism show here while they last.
realm-piles-title = Draw piles
realm-piles = Cards left to draw: { $white } White and { $black } Black.

# Camelot's board. Captions are drawn very small on a phone, so keep them short.

## Captions

board-map-round-table = Round Table
board-map-fraction = { $count }/{ $limit }
board-map-gauge = { $way ->
    [engines] Engines
    [swords] Black swords
   *[dead] Fallen
}
board-map-to-go = { $won ->
    [yes] { $count } to win
   *[no] { $count } to lose
}
board-map-black-total = { $hidden ->
    [0] { $shown }
   *[other] { $shown ->
        [0] ?
       *[other] { $shown }+?
    }
}
board-map-stake = { $won ->
    [yes] If won
   *[no] If lost
}
board-map-result = { $won ->
    [yes] Won
   *[no] Lost
}
board-map-standing = { $standing ->
    [dying] Dying
    [dead] Dead
    [unmasked] Traitor
   *[loyal] Loyal
}

## How a place stands, with one paragraph to a line

board-map-siege-state = { $engines ->
    [0] No siege engine stands at the walls.
    [one] 1 siege engine stands at the walls.
   *[other] { $engines } siege engines stand at the walls.
} { $left ->
    [0] Camelot has fallen.
   *[other] With { $left } more, Camelot falls.
}
board-map-swords-state = { $white ->
    [one] 1 white sword
   *[other] { $white } white swords
} and { $black } black, of { $limit } in all.
board-map-swords-rules =
    Won quests lay white swords, and lost quests black. Evil wins at once with { $fatal } black swords.
    Once { $limit } swords are laid the game ends, and the Loyal knights win if more are white than black.{ $traitor ->
        [yes] { " " }A Traitor who is still alive and hidden first turns 2 white swords black.
       *[no] { "" }
    }
board-map-combat-state =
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
board-map-war-state =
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
board-map-river-state =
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
board-map-grail-state =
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
board-map-over = { $won ->
    [yes] The knights won this quest.
   *[no] The knights lost this quest.
} { $place ->
    [lancelot] The Dragon has taken its place.
   *[other] Each Black card drawn for it now adds a siege engine.
}
board-map-if-won = { $swords ->
    [one] 1 white sword
   *[other] { $swords } white swords
}. Knights here gain { $life } life and share { $cards } cards.{ $relic ->
    [none] { "" }
   *[other] { " " }One takes { relic-in-sentence }.
}
board-map-if-lost = { $swords ->
    [one] 1 black sword
   *[other] { $swords } black swords
}{ $engines ->
    [0] { "" }
   *[other] { " " }and { $engines } siege engines
}. Knights here lose { $life } life.{ $relic ->
    [none] { "" }
   *[other] { " " }The relic is lost.
}
board-map-present = Here: { $names }.
board-map-here = Here now
board-map-rules = How it works

## Players

board-map-player-state = { $place ->
    [camelot] In Camelot
   *[other] Away at { place-in-sentence }
}, with { $life } life and { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}.
board-map-standing-means = { $standing ->
    [dying] Dying: only the Holy Grail can save them before this turn ends.
    [dead] Dead. They take no more turns, but still win if their side does.
    [unmasked] The unmasked Traitor. Each turn they take a card from a knight, then add an engine or draw a Black card.
   *[loyal] Accused, and shown to be Loyal.
}
board-map-has-accused = Has used their one accusation.
board-map-their-turn = It is their turn.
board-map-look = Look at my cards
board-map-look-note = Or hold your name on the board, at any time.
board-map-glanced = Their cards have been looked at since they last moved.
board-map-relics = Relics

## Effects

board-map-piles = Cards left to draw: { $white } White and { $black } Black.

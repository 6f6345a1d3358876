# The cards, places, knights and relics of Shadows over Camelot. Each has a name, a gist of one line,
# and often details, with one paragraph to a line. $short is whether the short rules are played.

## Places

place-name = { $place ->
    [black-knight] Black Knight
    [lancelot] Lancelot
    [dragon] Dragon
    [excalibur] Excalibur
    [grail] Holy Grail
    [saxons] Saxon War
    [picts] Pict War
   *[camelot] Camelot
}
# As in "Ana rides to the Saxon War."
place-in-sentence = { $place ->
    [black-knight] the Black Knight quest
    [lancelot] the Lancelot quest
    [dragon] the Dragon quest
    [excalibur] the Excalibur quest
    [grail] the Grail quest
    [saxons] the Saxon War
    [picts] the Pict War
   *[camelot] Camelot
}
glossary-place-gist = { $place ->
    [black-knight] One knight lays two pairs of Fight cards, to beat 4 Black cards.
    [lancelot] One knight lays a triple and a pair of Fight cards, to beat 5 Black cards.
    [dragon] Together, lay three triples of Fight cards, to beat 5 Black cards.
    [excalibur] Discard any cards to pull the sword 5 steps to your bank.
    [grail] Fill all 7 spots with Grail cards before Despair fills them.
    [saxons] Lay Fight 1, 2, 3, 4 and 5 in order before 4 Saxons land.
    [picts] Lay Fight 1, 2, 3, 4 and 5 in order before 4 Picts gather.
   *[camelot] Draw 2 White cards here, or fight a siege engine.
}
glossary-camelot =
    The twelfth siege engine loses the game.{ $short ->
        [yes] { "" }
       *[no] { " " }You cannot draw here while you hold 12 cards or more.
    }
    To fight an engine, discard any Fight cards and roll an eight-sided die. If their total is higher, one engine falls. If not, you lose 1 life. A total of 9 always wins.
glossary-combat =
    Lay one Fight card per action, in any order. Each set needs a value of its own.
    { $short ->
        [yes] If the Black spots fill first, the quest is lost. If yours do, the totals are compared.
       *[no] When either side fills its last spot, the totals are compared, even if your sets are unfinished.
    } The knights need the higher total: a tie loses.
glossary-excalibur = Each card that you discard here, face down, pulls the sword 1 step your way. Each black Excalibur card pulls it 1 step back. It starts midstream, 5 steps from either bank.
glossary-grail = Grail cards fill the row from one end, and Despair from the other. Once the row is full, a new card is discarded along with the other side’s nearest card, which frees a spot.
glossary-war = Lay one card per action; any knight here may lay the next. The last card wins the war at once, and the fourth warrior loses it at once.
glossary-leaving = { $solo ->
    [yes] If you leave, your cards here are discarded. The Black cards stay.
   *[no] Any number of knights may join. { $place ->
        [excalibur] The sword stays where it is when they leave.
       *[other] { $short ->
            [yes] If the last one leaves, the White cards here are discarded.
           *[no] The cards stay when they leave.
        }
    }
} { $place ->
    [lancelot] Won or lost, it then gives way to the Dragon.
    [dragon] It opens when the Lancelot quest ends, and is played once.
   *[other] { $restarts ->
        [yes] Won or lost, the quest starts again.
       *[no] The quest is played once.
    }
}
glossary-victory = Victory: { $swords ->
    [one] 1 white sword
   *[other] { $swords } white swords
}. { $solo ->
    [yes] The knight here gains { $life } life and { $cards } cards.
   *[no] The knights here gain { $life } life each, and share { $cards } cards.
}{ $relic ->
    [none] { "" }
   *[other] { " " }Whoever finishes it takes { relic-in-sentence }.
}
glossary-defeat = Defeat: { $swords ->
    [one] 1 black sword
   *[other] { $swords } black swords
}{ $engines ->
    [0] { "" }
   *[other] { " " }and { $engines } siege engines
}. Anyone here loses { $life } life.{ $relic ->
    [none] { "" }
   *[other] { " " }The relic is lost.
}

## White cards

white-name = { $card ->
    [fight-1] Fight 1
    [fight-2] Fight 2
    [fight-3] Fight 3
    [fight-4] Fight 4
    [fight-5] Fight 5
    [grail] Grail
    [merlin] Merlin
    [clairvoyance] Clairvoyance
    [convocation] Convocation
    [fate] Fate
    [heroism] Heroism
    [lady-of-the-lake] Lady of the Lake
    [messenger] Messenger
    [piety] Piety
   *[reinforcements] Reinforcements
}
glossary-white-gist = { $card ->
    [grail] Takes a spot on the Grail quest.
    [merlin] { $short ->
        [yes] Undo the last Black card, if it was a standard one.
       *[no] Remove an engine, a warrior, or a quest’s newest standard Black card.
    }
    [clairvoyance] See the top 5 Black cards, and put them back in any order.
    [convocation] Knights may ride home free. Those in Camelot share as many cards as they number.
    [fate] Every knight draws 1 card. A Traitor may unmask with it instead.
    [heroism] One quest gives 1 more sword: white if won, black if lost.
    [lady-of-the-lake] Pull Excalibur 1 step. If that quest is over, gain 2 life.
    [messenger] Give 1 to 3 of your cards to any one knight.
    [piety] Gain 3 life, or give every other knight 1.
    [reinforcements] Draw 4 cards, or let every other knight draw 1.
   *[fight] Worth { $value } in a combat, in a war, or against an engine.
}
glossary-white = { $card ->
    [merlin] { $short ->
        [yes] It takes back that card, its warrior or Excalibur’s step. It is too late if the card ended a quest, became an engine or removed a Grail card.
       *[no] It cannot move Excalibur, or remove a special card such as Desolation.
    }
        Three Merlins, from any hands, cancel a special Black card as it is drawn. That costs no action, and works on anyone’s turn.
    [convocation] Knights who were already in Camelot count too. Riding home counts as leaving your quest.
    [fate] If the Traitor unmasks, every knight discards 2 cards instead of drawing, and no sword is laid.
    [heroism] It stays until that quest next ends, even if everyone leaves.
    [lady-of-the-lake] If this wins the quest, you take Excalibur wherever you are. Only the knights on the quest gain life and cards.
    [messenger] They go face down, over any distance, and you get nothing back.
    [piety] Life never rises above 6.
   *[other] { "" }
}
glossary-kind = { $special ->
    [yes] Special
   *[no] Standard
} { $white ->
    [yes] White
   *[no] Black
} card · { $copies } in the deck

## Black cards

black-name = { $card ->
    [black-knight] Black Knight { $value }
    [lancelot] Lancelot { $value }
    [dragon] Dragon { $value }
    [excalibur] Excalibur
    [despair] Despair
    [saxons] Saxons
    [picts] Picts
    [mercenaries] Mercenaries
    [desolation] Desolation
    [dark-forest] Dark Forest
    [guinevere] Guinevere
    [mists-of-avalon] Mists of Avalon
    [mordred] Mordred
    [vivien] Vivien
   *[morgan] Morgan
}
glossary-black-gist = { $card ->
    [black-knight] Adds { $value } to the Black Knight’s total.
    [lancelot] Adds { $value } to Lancelot’s total.
    [dragon] Adds { $value } to the Dragon’s total.
    [excalibur] Excalibur drifts 1 step towards Evil.
    [despair] Takes a spot on the Grail quest, or removes a Grail card if it is full.
    [saxons] A Saxon lands. The fourth loses that war.
    [picts] A Pict arrives. The fourth loses that war.
    [mercenaries] A warrior joins the war of the drawer’s choice.
    [morgan-1] One volunteer discards 3 cards, or every knight discards 1.
    [morgan-2] Unless this card is cancelled, three more are drawn, and nothing can stop those.
    [morgan-3] Two siege engines are added.
    [morgan-4] Every knight loses 1 life.
    [morgan-5] One volunteer loses 2 life, or every knight discards 1 card.
    [desolation] { $short ->
        [yes] Acts as a Despair, which one Merlin cannot undo.
       *[no] Removes a Grail card from the quest, and takes a spot too.
    }
    [dark-forest] No Grail card can be laid until the knights win a quest.
    [guinevere] Every knight returns to Camelot, and the turn ends.
    [mists-of-avalon] From now on, every lost quest gives 1 more black sword.
    [mordred] One war now needs a second Fight 5 at its end.
   *[vivien] No Merlin can be played until the knights win a quest.
}
glossary-black-combat = The drawer lays it face up, or face down. A knight who lays it face down draws 1 White card.
glossary-black-two-sided = It is worth { $lancelot } for Lancelot and { $dragon } for the Dragon.
glossary-black-late = Once { place-in-sentence } is over, it adds a siege engine instead.
glossary-black = { $card ->
    [morgan-5] The volunteer needs 2 life, and may give their last.
    [desolation] Once it is laid, only a Grail card removes it.
    [guinevere] White cards on { $short ->
        [yes] every quest that a knight leaves
       *[no] the solo quests
    } are discarded. The drawer gets no heroic action.
    [mordred] The drawer chooses the war. Mordred leaves when it ends.
   *[other] { "" }
}
glossary-black-special = Three Merlins, or Excalibur, can cancel it as it is drawn.

## Knights

knight-name = { $knight ->
    [arthur] King Arthur
    [galahad] Sir Galahad
    [gawain] Sir Gawain
    [kay] Sir Kay
    [palamedes] Sir Palamedes
    [percival] Sir Percival
    [tristan] Sir Tristan
   *[squire] Squire
}
glossary-knight-gist = { $knight ->
    [arthur] Once a turn, may swap a card with any knight, for free.
    [galahad] Once a turn, may play a special White card for free.
    [gawain] Draws 3 cards in Camelot, not 2.
    [kay] May add a Fight card after a combat’s reveal, or an engine’s roll.
    [palamedes] Gains 1 extra life from each quest won while there.
    [percival] May peek at the top Black card before choosing an evil.
    [tristan] Rides out of Camelot for free.
   *[squire] Has no power until knighted on a winning quest.
}
glossary-knight = { $knight ->
    [arthur] Each picks a card unseen by the other, who cannot refuse. Do it before, between or after your heroic actions.
    [galahad] You still owe a heroic action, which cannot be another special card.
    [kay] You must be on that quest, or fighting that engine. The card needs no spot and no set. Wars are not combats.
    [gawain] No other draw is larger.
    [palamedes] Life never rises above 6.
    [percival] If you choose another evil, the card stays on top.
    [tristan] You still owe a heroic action, and it cannot be another move.
   *[squire] Each victory knights one of the squires there, as a random unused knight.
}

## Relics

relic-name = { $relic ->
    [excalibur] Excalibur
    [grail] Holy Grail
   *[armor] Lancelot’s Armor
}
relic-in-sentence = { $relic ->
    [excalibur] Excalibur
    [grail] the Holy Grail
   *[armor] Lancelot’s Armor
}
glossary-relic-gist = { $relic ->
    [excalibur] Adds 1 in your combats and engine fights. Give it up to cancel a Black card.
    [grail] Once, brings any knight at 0 life back to 4.
   *[armor] When you draw a Black card, see 2 and choose which one is played.
}
glossary-relic = { $relic ->
    [excalibur] It cancels any card as it is drawn, on anyone’s turn.
    [grail] It can save its owner too, but not one who spent their last life to win it.
   *[armor] The other goes under the pile, unseen by the table.
} It cannot be given away. It is lost if its owner { $relic ->
    [armor] dies, but an unmasked Traitor keeps it.
   *[other] dies or is unmasked.
}

## Loyalties. The two gists are alike in length, so that an onlooker learns nothing.

glossary-loyalty-name = { $loyalty ->
    [traitor] Traitor
   *[loyal] Loyal
}
glossary-loyalty-gist = { $loyalty ->
    [traitor] You win alone if Camelot falls. Seem helpful, and stay hidden.
   *[loyal] You win together if Camelot stands. Help, and watch the others.
}
glossary-loyalty = At most one player is a Traitor, and there may be none. A Traitor who is alive and hidden at the end turns 2 white swords black.

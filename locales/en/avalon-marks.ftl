## The ending

ending-three-quests = Three quests succeeded.
ending-three-fails = Three quests failed.
ending-five-rejections = Five teams in a row were rejected.
ending-king-returns = { $name } cancelled the fifth team with “The King Returns”, which counts as the fifth rejection.
ending-hit = Three quests succeeded, but { $assassin } named { $named }, who { $guess ->
    [lovers] were Tristan and Isolde
    [messengers] were the good Messengers
    [guinevere] was Guinevere
   *[merlin] was Merlin
}.
ending-missed = Three quests succeeded. { $assassin } named { $named }, but { $guess ->
    [lovers] the lovers were
    [messengers] the good Messengers were
    [guinevere] Guinevere was
   *[merlin] Merlin was
} { $sought }.
rogue-wins = { role-name } wins alone
ending-rogue = { $name } played the Rogue’s card on the deciding quest and on an earlier one. Everyone else loses.
ending-lesser-win = { $name } wins with the side, but not alone as a Rogue can.
ending-turned = { $name } { $recruited ->
    [yes] was recruited
   *[no] switched sides
}, and { $wins ->
    [yes] wins
   *[no] loses
} with { $side ->
    [good] good
   *[evil] evil
}.
ending-card = { card-name }{ $fate ->
    [excalibur] , flipped by Excalibur
    [trapper] , discarded
    [both] , flipped by Excalibur and discarded
   *[none] { "" }
}
ending-part = { role-name }{ $target ->
    [yes] { " " }· the target
   *[no] { "" }
}
story-title = What really happened
story-quest = Quest { $number } { $result ->
    [fail] failed
   *[success] succeeded
}: { $fails ->
    [0] no Fails
    [one] 1 Fail
   *[other] { $fails } Fails
}{ $magic ->
    [0] { "" }
   *[other] , { $magic } Magic
}
story-side = { source-name }: { $subject } showed { $side ->
    [good] good
   *[evil] evil
} to { $viewer }.{ $lie ->
    [yes] { " " }That was false.
   *[no] { "" }
}
story-card = { $source ->
    [excalibur] { $viewer } used Excalibur on { $subject }: { $before } became { $after }.
    [trapper] { $viewer } discarded { $subject }’s { $before }.
   *[ambush] { $viewer } ambushed { $subject }, and saw { $before }.
}

## The grid

grid-title = Votes so far
grid-empty = Every proposal and vote will be listed here.
grid-hidden = The history is hidden until the game ends.
grid-votes = For–against
grid-total = { $ayes }–{ $noes }
grid-look = { $count ->
    [1] { $name } checked their role.
   *[other] { $name } checked their role { $count } times.
}
grid-cell = { $vote ->
    [aye] Approved
    [no] Rejected
    [hidden] Anonymous vote
   *[none] No vote
}{ $goes ->
    [yes] , on the team
   *[no] { "" }
}{ $leads ->
    [yes] , leader
   *[no] { "" }
}{ $armed ->
    [yes] , given Excalibur
   *[no] { "" }
}{ $open ->
    [yes] , voted first
   *[no] { "" }
}
grid-round = Round { $number }
grid-armed = Given Excalibur
grid-open = Voted first
source-name = { $source ->
    [cleric] The Cleric
    [lady] Lady of the Lake
    [are-you-the-one] Are You the One?
    [show-your-true-nature] Show Your True Nature
   *[show-your-strength] Show Your Strength
}
note-target = { $name } chose quest { $number }.
note-allegiance = { $switch ->
    [yes] The Lancelots switched sides.
   *[no] The Lancelots did not switch.
}
note-foretold = { $count ->
    [0] No switch of the Lancelots is foretold.
    [one] The Lancelots’ switch is foretold for round { $rounds }.
   *[other] The Lancelots’ switches are foretold for rounds { $rounds }.
}
note-given = { $name } gave “{ plot-name }” to { $target }.
note-nothing-to-take = { $name } gave “{ plot-name }” to { $target }, who had no card to take.
note-taken = { $name } took “{ plot-name }” from { $target }.
note-used = { $card ->
    [lead-to-victory] { $name } took the crown with “{ plot-name }”.
    [king-returns] { $name } cancelled this team with “{ plot-name }”.
   *[other] { $name } played “{ plot-name }” on { $target }.
}
note-face-up = { $name } played { card-name } face up.
note-learned = { $source ->
    [cleric] The Cleric checked { $subject }.
    [lady] { $viewer } checked { $subject }, who took the Lady of the Lake.
    [excalibur] { $viewer } used Excalibur on { $subject }.
    [trapper] { $viewer } saw and discarded { $subject }’s card.
    [are-you-the-one] { $viewer } chose to check { $subject } with “Are You the One?”.
    [show-your-true-nature] With “Show Your True Nature”, { $subject } chose to show { $viewer } a side.
    [show-your-strength] { $subject } gave “Show Your Strength” to { $viewer }, and so showed them a side.
   *[other] { $viewer } checked { $subject }.
}
note-sheathed = { $name } did not use Excalibur.
note-watched = { $own ->
    [yes] { $name } took the Watch.
   *[no] { $name } gave the Watch to { $target }.
}
note-marked = Among the cards: { $cards }.
note-magic = { $count ->
    [one] 1 Magic card reversed the result.
   *[other] { $count } Magic cards cancelled out.
}
note-revealed = { $name } is the Revealer, and evil.
note-recruitment = { $recruited ->
    [yes] Evil recruited { $name }, the Untrustworthy Servant.
   *[no] Evil tried to recruit { $name }, who is not the Untrustworthy Servant.
}

## Help

help-goal-title = The goal
help-goal =
    Everyone is secretly good or evil. Good has more players, but evil mostly knows who is who. Anyone may say anything, true or not, but nobody shows their card.
    There are five quests. Good needs three to succeed, and evil needs three to fail.{ $merlin ->
        [yes] { " " }Good must also keep Merlin hidden to the end.
       *[no] { "" }
    }
help-night-title = The night
help-night =
    Before the first quest, some roles secretly learn about others. Who sees whom is listed with the roles below.
    With the narrator, everyone closes their eyes and rests a fist on the table. The voice calls on roles to raise a thumb or to look. “Agents of evil” are the evil players. If you are not called, keep still until dawn.
    The voice says how many faces or thumbs you should see. If it is wrong, ask for a new deal at dawn.
    Without the narrator, your card shows what you would have seen.
help-round-title = A round
help-round =
    1. The leader, who wears the crown, proposes a team. The quest track gives its size. The leader may be on it.
    2. Everyone votes at once. More than half must approve; a tie rejects. Either way, the crown then moves one seat to the left. { rejection-rule }
    3. Each member of an approved team secretly plays a card. Good must play Success; evil may play Success or Fail.{ $exceptions ->
        [yes] { " " }Some roles in this game differ, as listed below.
       *[no] { "" }
    }
    4. The cards are shuffled and turned. One Fail fails the quest. With seven or more players, the fourth quest takes two.
help-shot-title = Evil’s last chance
help-shot = After the third success, { $unmasks ->
    [yes] evil is unmasked and talks it over
   *[no] evil talks it over
} aloud. Then { $role ->
    [assassin] the Assassin
   *[other] { role-name }
} names { $merlin ->
    [yes] one other player. If that is Merlin
   *[no] its target, as below. If that is right
}, evil wins after all. If not, good wins.
help-other-shot = Evil may { $instead ->
    [yes] instead name
   *[no] name
} { $guess ->
    [messengers] two players, and wins if they are the good Messengers
    [guinevere] one player as Guinevere, and wins only if it is she
   *[lovers] two players, and wins if they are Tristan and Isolde
}.
help-shot-recruit = Before that, evil has one guess at the Untrustworthy Servant. If it is right, that player turns evil and names Merlin instead.
help-roles-title = { $chosen ->
    [yes] Roles in this game
   *[no] The roles
}
help-sees = { $count ->
    [0] Sees nobody.
    [one] Sees { $roles }.
   *[other] Sees { $roles }, but not which is which.
}
help-sees-each = Sees { $roles }, and which is which.
help-loyalty-check = In a loyalty check, one player shows another a side, good or evil, in private. The role stays secret.
help-sees-leader = Sees which side the first leader shows.
help-seen = { $count ->
    [0] Seen by nobody.
   *[other] Seen by { $roles }.
}
help-further-title = Further roles
help-further-note = Who sees whom is given for each of these, or each pair, beside the eight roles above.
help-modules-title = { $chosen ->
    [yes] Modules in this game
   *[no] Modules
}
help-role = { $role ->
    [good-lancelot] { help-lancelot }
    [evil-lancelot] { help-lancelot }
    [cleric] Makes one loyalty check, on the first leader, before the first quest.
    [trickster] May show either side in each loyalty check. Everyone who is checked gets the device, so that nobody can tell.
    [untrustworthy-servant] Cannot Fail. After the third success, evil has one guess at who this is. If it is right, the Servant turns evil and makes evil’s last guess.
    [good-sorcerer] { help-sorcerer }
    [evil-sorcerer] { help-sorcerer }
    [tristan] { help-lover }
    [isolde] { help-lover }
    [good-rogue] { help-rogue }
    [evil-rogue] { help-rogue }
    [senior-messenger] { help-messenger }
    [junior-messenger] { help-messenger }
    [evil-messenger] { help-messenger }
   *[other] { role-gist }
}
help-lancelot = A Switch card swaps the Lancelots’ sides: what they may play, what checks show and whom they win with. What was seen at night is not updated.
help-sorcerer = Plays Success or Magic, never Fail. One Magic reverses the quest’s result; two cancel out.
help-lover = Evil can win at the end by naming both lovers.
help-rogue = May play a Rogue card, which counts for his side. He wins alone if it is shown on his side’s third quest and on an earlier one that it won. Once a team is approved, the leader gives the Watch to a member, who cannot play a Rogue card. With 5 or 6 players that starts on the third quest.
help-messenger = Each good Messenger may play two Good Messages, as Successes. The evil one may play any number of Evil Messages, as Fails. On quest 5, three Good Messages cancel a Fail, and two Evil ones add a Fail; if both sides have enough, neither happens. Evil can win at the end by naming both good Messengers.
help-rule = { $rule ->
    [lady] The Lady starts to the first leader’s right. After the second, third and fourth quests, her holder picks someone who has never held her, secretly sees their side, and hands her to them. The holder may lie about it.
    [excalibur] Before each vote, the leader gives Excalibur to another member of the team. Once the cards are in, that player may flip one other member’s card, and secretly sees what it was. Success becomes Fail; Fail or Magic becomes Success. Everyone knows whose card was flipped. So a good team can fail, and a quest can have five Fails.
    [targeting] The leader chooses which unplayed quest the team is for, and the vote covers both. Quest 5 opens after two successes. The two-Fail mark stays on quest 4. The Lady and the Lancelots count quests played.
    [plot] As each quest begins, the leader draws 1 card (2 with seven or eight players, 3 with more) and gives them openly to others. Rival claims to play a card go clockwise from the leader.
    [trapper] Each team has one more member. Once the cards are in, the leader secretly sees one member’s card and discards it. Everyone knows whose it was.
    [lancelot-late-switch] Late switch: from the third quest on, each begins with a draw from 2 Switch cards and 3 blanks.
    [lancelot-early-switch] Early switch: every quest begins with a draw from 2 Switch cards and 4 blanks.
    [lancelot-foretold] Foretold: five cards from 2 Switches and 5 blanks lie face up, one for each quest. Whichever Lancelot is evil must Fail.
    [lancelot-no-switch] No switch: the Lancelots keep their sides and know each other, and the evil one wakes with evil.
    [senior-sees-junior] Senior sees Junior: at night the Senior Messenger learns who the Junior is.
    [anonymous-votes] Every vote is a secret ballot. Only the totals show until the game ends, and computer players do not say how they vote. Holders of Charge! still vote openly.
    [hidden-history] The list of votes, earlier talk and the beginners’ aid are hidden until the game ends. The track, the rejections, the last vote and your own findings stay.
   *[hidden-sorcerer] Hidden Sorcerer: neither evil nor Merlin sees the Evil Sorcerer, who sees nobody.
}
help-plot-copies = { $small } at 5–6 players, { $large } at 7 or more
help-plot-count = × { $count }
help-order = Once the cards are in, the order is Excalibur, Ambush, the Trapper, then Magic. A face-up card is safe from the first two.
help-rulings-title = Our rulings
help-rulings-note = We found no published rule for these cases, so these are ours.
help-ruling = { $ruling ->
    [lancelot] No Lancelot makes evil’s last guess.
    [lovers] With no Merlin, evil still gets a last guess, at the lovers.
    [servant] The Untrustworthy Servant needs Merlin. With no Assassin, they see whoever makes evil’s last guess.
    [brute] With Targeting, the Brute may Fail on the first three quests played, whatever their numbers.
    [forfeit] With Targeting, when five rejections fail a quest, it is the one last proposed.
    [king] The King Returns cannot cancel a fifth team that goes without a vote.
    [rogue] The Evil Rogue makes no last guess. If he has the Watch, his Rogue Fail becomes a Fail.
    [messengers] A message that is flipped or discarded is not tallied, and is not used up.
   *[denied] A card that your role forbids becomes Success, or Fail if you must Fail.
}
help-tips-title = Tips for a first game
help-tips =
    Good: a failed quest { $doubt ->
        [yes] most likely had
       *[no] had
    } evil on it. Note who went, and who voted for them. Rejecting a team that you doubt is normal.
    Evil: a Success on the first quest can earn you a place on the ones that matter.
help-tip-merlin = Merlin: nudge, and never accuse. Being right too often gives you away.
help-device-title = Sharing the device
help-device =
    Your role shows only while you hold the pad. To see it again, open the menu and tap your name.
    The grid button lists every proposal and vote. The undo arrow takes back a proposal or a show of hands.
    The game is saved at every step. Close the app, and it will be there when you return.

## Plot cards

plot-name = { $card ->
    [lead-to-victory] Lead to Victory
    [ambush] Ambush
    [king-returns] The King Returns
    [restore-your-honor] Restore Your Honor
    [charge] Charge!
    [are-you-the-one] Are You the One?
    [show-your-true-nature] Show Your True Nature
    [show-your-strength] Show Your Strength
   *[we-found-you] We Found You!
}
plot-gist = { $card ->
    [lead-to-victory] Use once: take the crown before the leader acts.
    [ambush] Use once: secretly see a card played on a quest.
    [king-returns] Use once: cancel an approved team, as a rejection.
    [restore-your-honor] At once: take a Plot card from another player.
    [charge] From now on: vote openly, before the others.
    [are-you-the-one] At once: secretly check a neighbour’s side.
    [show-your-true-nature] At once: show your side to a player you choose.
    [show-your-strength] At once: the leader shows you their side.
   *[we-found-you] Use once: make a team member play face up.
}

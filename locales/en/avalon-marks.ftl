## The ending

ending-three-quests = Three quests succeeded.
ending-three-fails = Three quests failed.
ending-five-rejections = Five teams in a row were rejected.
ending-assassinated = Three quests succeeded, but { $assassin } named { $target }, who was Merlin.
ending-survived = Three quests succeeded. { $assassin } named { $target }, but Merlin was { $merlin }.
ending-part = { role-name }{ $target ->
    [yes] { " " }· the target
   *[no] { "" }
}
avalon-rematch-title = Start a rematch?
avalon-rematch-text = The same players get new roles, and this game’s roles and votes are cleared.

## The grid

grid-title = Votes so far
grid-empty = Every proposal and vote will be listed here.
grid-votes = For–against
grid-total = { $ayes }–{ $noes }
grid-look = { $name } checked their role.
grid-cell = { $vote ->
    [aye] Approved
    [no] Rejected
   *[none] No vote
}{ $goes ->
    [yes] , on the team
   *[no] { "" }
}{ $leads ->
    [yes] , leader
   *[no] { "" }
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
    3. Each member of an approved team secretly plays a card. Good must play Success; evil may play Success or Fail.
    4. The cards are shuffled and turned. One Fail fails the quest. With seven or more players, the fourth quest takes two.
help-shot-title = Evil’s last chance
help-shot = After the third success, { $unmasks ->
    [yes] evil is unmasked and confers
   *[no] evil confers
} aloud. Then { $role ->
    [assassin] the Assassin
   *[other] { role-name }
} names one other player. If that is Merlin, evil wins after all. If not, good wins.
help-roles-title = { $chosen ->
    [yes] Roles in this game
   *[no] The roles
}
help-sight = { $sees ->
    [0] Sees nobody.
    [one] Sees { $seen }.
   *[other] Sees { $seen }, but not which is which.
} { $watchers ->
    [0] Seen by nobody.
   *[other] Seen by { $by }.
}
help-tips-title = Tips for a first game
help-tips =
    Good: a failed quest had evil on it. Note who went, and who voted for them. Rejecting a team that you doubt is normal.
    Evil: a Success on the first quest can earn you a place on the ones that matter.
help-tip-merlin = Merlin: nudge, and never accuse. Being right too often gives you away.
help-device-title = Sharing the device
help-device =
    Your role shows only while you hold the pad. To see it again, open the menu and tap your name.
    The grid button lists every proposal and vote. The undo arrow takes back a proposal or a show of hands.
    The game is saved at every step. Close the app, and it will be there when you return.

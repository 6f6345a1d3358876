## Roles

role-name = { $role ->
    [merlin] Merlin
    [percival] Percival
    [assassin] Assassin
    [morgana] Morgana
    [mordred] Mordred
    [oberon] Oberon
    [minion] Minion
   *[servant] Loyal Servant
}
role-times = { role-name } × { $count }
role-counted = { $count ->
    [one] { role-name }
   *[other] { role-times }
}
# These are shown on the role cards. Keep them alike in length, or the screen’s glow tells them apart.
role-advice = { $role ->
    [merlin] Steer good to safe teams, but quietly. If evil can name you at the end, evil wins.
    [percival] { $merlin ->
        [yes] Work out whose lead to follow, and act so wise that evil takes you for Merlin.
       *[no] Make three quests succeed. No wizard guides you, so weigh every vote yourself.
    }
    [assassin] { $merlin ->
        [yes] Make three quests fail. If good gets there first, name Merlin to steal the win.
       *[no] Make three quests fail. You get no last strike, so the quests must win it for you.
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] Make three quests fail. Act like Merlin, so that good trusts the wrong voice.
           *[no] Make three quests fail. Percival knows who you are, so make the table doubt him.
        }
       *[no] Make three quests fail. Your disguise has nobody to fool, so just pass for good.
    }
    [mordred] Make three quests fail. No good player knows you, so earn a place on the teams.
    [oberon] Make three quests fail. You work alone, and your own side does not know you.
    [minion] Make three quests fail. Pass for good, cover for your allies and sow doubt.
   *[servant] Make three quests succeed. Watch the votes, and keep evil off every team.
}
role-at-night = At night, { $role ->
    [merlin] keep your eyes closed until you hear “Merlin”, and then do as the voice says.
    [percival] keep your eyes closed unless you hear “Percival”, and then do as you are told.
    [morgana] you are one of the “agents of evil”. Obey any call to them, or to “Morgana”.
    [mordred] you are one of the “agents of evil”, but any call to “Mordred” comes first.
    [oberon] you are an “agent of evil” who never looks. Listen for “Oberon”, and obey.
    [servant] the voice has no task for you. Keep your eyes closed and your thumb down.
   *[other] you are one of the “agents of evil”. When they are called, do as you are told.
}
role-power = { $role ->
    [merlin] Sees evil
    [percival] Sees Merlin
    [assassin] Names Merlin
    [morgana] Poses as Merlin
    [mordred] Evades Merlin
    [oberon] Works alone
   *[other] Fills spare seats
}
card-side = { side-name }{ $dagger ->
    [yes] { " " }· names Merlin
   *[no] { "" }
}
sees-nobody = You know nobody’s side but your own
sees-allies = { $hidden ->
    [0] These players are evil with you
   *[other] Evil with you ({ $roles } is hidden)
}
sees-evil = { $hidden ->
    [0] These players are the evil side
   *[other] These are evil ({ $roles } is hidden)
}
sees-for-certain = This player is { role-name }, for certain
sees-either = { $roles }, in either order

## Setup

setup-title = Set up a game of Avalon
lineup-title = Roles
options-title = Options
presets = Line-up
preset-first-game = First game
preset-classic = Classic
preset-mordred = With Mordred
preset-oberon = With Oberon
preset-both = Mordred and Oberon
side-count = { side-name }: { $chosen } of { $seats }
lineup-crowded = { $players } players have only { $seats } { $side ->
    [good] good
   *[evil] evil
} roles. Take out { $extra }.
lineup-no-dagger = Someone must be able to name Merlin. Add the Assassin or another evil character.
lineup-unplayable = This line-up cannot be played. Choose a preset.
dagger-choice = Who names Merlin?
dagger-note = With no Assassin, another evil role carries the dagger.
win-rate = Good won { $percent }% of real games with these roles at this table size.
hint-no-merlin = With no Merlin, good knows nothing, and wins outright on the third success.
hint-morgana-alone = Morgana’s disguise is for Percival. Without him, she has no power.
hint-percival-alone = With no Merlin, Percival has no Merlin to find.
hint-mordred-alone = Mordred hides from Merlin. Without Merlin, he has no power.
hint-percival-certain = With no Morgana, Percival knows Merlin for certain, which helps good.
night-choice = Learning who is who
night-narrated = Narrator
night-by-cards = On the cards
night-choice-note = { $narrated ->
    [yes] Everyone closes their eyes, and a voice says who may look.
   *[no] Each card shows what its role knows. No sound is needed.
}
house-rules = House rules
rejection-rule-choice = The fifth team
rejection-rule-name = { $rule ->
    [fifth-team-goes] Goes without a vote
    [five-rejections-fail-quest] Rejection fails the quest
    [no-rejection-limit] No limit
   *[usual] Rejection loses the game
}
rejection-rule = { $rule ->
    [fifth-team-goes] After four rejections, the fifth team goes without a vote.
    [five-rejections-fail-quest] Five rejections in a row fail the quest.
    [no-rejection-limit] Teams can be rejected any number of times.
   *[usual] Five rejections in a row win the game for evil.
}
unmask-evil = Unmask evil
unmask-evil-note = Show who is evil before Merlin is named.
deal-roles = Deal to { player-count }
change-lineup = Change line-up
narrator-cast = { player-count }: { $roles }.

## The deal and the menu

game-summary = Avalon · { player-count } · quest { $quest }
deal-note = Role { $number } of { $count }. Let nobody else see the screen.
hold-for-role = Hold to see your role
look-title = Check your role
look-note = The table’s log will show that you looked.
redeal-heading = Someone saw a secret?
redeal = Deal again
redeal-title = Deal again?
redeal-text = This game ends, and the same players get new roles from the same line-up.

## The table

quest-title = Quest { $number }
quest-short = Q{ $number }
quest-spot = Quest { $number }: team of { $size }{ $two ->
    [yes] , needs two Fails to fail
   *[no] { "" }
}{ $state ->
    [success] , succeeded
    [fail] , failed
    [current] , under way
   *[ahead] { "" }
}
two-fails-mark = 2 Fails
rejections = { $count } of { $limit } rejected
rejections-unlimited = { $count } rejected
badge-leader = Leader
badge-member = On the team
badge-approved = Approved
badge-rejected = Rejected
tally = { $more } to { $fewer }
team-is = The team: { $names }
team-was = Played by { $names }

## Proposing and voting

propose-prompt = { $name }, pick { $size } for the quest
propose-note = { $two ->
    [yes] Tap their seats. This quest takes two Fails to fail.
   *[no] Talk it over, then tap their seats. You may go too.
}
propose = Propose this team
propose-more = Pick { $count } more
propose-fewer = Take { $count } off the team
news-rejected = The last team was rejected, { $tally }{ $tied ->
    [yes] : a tie rejects.
   *[no] .
}
verdict-rejected = Rejected
verdict-tally = { $tied ->
    [yes] Tied, { $tally }
   *[no] { $tally }
}
verdict-forfeited = Quest { $number } failed
news-forfeited = Five rejections failed quest { $number }.
last-proposal = { $fatal ->
    [yes] Last chance: if this team is rejected, evil wins.
   *[no] { $rule ->
        [fifth-team-goes] This is the fifth team: it goes without a vote.
       *[other] Last chance: if this team is rejected, the quest fails.
    }
}
vote-prompt = Everyone, vote on this team
vote-note = { $secret ->
    [yes] The device goes round. Votes are shown at the end.
   *[no] On the count: thumb up to approve, down to reject.
}
vote-call = { $secret ->
    [yes] Start the ballot
   *[no] Count down
}
countdown-note = Thumb up to approve, down to reject.
count-prompt = Tap anyone who was outvoted
count-note = Then pick the result. In a tie, tap either half.
count-voted = { $approve ->
    [yes] approved
   *[no] rejected
}
count-rest = { $tapped ->
    [0] All
   *[other] { $count }
} { count-voted }
count-named = { $names } { count-voted }
count-tapped = { $count ->
    [0] Nobody
    [one] The one you tapped
   *[other] The { $count } you tapped
} { count-voted }
fatal-vote-title = This vote ends the game
fatal-vote-text = With { $ayes } for and { $noes } against, the fifth team is rejected and evil wins. Is the count right?
fatal-vote-yes = Yes, evil wins
ballot-note = Your vote stays hidden until everyone has voted.
ballot-prompt = { $name }, cast your vote
ballot-name = { $approve ->
    [yes] Approve
   *[no] Reject
}
ballot-outcome = { $approve ->
    [yes] You will approve this team.
   *[no] You will reject this team.
}
ballot-cast = Cast this vote

## Quests

approved-prompt = Approved, { $tally }
unopposed-prompt = The fifth team goes
approved-note = { $two ->
    [yes] Each member plays a card. It takes two Fails to fail.
   *[no] Each member plays a card. One Fail fails the quest.
}
start-quest = Start the quest
card-name = { $card ->
    [fail] Fail
   *[success] Success
}
card-cover-note = Play your quest card where nobody can see.
card-prompt = { $name }, pick a card
card-note = Good must play Success. Evil may play either.
# Keep these alike in length.
card-outcome = { $swapped ->
    [yes] Not for your role: you play { card-name } instead.
   *[no] The choice is made: you play { card-name } in secret.
}
card-play = Play this card
reveal-prompt = Put the device where all can see
reveal-turn = Turn the cards
quest-result = { $result ->
    [fail] Quest failed
   *[success] Quest succeeded
}: { $fails ->
    [0] no Fails
    [one] 1 Fail
   *[other] { $fails } Fails
}
one-fail-short = One Fail is not enough: this quest needed two.

## The assassination and the ending

shot-prompt = { role-name }, who is Merlin?
shot-note = Evil’s last chance. Confer aloud; good stays silent.
shot-none = Tap a seat
shot-aimed = Name { $name }
shot-title = Is { $name } Merlin?
shot-text = There is one guess, and it ends the game.
shot-yes = Strike
refusal-own-target = You cannot name yourself. Pick another player.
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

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

## Roles

role-name = { $role ->
    [merlin] Merlin
    [percival] Percival
    [assassin] Assassin
    [morgana] Morgana
    [mordred] Mordred
    [oberon] Oberon
    [minion] Minion
    [good-lancelot] Good Lancelot
    [evil-lancelot] Evil Lancelot
    [cleric] Cleric
    [troublemaker] Troublemaker
    [trickster] Trickster
    [lunatic] Lunatic
    [brute] Brute
    [revealer] Revealer
    [untrustworthy-servant] Untrustworthy Servant
    [good-sorcerer] Good Sorcerer
    [evil-sorcerer] Evil Sorcerer
    [tristan] Tristan
    [isolde] Isolde
    [merlin-pure] Merlin Pure
    [good-rogue] Good Rogue
    [evil-rogue] Evil Rogue
    [senior-messenger] Senior Messenger
    [junior-messenger] Junior Messenger
    [evil-messenger] Evil Messenger
    [guinevere] Guinevere
    [wraith] Wraith
    [hitberon] Hitberon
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
        [yes] { $lovers ->
            [yes] Make three quests fail. If good gets there first, name Merlin or both lovers.
           *[no] Make three quests fail. If good gets there first, name Merlin to steal the win.
        }
       *[no] { $lovers ->
            [yes] Make three quests fail. If good gets there first, name both lovers to win.
           *[no] Make three quests fail. You get no last strike, so the quests must win it for you.
        }
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] Make three quests fail. Act like Merlin, so that good trusts the wrong voice.
           *[no] Make three quests fail. Percival knows who you are, so make the table doubt him.
        }
       *[no] Make three quests fail. Your disguise has nobody to fool, so just pass for good.
    }
    [mordred] { $untrustworthy ->
        [yes] Make three quests fail. Merlin cannot see you, so earn a place on the teams.
       *[no] Make three quests fail. No good player knows you, so earn a place on the teams.
    }
    [oberon] Make three quests fail. You work alone, and your own side does not know you.
    [minion] Make three quests fail. Pass for good, cover for your allies and sow doubt.
    [good-lancelot] You start out good. Whichever side you are on at the end, you share its fate.
    [evil-lancelot] You start out evil. Whichever side you are on at the end, you share its fate.
    [cleric] Make three quests succeed. You learn the first leader’s side, so use it well.
    [troublemaker] Make three quests succeed. Any check shows you as evil, so earn trust early.
    [trickster] Make three quests fail. Each time you are checked, you may show good or evil.
    [lunatic] Make three quests fail. You must Fail on every quest, so choose teams with care.
    [brute] Make three quests fail. You can Fail only on the first three, so strike early.
    [revealer] Make three quests fail. The second failed quest unmasks you, so plan for it.
    [untrustworthy-servant] Make three quests succeed. If evil then names you, you turn and hunt Merlin.
    [good-sorcerer] Make three quests succeed. Your Magic reverses a result: save a doomed quest.
    [evil-sorcerer] Make three quests fail. You cannot play Fail, but your Magic reverses a result.
    [tristan] Make three quests succeed. Trust Isolde quietly: if evil names you both, it wins.
    [isolde] Make three quests succeed. Trust Tristan quietly: if evil names you both, it wins.
    [merlin-pure] You know the role of each foe you see. Steer quietly: if evil names you, it wins.
    [good-rogue] Make three quests succeed. Play your card on the third and one more to win alone.
    [evil-rogue] Make three quests fail. Play your card on the third and one more to win alone.
    [senior-messenger] Make three quests succeed. Send messages, but evil wins if it names you both.
    [junior-messenger] Make three quests succeed. Messages bring backup, but show evil where you are.
    [evil-messenger] Make three quests fail. Two of your messages can add a Fail to the fifth quest.
    [guinevere] Make three quests succeed. Watch the Lancelots, but if evil names you, it wins.
    [wraith] Make three quests fail. Nobody on either side knows you, and you know nobody.
    [hitberon] Make three quests fail. Your side knows you, but you must work out who they are.
   *[servant] Make three quests succeed. Watch the votes, and keep evil off every team.
}
advice-any-shot = Make three quests fail. If good gets there first, one right guess steals the win.
# $part is the role, or the kind of part that it has in this line-up’s night.
role-at-night = At night, { $part ->
    [merlin] keep your eyes closed until you hear “Merlin”, and then do as the voice says.
    [percival] keep your eyes closed unless you hear “Percival”, and then do as you are told.
    [morgana] you are one of the “agents of evil”. Obey any call to them, or to “Morgana”.
    [assassin] you are one of the “agents of evil”. Obey any call to them, or to “Assassin”.
    [mordred] you are one of the “agents of evil”, but any call to “Mordred” comes first.
    [oberon] you are an “agent of evil” who never looks. Listen for “Oberon”, and obey.
    [untrustworthy-servant] keep your eyes closed, and obey the two calls to “Untrustworthy Servant”.
    [called] keep your eyes closed and listen for “{ role-name }”. Then do as the voice says.
    [excepted] you are one of the “agents of evil”, but a call to “{ role-name }” comes first.
    [asleep] the voice has no task for you. Keep your eyes closed and your thumb down.
   *[agent] you are one of the “agents of evil”. When they are called, do as you are told.
}
role-power = { $role ->
    [merlin] Sees evil
    [percival] Sees Merlin
    [assassin] Names Merlin
    [morgana] Poses as Merlin
    [mordred] Evades Merlin
    [oberon] Works alone
    [good-lancelot] Starts good
    [evil-lancelot] Starts evil
    [cleric] Checks a leader
    [troublemaker] Shows evil
    [trickster] May show good
    [lunatic] Must Fail
    [brute] Fails only early
    [revealer] Gets unmasked
    [untrustworthy-servant] May be recruited
    [good-sorcerer] Plays Magic
    [evil-sorcerer] Plays Magic
    [tristan] Knows Isolde
    [isolde] Knows Tristan
    [merlin-pure] Sees evil’s roles
    [good-rogue] May win alone
    [evil-rogue] May win alone
    [senior-messenger] Sends messages
    [junior-messenger] Sends messages
    [evil-messenger] Sends messages
    [guinevere] Sees Lancelots
    [wraith] Seen by nobody
    [hitberon] Sees nobody
   *[other] Fills spare seats
}
role-gist = { $role ->
    [good-lancelot] Comes with Evil Lancelot. A Switch card swaps their sides.
    [evil-lancelot] Comes with Good Lancelot. Evil and Merlin know him.
    [cleric] Learns which side the first leader shows.
    [troublemaker] Must show evil in every loyalty check.
    [trickster] May show good in any loyalty check.
    [lunatic] Must play Fail on every quest.
    [brute] May play Fail only on the first three quests.
    [revealer] Is unmasked after the second failed quest.
    [untrustworthy-servant] Looks evil to Merlin, and sees who holds the dagger. Turns evil if evil finds them at the end.
    [good-sorcerer] May play Magic, which reverses a quest’s result.
    [evil-sorcerer] May play Magic, which reverses a result, but never Fail.
    [tristan] Comes with Isolde, and knows her. Evil may win by naming both.
    [isolde] Comes with Tristan, and knows him.
    [merlin-pure] Takes Merlin’s place, and learns the role of each player he sees.
    [good-rogue] Wins alone if his card is on the third success and on an earlier one.
    [evil-rogue] Unknown to all. Wins alone if his card is on the third failure and on an earlier one.
    [senior-messenger] Comes with two more Messengers. Three Good Messages cancel a Fail on quest 5.
    [junior-messenger] Has two Good Messages, like the Senior. Evil may win by naming both.
    [evil-messenger] Two Evil Messages add a Fail to quest 5.
    [guinevere] Needs the Lancelots, and sees both. Evil may win by naming her.
    [wraith] Sees nobody, and is hidden from evil and from Merlin.
    [hitberon] Sees nobody, but evil and Merlin see him.
   *[other] { role-power }.
}
role-unofficial = Unofficial.
card-side = { side-name }{ $dagger ->
    [yes] { " " }· names Merlin
    [held] { " " }· holds the dagger
   *[no] { "" }
}
card-side-now = { $side ->
    [good] Now good
   *[evil] Now evil
}
card-messages = { side-name } · messages left: { $count }
sees-nobody = You know nothing about anyone
sees-at-start = At the start: { $seen }
sees-allies = { $hidden ->
    [0] These players are evil with you
    [one] Evil with you ({ $roles } is hidden)
   *[other] Evil with you ({ $hidden } more are hidden)
}
sees-evil = { $hidden ->
    [0] These players are the evil side
    [one] These are evil ({ $roles } is hidden)
   *[other] These are evil ({ $hidden } more are hidden)
}
sees-evil-but-one = { $hidden ->
    [0] All but one of these players are evil
    [one] All but one are evil ({ $roles } is hidden)
   *[other] All but one are evil ({ $hidden } more are hidden)
}
sees-for-certain = This player is { role-name }, for certain
sees-either = { $roles }, in either order
sees-merlin-or-morgana = One is Merlin. The other is evil Morgana
sees-dagger = This player is evil, and holds the dagger
sees-allies-and-rival = Evil players, and the other Lancelot
sees-own-side = You lead first, so you learn nothing
sees-first-leader = The first leader showed the { $side ->
    [good] good
   *[evil] evil
} side
own-finding-side = { $name } showed you { $side ->
    [good] good
   *[evil] evil
}
own-finding-card = Quest { $quest }: { $name } { $flipped ->
    [yes] first played
   *[no] had
} { $card }

## Modules, and the options of some roles

module-name = { $rule ->
    [lady] Lady of the Lake
    [excalibur] Excalibur
    [targeting] Targeting
    [plot] Plot cards
    [trapper] Trapper
    [lancelot-late-switch] Late switch
    [lancelot-early-switch] Early switch
    [lancelot-foretold] Foretold
    [lancelot-no-switch] No switch
    [senior-sees-junior] Senior sees Junior
    [anonymous-votes] Anonymous votes
    [hidden-history] Hidden history
   *[hidden-sorcerer] Hidden Sorcerer
}
module-gist = { $rule ->
    [lady] After quests 2, 3 and 4, her holder learns one player’s side and passes her to them.
    [excalibur] One member of each team may flip another member’s quest card.
    [targeting] The leader chooses which quest the team goes on.
    [plot] Before each quest, the leader hands out cards that spy, expose or overrule.
    [trapper] Teams have one extra member. The leader sees one card and discards it.
    [lancelot-late-switch] A card is drawn before quests 3, 4 and 5. Two of the five are a Switch.
    [lancelot-early-switch] A card is drawn before every quest. Two of the six are a Switch.
    [lancelot-foretold] Every Switch is known from the start. Whichever Lancelot is evil must Fail.
    [lancelot-no-switch] The Lancelots keep their sides, and know each other.
    [senior-sees-junior] The Senior Messenger learns who the Junior is.
    [anonymous-votes] Every vote is a secret ballot, and only the totals show until the end.
    [hidden-history] Earlier teams, votes and talk are not listed until the end.
   *[hidden-sorcerer] Neither evil nor Merlin sees the Evil Sorcerer, who sees nobody.
}
lancelots-switching = Switching
lancelots-switching-gist = Evil Lancelot shows evil a thumb, and sees nobody.

## Setup

setup-title = Set up a game of Avalon
lineup-title = Roles
options-title = Options
presets = Line-up
preset-name = { $preset ->
    [first-game] First game
    [classic] Classic
    [mordred] With Mordred
    [oberon] With Oberon
    [both] Mordred and Oberon
    [lake] By the lake
    [sword] Sword and map
    [intrigue] Court intrigue
    [lovers] The lovers
    [sorcery] Sorcery
    [lancelots] Two Lancelots
    [deceit] False faces
   *[ruffians] Ruffians
}
more-title = { $dealt ->
    [yes] More roles and modules
   *[no] More roles
}
more-presets = Or start from a line-up for { player-count }
more-modules = Modules
more-settings = What the table is shown
more-in-play = Also in play
side-count = { side-name }: { $chosen } of { $seats }
lineup-crowded = { $players } players have only { $seats } { $side ->
    [good] good
   *[evil] evil
} roles. Take out { $extra }.
lineup-no-dagger = Someone must be able to name { $merlin ->
    [yes] Merlin
   *[no] the lovers
}{ $lancelot ->
    [yes] , and a Lancelot cannot
   *[no] { "" }
}. Add the Assassin or another evil character.
lineup-missing = { $role } cannot be played without { $needs }.
lineup-no-holder = Someone must make evil’s last guess, and a Rogue or a Lancelot cannot. Add the Assassin or another evil character.
lineup-rivals = { $role } cannot be played with { $other }.
lineup-unplayable = This line-up cannot be played. Choose a preset.
dagger-choice = { $merlin ->
    [yes] Who names Merlin?
   *[no] Who makes evil’s last guess?
}
dagger-note = With no Assassin, another evil role carries the dagger.
win-rate = Good won { $percent }% of real games with these roles at this table size.
hint-no-merlin = { $lovers ->
    [yes] With no Merlin, evil’s last chance is to name both lovers.
   *[no] { $informed ->
        [yes] With no Merlin, good wins outright on the third success.
       *[no] With no Merlin, good knows nothing, and wins outright on the third success.
    }
}
hint-morgana-alone = Morgana’s disguise is for Percival. Without him, she has no power.
hint-percival-alone = With no Merlin, Percival has no Merlin to find.
hint-mordred-alone = Mordred hides from Merlin. Without Merlin, he has no power.
hint-percival-certain = With no Morgana, Percival knows Merlin for certain, which helps good.
hint-no-check = With no loyalty check, the { role-name } has no power. Add the Cleric or the Lady of the Lake.
hint-lone-sorcerer = With one Sorcerer, every Magic card tells the table which side played it.
hint-guinevere-no-switch = With Lancelots who never switch, Guinevere adds little but a target for evil.
hint-small-table = { module-name } plays best with { $count } or more.
hint-roles-small-table = The Lancelots, Cleric, Lunatic, Brute and Revealer play best with 7 or more.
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
narrator-dagger = { role-name } holds the dagger.

## Tokens and news

tokens-title = On the table
token-held = { $token }: { $name }
face-up-token = Plays face up
face-up-note = We Found You! shows this card to the whole table.
news-king = { $name } cancelled the last team.
news-looked = { $count ->
    [one] { $names } checked their role.
   *[other] { $names } checked their roles.
}
face-up-title = { $name } played { card-name }, face up
news-armed = { $name } holds Excalibur.
allegiance-title = { $switch ->
    [yes] The Lancelots switch sides
   *[no] The Lancelots do not switch
}
revealed-title = { $name } is the Revealer, and evil
recruitment-title = { $recruited ->
    [yes] { $name } is recruited, and turns evil
   *[no] { $name } is not the Untrustworthy Servant
}
revealed-note = The second failed quest shows this role. They play on.

## Loyalty checks and findings

cleric-notice = { $name } is the first leader, and shows the Cleric a side.
check-prompt = { $source ->
    [lady] { $name }, use the Lady of the Lake
    [are-you-the-one] { $name }, check a neighbour
   *[other] { $name }, show someone your side
}
check-note = { $source ->
    [lady] Tap someone who has never held her. You see their side, and she passes to them.
    [are-you-the-one] Tap one of them. Only you will see their side.
   *[other] Tap a seat. Only that player will see it.
}
check-do = { $source ->
    [show-your-true-nature] Show { $name }
   *[other] Check { $name }
}
show-prompt = { $name }, show a side
show-note = { $name } will see the side that you show. Only the Trickster has a choice.
show-note-cleric = { $narrated ->
    [yes] You lead first, so you show the Cleric a side. Tonight, raise your thumb if it is Evil.
   *[no] You lead first, so you show the Cleric a side. Only the Trickster has a choice.
}
show-picked = You have picked this side: { side-name }.
show-do = Show this side
finding-hold = Hold to look
finding-then = Then put the device back on the table.
finding-side = { $name } shows
finding-side-note = { $doubt ->
    [yes] A role in this game can show the wrong side. Tell the table what you like.
   *[no] Tell the table what you like: you may lie.
}
finding-card = { $first ->
    [yes] { $name } played
   *[no] { $name }’s card is
}
finding-card-note = { $source ->
    [excalibur] Excalibur has turned it into { card-name }.
    [trapper] It is discarded, and does not count.
   *[other] It goes back among the others.
} Tell the table what you like.

## Excalibur, Targeting and the Trapper

arm-prompt = { $name }, give Excalibur
arm-note = Tap another team member. They may flip one quest card.
wield-prompt = { $name }, use Excalibur?
wield-note = The cards are in. Tap a member to flip theirs, and see what it was.
wield-do = Flip their card
wield-decline = Don’t use it
target-prompt = { $name }, choose a quest
target-note = { $locked ->
    [yes] Tap it on the track. The fifth opens after two successes.
   *[no] Tap it on the track.
}
trapper-propose-note = { $two ->
    [yes] One extra goes, as you will discard a card. It takes two Fails.
   *[no] Tap their seats. One extra goes, as you will discard a card.
}
trap-prompt = { $name }, discard a card
trap-note = Tap a member. Only you will see their card, and it won’t count.
trap-do = Discard their card

## Plot cards

give-prompt = { $count ->
    [one] { $name }, give this Plot card
   *[other] { $name }, give out { $count } Plot cards
}
give-do = Give to { $name }
take-prompt = { $name }, take a Plot card
take-do = Take from { $name }
offer-prompt = { $rivals ->
    [yes] Will anyone play “{ plot-name }”?
   *[no] { $name }, play “{ plot-name }”?
}
offer-note = { $card ->
    [lead-to-victory] It takes over the lead.
    [king-returns] It cancels this team, as a rejection.
    [we-found-you] Tap a member, who must play face up.
   *[ambush] Tap a member to see their card in private.
}{ $rivals ->
    [yes] { " " }If several want to, the first listed plays it.
   *[no] { "" }
}
offer-do = Play it
offer-decline = { $rivals ->
    [yes] Nobody does
   *[no] Not now
}
fatal-card-title = This card ends the game
fatal-card-text = Cancelling this team is the fifth rejection, and evil wins.
forfeit-card-title = This card fails the quest
forfeit-card-text = Cancelling this team is the fifth rejection, and the quest fails.
plot-played-title = { $name } plays “{ plot-name }”
verdict-cancelled = The King Returns
news-cancelled = A cancelled team counts as a rejection.
open-vote-prompt = { $count ->
    [one] { $name }, vote first
   *[other] Holders of Charge!, vote first
}
open-vote-note = { $count ->
    [one] You hold Charge! Show your thumb, then enter it.
   *[other] Show your thumbs together, then enter them.
}
open-vote-all = { $count ->
    [one] { ballot-name }
   *[other] { $approve ->
        [yes] Both approve
       *[no] Both reject
    }
}
open-vote-split = Only { $name } approves
open-votes = { $rejected ->
    [0] { $ayes } approved openly
   *[other] { $approved ->
        [0] { $noes } rejected openly
       *[other] { $ayes } approved; { $noes } rejected
    }
}
open-vote-rest = Everyone else, vote on this team
open-vote-ballot = The team: { $names }. { $votes }.

## The Lancelots

allegiance-name = { $switch ->
    [yes] Switch
   *[no] No change
}
allegiance-card = Lancelot card { $number }: { allegiance-name }{ $current ->
    [yes] , the latest
   *[no] { "" }
}
allegiance-note = { $switched ->
    [yes] Good Lancelot now plays for evil, and Evil Lancelot for good.
   *[no] Each plays for the side on his card.
}{ $foretold ->
    [yes] { " " }Whichever is evil must Fail. The row foretells all five quests, in the order played.
   *[no] { "" }
}

## Quest cards

card-note-roles = Everyone is offered the same cards. If yours is not allowed, an allowed one is played.
card-note-face-up = You play face up: the whole table will see your card.
approved-note-magic = { $two ->
    [yes] It takes two Fails to fail. Magic reverses the result.
   *[no] One Fail fails the quest. Magic reverses the result.
}
quest-result-magic = { quest-result }, { $magic } Magic
magic-note = { $magic ->
    [one] { $short ->
        [yes] One Fail was not enough, but Magic reverses the result.
       *[no] Magic reverses the result.
    }
   *[other] { $short ->
        [yes] The Magic cards cancel out, and one Fail is not enough.
       *[no] The two Magic cards cancel out.
    }
}

## Recruitment and the lovers

recruit-prompt = { role-name }, who is the Untrustworthy Servant?
recruit-note = Evil may talk. A right guess turns that player evil.
recruit-text = There is one guess. The guess at Merlin comes next.
recruit-yes = Recruit
recruitment-missed = No recruit
recruitment-note = { $recruited ->
    [yes] The Untrustworthy Servant now makes evil’s last guess.
   *[no] The Servant stays good. Evil still has its last guess.
}
shot-prompt-other = { $guess ->
    [lovers] { $name }, who are the lovers?
    [messengers] { $name }, who are the good Messengers?
    [guinevere] { $name }, who is Guinevere?
   *[merlin] { $name }, who is Merlin?
}
lovers-name = Tristan and Isolde

## The Rogues and the Messengers

messengers-name = Messengers
watch-name = The Watch
watch-gist = Its holder cannot play a Rogue card on this quest.
watch-prompt = { $name }, give the Watch
watch-note = Tap a member. They cannot play a Rogue card.
card-note-watched = You have the Watch, so no Rogue card. If yours is not allowed, an allowed one is played.
messages-tally = Messages so far: { $good } good, { $evil } evil
backup-rule = Backup: 3 Good Messages cancel a Fail. 2 Evil ones add a Fail.
backup-note = { $side ->
    [good] Good’s backup cancels one Fail.
   *[evil] Evil’s backup adds one Fail.
}

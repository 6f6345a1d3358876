## The deal and the menu

game-summary = Avalon · { player-count } · quest { $quest }
deal-note = Role { $number } of { $count }. Let nobody else see the screen.
hold-for-role = Hold to see your role
look-title = Check your role
look-note = The table’s log will show that you looked.
look-not-now = First finish the step on the screen.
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
rejections = { $count } of { $limit } teams rejected
rejections-unlimited = { $count } rejected
badge-leader = Leader
badge-member = On the team
badge-approved = Approved
badge-rejected = Rejected
tally = { $more } to { $fewer }
team-is = The team: { $names }
team-was = Played by { $names }
played-by = { $fails ->
    [0] No Fail came from { $names }.
    [one] One of { $names } played Fail.
   *[other] { $fails } of { $names } played Fail.
}

## Proposing and voting

propose-prompt = { $name }, pick { $size } for the quest
propose-note = { $two ->
    [yes] Tap their seats. This quest takes two Fails to fail.
   *[no] Talk it over, then tap their seats. You may go too.
}
propose = Propose this team
propose-last = Use last team
propose-ready-note = Talk it over, then call the vote.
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
verdict-quest = { $result ->
    [fail] Failed
   *[success] Succeeded
}{ $fails ->
    [0] { "" }
    [one] { " " }(1 Fail)
   *[other] { " " }({ $fails } Fails)
}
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
    [yes] Pass the device round. All votes are shown at the end.
   *[no] At “Vote!”: thumb up to approve, down to reject.
}
vote-call = { $secret ->
    [yes] Start the ballot
   *[no] Call the vote
}
countdown-note = Thumb up to approve, down to reject.
countdown-wait = Counting…
count-prompt = Match the thumbs at the table
count-note = { $computers ->
    [yes] Tap a seat to turn its thumb. The computers vote next.
   *[no] Tap a seat to turn its thumb. Then tap the result.
}
count-turn-all = Turn all
count-result = { $approved ->
    [yes] Approved, { $tally }
   *[no] { $tied ->
        [yes] Rejected: tied { $tally }
       *[no] Rejected, { $tally }
    }
}
count-so-far = { $ayes } for, { $noes } against
fatal-vote-title = This vote ends the game
fatal-vote-text = With { $ayes } for and { $noes } against, the fifth team is rejected and evil wins. Is the count right?
fatal-vote-yes = Yes, evil wins
ballot-note = Your vote stays hidden until everyone has voted.
anonymous-note = Votes are secret. Only the totals show until the end.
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
ballot-call-off = Call off the ballot
ballot-called-off = The ballot was called off. Nobody saw its votes.
undone-avalon = { $what ->
    [team] Undo took back { $name }’s team.
    [vote] Undo took back the vote.
    [quest] Undo took back { $name }’s choice of quest.
    [plot] Undo took back { $name }’s move with a Plot card.
   *[choice] Undo took back { $name }’s choice.
}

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
    [magic] Magic
    [rogue-success] Rogue Success
    [rogue-fail] Rogue Fail
    [good-message] Good Message
    [evil-message] Evil Message
   *[success] Success
}
card-cover-note = Play your quest card where nobody can see.
card-cover-first = { $approval }. { card-cover-note }
card-prompt = { $name }, pick a card
card-note = If you are good, either pick plays Success. If you are evil, your pick is played.
card-picked = You have picked this card: { card-name }.
picked-unnamed = You have picked the ringed card.
card-play = Play this card
reveal-prompt = Put the device where all can see
reveal-turn = Turn the cards
reveal-turning = The cards are turned
quest-result = { $result ->
    [fail] Quest failed
   *[success] Quest succeeded
}: { $fails ->
    [0] no Fails
    [one] 1 Fail
   *[other] { $fails } Fails
}
one-fail-short = One Fail is not enough: this quest needed two.

## The assassination

shot-prompt = { role-name }, who is Merlin?
shot-note = Evil’s last chance: evil may talk openly, then taps a seat.
shot-none = Tap a seat
shot-aimed = Name { $name }
pair-none = Tap two seats
pair-aimed = Name these two
guess-title = { $guess ->
    [lovers] Are { $names } the lovers?
    [messengers] Are { $names } the good Messengers?
    [guinevere] Is { $names } Guinevere?
    [servant] Is { $names } the Untrustworthy Servant?
   *[merlin] Is { $names } Merlin?
}
shot-text = There is one guess, and it ends the game.
shot-yes = Strike
refusal-own-target = You cannot name yourself. Pick another player.
unmasking-title = The game is over
unmasking-note = Now everyone’s card is turned.
unmasking-role = { $name }: { role-name }
cast-title = In this game
tip = { $moment ->
    [vote] A vote only decides whether this team goes.
    [rejected] Rejecting is normal. Note who wanted that team.
    [succeeded] That proves little: evil may play Success too.
    [failed] Ask that team what each of them played.
    [two-failed] One more failed quest, and evil wins.
    [merlin] Careful: evil is looking for Merlin.
    [shot] Who seemed to know which teams were safe?
   *[team] With nothing to go on yet, any team will do.
}
lesson-title = Teach us
lesson-next = Next
lesson-back = Previous
lesson-resume = Go on
lesson-pick = Pick a card
lesson-done = We are ready
score-title = Scoreboard
score-team = Quest { $number }: pick a team of { $size }
score-team-note = Talk it over and vote. Then tap the result.
score-vote = { $approved ->
    [yes] Approved
   *[no] Rejected
}
score-quest = How did quest { $number } go?
score-watch = The leader gives the Watch.
score-result = { $result ->
    [fail] It failed
   *[success] It succeeded
}
score-guess = { $merlin ->
    [yes] Can evil name Merlin?
   *[no] Is evil’s last guess right?
}
score-guess-note = Evil may talk openly, and has one guess.
score-guessed = { $right ->
    [yes] Evil was right
   *[no] Evil was wrong
}
score-rogue = Did the { role-name } win alone?
score-rogue-note = His card must be on this quest, and on an earlier one that went the same way.
score-rogue-answer = { $wins ->
    [yes] He did
   *[no] He did not
}
score-restart = New game
score-restart-title = Start a new game?
score-restart-text = The scoreboard is cleared, and the night comes next.

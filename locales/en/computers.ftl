# Computer players, and the beginners' aid.

## Seating them

add-computer = Add computer
# Parted by spaces. There must be nine, each short, and none the name of a knight or a role.
computer-names = Cog Tock Rivet Pinion Gimbal Ratchet Bobbin Dynamo Sprocket
computer-mark = Computer player
computers-only = At least one player must be a person.
night-with-computers = Computer players have no eyes to close, so each card shows whom its role knows.
not-loaded = A part of the app could not be loaded. Your game is saved. Check the connection, and try again.
not-loaded-retry = Try again
solo-open = { $black ->
    [yes] Look at it
   *[no] Open your hand
}

leave-title = Someone has to leave
leave-note = A computer player can take their seat.
leave-name = { $name } leaves
leave-ask = Let a computer play for { $name }?
leave-text = It takes over all that { $name } holds and knows. If { $name } comes back, the menu returns the seat.
leave-yes = Take over
return-title = Someone is back?
return-name = { $name } is back
return-text = { $name } takes the seat back from the computer, with all that it holds and knows.
return-yes = Hand it back
absent-title = Is { $name } back?
absent-note = A computer has been playing for { $name }.
absent-no = Keep the computer
seat-change = { $left ->
    [yes] { $name } left, and a computer plays that seat.
   *[no] { $name } is back at the table.
}
night-moved-to-cards = A computer cannot hear the narrator, so the deal starts again, and each card shows whom it knows.

## Avalon

computer-pending = { $action ->
    [propose] { $name } leads
    [vote] { $count ->
        [one] The computer player votes
       *[other] The computer players vote
    }
    [quest] The last cards are played
    [shot] A computer player holds the dagger
    [recruit] A computer player will try to recruit
    [give] { $name } has a Plot card to give
    [take] { $name } takes a Plot card
    [choose] { $name } chooses a quest
    [wield] { $name } holds Excalibur
    [trap] { $name } must discard a card
    [check] { $name } picks a player for a loyalty check
    [watch] { $name } gives the Watch
   *[other] A computer player is deciding
}
computer-go = { $action ->
    [propose] Hear the proposal
    [shot] Let it strike
   *[other] Let it choose
}
computer-offer = A computer may play “{ plot-name }”
computer-thinking = Thinking…
computer-propose-note = Talk it over first, if you like.
computer-shot-note = It has watched every vote.
solo-reveal-prompt = The cards are in
solo-vote-prompt = Do you approve of this team?
fatal-vote-maybe-title = Risk the game on this vote?
fatal-vote-maybe-text = This is the last proposal. If too few computer players approve it, evil wins.
fatal-vote-maybe-yes = Cast the vote

talk-title = Table talk
talk-heard = What was said
talk-hint = { $open ->
    [yes] Tap here to ask, accuse or plead.
   *[no] Tap here for what was said.
}
talk-speaker = Who speaks?
talk-subject = About whom?
talk-which-quest = About which quest?
talk-ask-report = { $name } may say what { $target } showed:
talk-report = { $name } showed me { $side ->
    [good] good
   *[evil] evil
}.
talk-hearsay = { $by } says that { $name } is { $side ->
    [good] good
   *[evil] evil
}.
talk-changed = { $backs ->
    [yes] I have changed my mind, and will vote for it.
   *[no] I have changed my mind, and will vote against it.
}
talk-voted = { $approved ->
    [yes] I voted for that team.
   *[no] I voted against that team.
}
talk-percival = I am Percival.
talk-why = Why, { $name }?
talk-whom = Whom do you suspect, { $name }?
talk-no-suspect = I have nothing on anyone yet.
talk-suspect = I suspect { $name }.
talk-quest = { $says ->
    [come] Come and help with { place-in-sentence }.
    [finish] I can finish { place-in-sentence }.
    [leave] Leave { place-in-sentence } to me.
    [coming] I will come to { place-in-sentence } on my turn.
   *[cannot] I am no use for { place-in-sentence } just now.
}
strength-setting = Computer players
strength-name = { $strength ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
}
voice-agree = { $voice ->
    [steady] That will do. Yes.
    [fussy] By my count, yes.
    [blunt] Fine. Yes.
    [cheerful] Oh, lovely! Yes!
    [nervous] Um… yes, I think.
    [grand] You have my blessing.
   *[plain] I am for it.
}
voice-agree-again = { $voice ->
    [steady] Sound enough for me.
    [fussy] I find no error in it.
    [blunt] Get on with it.
    [cheerful] Count me in!
    [nervous] I suppose it is safe?
    [grand] Let it be so.
   *[plain] I agree.
}
voice-disagree = { $voice ->
    [steady] I must say no.
    [fussy] That does not add up. No.
    [blunt] No chance.
    [cheerful] Sorry, friends, no!
    [nervous] Oh dear. No, please.
    [grand] I shall not allow it.
   *[plain] I am against it.
}
voice-disagree-again = { $voice ->
    [steady] Not this time.
    [fussy] I object, for the record.
    [blunt] Rubbish. No.
    [cheerful] Let us try another way!
    [nervous] This scares me. No.
    [grand] Never, while I stand!
   *[plain] I disagree.
}
voice-accuse = { $voice ->
    [steady] I have my eye on { $name }.
    [fussy] The figures point to { $name }.
    [blunt] It is { $name }. Obviously.
    [cheerful] I hate to say it, but… { $name }?
    [nervous] I am a bit afraid of { $name }.
    [grand] I name you, { $name }, a villain!
   *[plain] { $name } is evil.
}
voice-trust = { $voice ->
    [steady] { $name } seems sound.
    [fussy] { $name } checks out so far.
    [blunt] { $name } is all right.
    [cheerful] I just love { $name }!
    [nervous] I feel safer near { $name }.
    [grand] I vouch for noble { $name }.
   *[plain] I trust { $name }.
}
voice-deny = { $voice ->
    [steady] It was not me.
    [fussy] Check again: not me.
    [blunt] Not me. Next.
    [cheerful] Me? Never, silly!
    [nervous] It wasn’t me, I swear!
    [grand] On my honour, not I!
   *[plain] It wasn’t me.
}
voice-offer = { $voice ->
    [steady] You can send me.
    [fussy] Logically, I should go.
    [blunt] Put me on it.
    [cheerful] Ooh, pick me!
    [nervous] Could I go? If that is all right.
    [grand] This quest requires me.
   *[plain] Take me.
}
voice-believe = { $voice ->
    [steady] I take your word.
    [fussy] That squares with my notes.
    [blunt] Fair enough.
    [cheerful] Oh, I knew it!
    [nervous] I hope you are right.
    [grand] I trust your honour.
   *[plain] I believe you.
}
voice-doubt = { $voice ->
    [steady] I am not so sure.
    [fussy] My notes say otherwise.
    [blunt] I don’t buy it.
    [cheerful] Sweet of you, but hmm!
    [nervous] I wish I could believe that.
    [grand] Fine words, and no more.
   *[plain] I doubt it.
}
talk-line = { $name }: “{ $words }”
talk-kept = { $name } did not play “{ plot-name }”.
talk-reason = { $fact ->
    [last] It is the last proposal.
    [on-team] I am on this team.
    [left-out] I am not on this team.
    [proven] It builds on the team that won quest { $quest }.
    [clean] Nobody else on it has been on a failed quest.
    [avoids] It leaves out { $name }, who was on failed quest { $quest }.
    [failed] { $name } was on quest { $quest }, which failed.
    [led] { $name } picked the team that failed quest { $quest }.
    [backed] { $name } backed the team that failed quest { $quest }.
    [opposed] { $name } voted against the team that failed quest { $quest }.
    [succeeded] { $name } was on quest { $quest }, which succeeded.
    [untested] { $name } has not been on a quest yet.
    [unmasked] { $name } is the Revealer.
    [accused-me] { $name } called me evil, and I am not.
    [contradicted] { $name } has changed their story.
    [doubtful-percival] I doubt that { $name } is Percival.
    [percival] { $name } is the only one to claim Percival.
   *[pleaded] { $name } has pleaded well.
}
talk-early = { $turn ->
    [0] There is little to go on yet.
    [1] No quest has told us anything.
   *[other] We must start somewhere.
}
talk-hunch = { $turn ->
    [0] Call it a hunch.
    [1] It is only a feeling.
   *[other] I cannot prove it.
}
aside-more = +{ $count }

report-title = { $name } tells the table
report-side = “{ $name } showed me { $side ->
    [good] good
   *[evil] evil
}.”
report-card = { $first ->
    [yes] “{ $name } played { $card }.”
   *[no] “{ $name }’s card is { $card }.”
}
report-nothing = “I will keep that to myself.”
report-note = { $name } may be lying.

## Camelot

computer-task = computer player
computers-deciding = The computer players decide
computer-let-play = Let { $name } play
intent-quest = { $aim ->
    [undertake] I will take on { place-in-sentence }.
    [save] We are close to losing { place-in-sentence }. I will hold it.
    [finish] We have nearly won { place-in-sentence }.
   *[press-on] I will stay with { place-in-sentence }.
}
intent-join = I will help { $name } with { place-in-sentence }.
intent-plain = { $aim ->
    [gather] I need more cards.
    [defend] I will keep the engines down.
    [recover] I must get my strength back.
    [avoid] Better this than a Black card.
   *[spare] I will pay, so that you need not.
}
intent-cancel = { $lacking ->
    [0] Let us cancel this card.
    [one] Let us cancel this card. Who has one more Merlin?
   *[other] Let us cancel this card. Who has { $lacking } more Merlins?
}
intent-accuse = { $grounds ->
    [hid] { $name } laid a card face down where a strong one turned up.
    [accused] { $name } accused a Loyal knight.
    [engine] { $name } added an engine when we could least afford it.
    [feeble] { $name } fought an engine with too little to win.
    [hearsay] I have heard { $name } doubted.
   *[idle] { $name } has done nothing for us for many turns.
}

## The beginners' aid

aid-setting = Beginners’ aid
aid-setting-note = In Avalon, say what the quests prove, and no more.
aid-title = What is certain
aid-nothing = Nothing is certain yet: evil may play Success.
aid-side = { $side ->
    [evil] { $count ->
        [one] { $names } is evil.
       *[other] { $names } are evil.
    }
   *[good] { $count ->
        [one] { $names } is good.
       *[other] { $names } are good.
    }
}
aid-at-least = { $count ->
    [one] At least one of { $names } is evil.
   *[other] At least { $count } of { $names } are evil.
}
aid-were-evil = On quest { $quest }, before the Lancelots last switched, { $count ->
    [one] at least one of { $names } was evil.
   *[other] at least { $count } of { $names } were evil.
}

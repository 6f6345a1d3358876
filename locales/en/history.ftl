## The lists

history = History
history-story = The story of the game
history-back = Back
history-show = Show
history-earlier = Earlier
history-later = Later
history-percent = { $percent }%
history-games = Games · { $count }
history-players = Players · { $count }
history-empty-title = No tales yet
history-empty = Every game that you finish is kept here, with its story and a replay. To bring games from another device, export them there and import the file.
history-undated = No date
history-more = Show more ({ $count } left)
history-result = { $game ->
    [camelot] { $side ->
        [good] Camelot stands
       *[evil] Camelot falls
    }
   *[avalon] { side-wins }
}
history-ending = { $ending ->
    [three-quests] Avalon · three quests won
    [merlin-survived] Avalon · Merlin survived
    [merlin-assassinated] Avalon · Merlin was found
    [lovers-survived] Avalon · the lovers survived
    [lovers-assassinated] Avalon · the lovers were found
    [three-fails] Avalon · three quests failed
    [five-rejections] Avalon · five teams rejected
    [white-swords] The white swords led
    [tied-swords] The swords were level
    [hidden-traitor] The Traitor stayed hidden
    [black-swords] Too many black swords
    [twelve-engines] Twelve siege engines
    [messengers-survived] Avalon · the Messengers survived
    [messengers-assassinated] Avalon · the Messengers were found
    [guinevere-survived] Avalon · Guinevere survived
    [guinevere-assassinated] Avalon · Guinevere was found
    [good-rogue] Avalon · three quests won
    [evil-rogue] Avalon · three quests failed
   *[knights-dead] No Loyal knight lived
}
history-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
history-delete = Delete
history-delete-one = Delete this game
history-delete-all = Delete all games
history-delete-title = { $count ->
    [one] Delete this game?
   *[other] Delete all { $count } games?
}
history-delete-text = { $count ->
    [one] It is taken out of the players’ records, and is gone for good unless you have exported it.
   *[other] The players’ records go too. All is gone for good unless you have exported it.
}
history-deleted = Deleted { history-count }.
history-unavailable = Storage is full or blocked, so nothing was changed.
history-waiting = Storage is full or blocked, and { history-count } could not be filed. Export all to be safe.
history-lost = The history cannot be read just now. Reload to try again. If that does not help, storage is blocked, or a newer version has changed it.
history-reload = Reload
history-unreadable-title = Unreadable game
history-unreadable-note = It can be exported or deleted.
history-gone = That game is no longer stored here.
history-unreadable = This version cannot open that game. It is kept as it is, and goes into exports.

## Players

history-record = Record
history-person = { $computer ->
    [yes] { $name } (computer)
   *[no] { $name }
}
history-score = Won { $won } of { $played }
history-form = { $count ->
    [one] Last game
   *[other] Last { $count }, oldest first
}
history-won = { $won ->
    [yes] Won
   *[no] Lost
}
history-side = { $camelot ->
    [yes] { $side ->
        [good] Loyal
       *[evil] Traitor
    }
   *[no] { side-name }
}
history-rename = Edit
history-name-field = Name
history-name-blank = Type a name.
history-name-met = { $name } has played in the same game, so is someone else. Add an initial.
who-gone = That no longer fits the history. Nothing was changed.
who-seated = { $name } has another seat in this game.
who-rename = { $name } is now called { $new }.
who-join = { $same ->
    [yes] The two players called { $name } are one person.
   *[no] { $name } and { $other } are one person.
}
who-part = { $name } and { $other } are two people.
who-seat = { $name } played as { $seat }.
who-forget = { $name } is no longer a regular.
who-join-with = Join with { $name }
who-joined = Includes { $count ->
    [one] 1 game
   *[other] { $count } games
} played { $computer ->
    [yes] by a computer as
   *[no] as
} { $name }.
who-part-button = Part them
who-unplayed = Has not finished a game yet.
who-forget-button = Forget this player
who-changed = { $count ->
    [one] Made 1 change to the players.
   *[other] Made { $count } changes to the players.
}
who-undone = The players are as they were.
who-title = Who is who?
who-note = The file suggests this about your players. Switch off whatever is not so.
who-sketch = { $name }: { $count ->
    [one] 1 game
   *[other] { $count } games
}, the last on { $day }.
who-decline = Change nobody
who-accept = That is so
arms-title = Arms
history-sort = Sort by
history-order = { $by ->
    [games] Most games
    [wins] Best record
   *[name] By name
}
record-rival = { $partner ->
    [yes] Best partner: { $name }
   *[no] Nemesis: { $name }
}
record-rival-note = { $partner ->
    [yes] Won { $won } of { $played } on the same side
   *[no] Lost { $won } of { $played } against them
}
seats-title = Who played
seats-note = Tap a seat to name a guest, or if it was someone else.
seats-name = { $guest ->
    [yes] { $name } (guest)
   *[no] { $name }
}
seats-ask = Who played as { $name }?
seats-field = Their name
evening-title = { $count ->
    [one] The evening: 1 game
   *[other] The evening: { $count } games
}
evening-leaders = { $count ->
    [one] { $names } is champion.
   *[other] { $names } share the crown.
}
evening-level = { $count ->
    [one] Play again to find a champion.
   *[other] No champion yet.
}
evening-guests = Only named players have standings. Name the seats in the game’s story.
award-title = { $kind ->
    [hidden] Best hidden
    [votes] Sharpest votes
    [assassin] The Assassin’s eye
   *[grail] The Grail’s champion
}
award-note = { $kind ->
    [hidden] Evil, yet looked only about { $count }% so. An estimate.
    [votes] Right in { $count } of { $of } votes that split the table.
    [assassin] Last guesses that were right: { $count } of { $of }.
   *[grail] Grail cards laid: { $count }.
}
share-game = Share this game
share-evening = Share the evening
share-done = The picture has been shared, or is in your downloads.
history-name-note = { $joins ->
    [yes] Someone has this name already. Join the two if they are one person, or save to keep them apart.
   *[no] To join this record to another, type that player’s name.
}
history-name-save = Save

## Files

history-import = Import
history-export-all = Export all
export-preparing = Preparing the file…
export-done = Exported { history-count }.
export-partial = Exported { history-count }, but { $missing } could not be read.
export-unreadable = { $count ->
    [one] This version cannot read 1 of them, which is in the file as it was stored.
   *[other] This version cannot read { $count } of them, which are in the file as they were stored.
}
export-held-only = The rest of the history could not be read, and is not in the file.
export-nothing = There is no game to export.
export-saved = Exported.
export-ready = The file is ready. Save it
export-failed = This browser would not save the file.
import-progress = Checking the file: { $percent }%
import-done = { $added ->
    [0] Nothing new.
    [one] Added 1 game.
   *[other] Added { $added } games.
}{ $known ->
    [0] { "" }
    [one] { " " }1 game was here already.
   *[other] { " " }{ $known } games were here already.
}
import-refused = { $cause } Nothing was imported.
import-unreadable = The file could not be opened.
import-too-large = The file is { $size } MB, and the most is { $limit } MB.
import-empty = The file holds no games.
import-foreign = This is not a file of Round Table games.
import-stopped = Storage is full or blocked, so the import stopped after { history-count }.
import-skipped = { $count ->
    [one] 1 part of the file was left out:
   *[other] { $count } parts of the file were left out:
}
import-unlisted = And { $count } more.
import-line = Line { $line }: { $cause }
import-no-game = This is not a game.
import-encoding = The text is not UTF-8. Save the file as UTF-8.
import-truncated = The game is cut short. Copy or export it again.
import-broken = The game is damaged at line { $line }.
import-long-game = The game is longer than { $limit } MB.
import-deep-game = The game is nested more than { $limit } levels deep.
import-newer = The game was made by a newer version. Update the app first.
import-unfinished = The game is unfinished, and the history keeps only finished games.
import-bad-date = “{ $date }” is not a date such as 2026-03-06, so the game is listed as undated.
import-long-name = A name has more than { $limit } characters, so only its start is shown.
import-invalid = The game cannot be read ({ $cause }).

## The replay

replay-open = Replay move by move
replay-as-seen = As the table saw it
replay-revealed = Everything revealed
replay-slider = Move
replay-position = { $number } of { $count }
replay-dealt = The roles are dealt
replay-first-leader = { $name } leads first.
replay-proposes = { $name } proposes a team
replay-verdict = { $approved ->
    [yes] Approved, { $tally }
   *[no] Rejected, { $tally }
}
replay-outvoted = { $count ->
    [0] Everyone agreed.
   *[other] { $approved ->
        [yes] { $names } voted against.
       *[no] { $names } voted for it.
    }
}
replay-played = { $names } played { card-name }.
replay-role = { $name }: { role-name }, { side-name }
replay-cards-dealt = The knights and the cards are dealt.
replay-hands = Loyalties, hands, and cards laid face down
replay-cards = { $deed ->
    [saw] { $name } saw { $cards }.
    [laid] { $name } laid { $cards } face down.
    [lost] { $name } gave up { $cards }.
   *[got] { $name } got { $cards }.
}

## Avalon’s story

review-slider = Moment of the game
review-watch = Watch this moment
review-suspicion = Who looked evil
review-suspicion-note = Estimated after each vote and quest, from what the whole table saw. Slide across the chart.
review-key-quest = { $succeeded ->
    [yes] Quest won
   *[no] Quest failed
}
review-start = Nobody has done anything yet.
review-vote = Quest { $number }, team { $attempt }: { $approved ->
    [yes] approved
   *[no] rejected
}
review-team = { $name } proposed { $names }.
review-went = { $names } went.
review-touched = { $flipped ->
    [yes] Excalibur flipped { $name }’s card.
   *[no] { $name }’s card was discarded.
}
review-counted = { $fails ->
    [0] No Fail was left.
    [one] That left 1 Fail.
   *[other] That left { $fails } Fails.
}
review-turning-vote = { $name } { $member ->
    [yes] was on it
   *[no] was not on it
}, and voted { $approved ->
    [yes] for
   *[no] against
}.
review-quest = Quest { $number } { $succeeded ->
    [yes] succeeded
   *[no] failed
}
review-findings = For the argument
review-estimates = These are estimates from the teams, votes and cards. They know nothing of what was said.
review-turning = Turning point
review-turning-text = { $truth ->
    [yes] The moment below probably told the table most.
   *[no] The moment below probably misled the table most.
} Suspicion of { $name } { $rose ->
    [yes] rose
   *[no] fell
} from about { $before }% to { $after }%.
review-merlin = Who gave Merlin away
review-merlin-nearly = Who nearly gave Merlin away
review-merlin-own = Probably Merlin’s own votes. To evil, { $merlin } looked most like Merlin, at about { $percent }%.
review-merlin-other = Probably { $name }, whose votes pointed the way. To evil, { $merlin } looked most like Merlin, at about { $percent }%.
review-merlin-plain = No single vote stood out. Even so, to evil { $merlin } looked most like Merlin, at about { $percent }%.
review-merlin-hidden = Probably nobody. To evil, { $name } looked most like Merlin, at about { $decoy }%. The real one, { $merlin }, stood at about { $percent }%.
review-tell = { $name } { $approved ->
    [yes] approved
   *[no] rejected
} { $leader }’s team{ $count ->
    [0] , which was all good.
    [one] , on which { $evil } was evil.
   *[other] , on which { $evil } were evil.
}
review-hid = Who hid best
review-hid-text = { $fooled ->
    [yes] { $name } was evil, yet at the end looked only about { $percent }% likely to be.
   *[no] Nobody hid for long. Even { $name }, the least suspected of the evil players, ended at about { $percent }%.
}
review-wronged = Wrongly suspected
review-wronged-text = { $name } was good, yet at the end looked about { $percent }% likely to be evil.
review-cards = Who played what
review-votes = Every vote

## Camelot’s story

review-fortunes = The fortunes of Camelot
argument-turning = { $won ->
    [yes] No turn before the last did more for Camelot than this one.
   *[no] No turn before the last did Camelot more harm than this one.
}
argument-standing = After it: swords, { $white } white and { $black } black; siege engines, { $engines }.
argument-traitor-title = The Traitor
argument-no-traitor = There was none. Whoever you suspected was Loyal.
argument-traitor = { $turn ->
    [0] It was { $name }, who was never unmasked.
   *[other] It was { $name }, unmasked in turn { $turn }.
}
argument-deeds = { $count ->
    [0] Out of sight, they did nothing that a Loyal knight might not have done.
    [one] Out of sight, they did one thing that a Loyal knight hardly would.
   *[other] Out of sight, they did { $count } things that a Loyal knight hardly would.
}
review-fortunes-note = At the end of each turn. Slide across the chart.
review-white = White swords
review-black = Black swords
review-engines = Siege engines
review-limit = { $limit } lose the game
review-key-traitor = { $kind ->
    [telling] Likely sabotage
    [unmasking] Unmasked
   *[deed] Traitor’s secret move
}
review-deed = { $name }, unseen: { $deed }
review-unmasked = { $name } was unmasked.

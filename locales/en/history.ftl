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
history-rename = Rename
history-name-field = New name
history-name-blank = Type a name.
history-name-met = { $name } has played in the same game, so is someone else. Add an initial.
history-name-note = { $joins ->
    [yes] { $name } has a record already. The two become one, and can be parted again here.
   *[no] They keep their record. Games played under either name count towards it.
}
history-name-save = { $joins ->
    [yes] Join the records
   *[no] Save the name
}
history-name-restore = Give { $name }’s games that name back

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

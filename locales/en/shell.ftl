# One sentence after another, in the same paragraph.
sentence-more = { $first } { $next }
# Words that browsers would break wrongly at the end of a line, with a hyphen between syllables.
whole-words = { "" }
player-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}

## Everywhere

app-name = Round Table
home = Home
close = Close
cancel = Cancel
continue-on = Continue
done = Done
undo = Undo
menu = Menu
help = Help
export = Export
not-saving = Not being saved: storage is full or blocked. Play on, but keep this page open.
invite = Give this to a friend
invite-code = QR code of this app’s address
invite-note = { $local ->
    [yes] This address works only on this device. Open the app at its network address to pass it on.
   *[no] Point a phone’s camera at the code. Your games and names stay here.
}
invite-send = Send the link
invite-copy = Copy the link
invite-copied = { $copied ->
    [yes] Copied.
   *[no] It could not be copied. Press and hold the link instead.
}
crash-title = Something went wrong
crash-text = Your game was saved at its last move.
crash-unsaved = Storage is full or blocked, so the last moves were not saved. A reload goes back to the last that was.
crash-reload = Reload and continue
crash-record = Save the record for a bug report
crash-secrets = The record holds the players’ names and every secret of the game. Do not open it until the game is over.

## Home

tagline = Games of trust and treachery, on one phone
avalon = Avalon
avalon-blurb = 5 to 10 players · about 30 minutes
camelot = Shadows over Camelot
camelot-blurb = 3 to 7 players · about 90 minutes
which-game = Game
resume = { $finished ->
    [yes] See the last game
   *[no] Resume the game
}
saved-game = Saved game
narrator-only = Narrator only
narrator-only-blurb = For Avalon played with real cards
how-to-play = How to play
settings = Settings
about = About
offline-preparing = Saving a copy for offline play…
offline-ready = Ready to play offline
offline-failed = The copy for offline play could not be saved.
offline-lacks-voice = Plays offline, but without the narrator’s voice.
update-waiting = A new version is ready.
update-now = Update now
unreadable = { $newer ->
    [yes] A saved game was made by a newer version. It is kept until you update.
   *[no] A saved game cannot be opened. It is kept as it is.
}
discard = Discard
discard-title = Discard this save?
discard-text = It will be gone for good, unless you have exported it.

## Players

players = Players
players-count = How many
players-names = Type names
regulars = Regulars: tap in or out
chairs-label = Seats, clockwise. The arrow keys move a player.
chair-label = Seat { $number }: { $name }
chairs-hint = Drag a seat, or tap two to swap
chairs-swap = Tap another to swap
chairs-leave = Take out
namesake-choice = Which { $name }?
namesake-known = Our { $name }
namesake-new = Someone new
arms-name = { $colour }, { $device }
arms-colour = { $colour ->
    [green] Green
    [gold] Gold
    [purple] Purple
    [orange] Orange
    [teal] Teal
    [pink] Pink
    [blue] Blue
    [silver] Silver
    [red] Red
   *[black] Black
}
arms-device = { $device ->
    [star] Star
    [tower] Tower
    [moon] Moon
    [chevron] Chevron
    [tree] Tree
    [diamond] Diamond
    [key] Key
    [heart] Heart
    [bolt] Lightning
    [ring] Ring
    [waves] Waves
   *[bell] Bell
}
players-note = In seating order, clockwise. A seat with no name is a guest’s.
default-name = Player { $number }
name-field = Name of player { $number }
move-up = Move player { $number } up
move-down = Move player { $number } down
remove-player = Remove player { $number }
add-player = Add player
setup-option-for = { $option }: { $value }
paste-list = Paste a list
paste-field = Names, one a line or parted by commas
paste-use = { $count ->
    [0] Use these names
    [one] Use this name
   *[other] Use these { $count } names
}
paste-replace = { $count ->
    [0] Seat only these names
    [one] Seat only this name
   *[other] Seat only these { $count }
}
paste-add = Add { $count } to the table
paste-hint = Tap anything that is not a player.
paste-by-word = Each word is a name
paste-too-many = That is { $count } names, far more than a table holds.
name-too-long = { $length } characters is too long. The most is { $limit }.
name-taken = Player { $number } has this name. Add an initial.
name-blocks = Fix the name of player { $number } first.
player-count-wrong = This game takes { $fewest } to { $most } players, and you have { $count }.

## Settings

voting = Voting
voting-hands = Show of hands
voting-ballot = Secret ballot
voting-note = { $secret ->
    [yes] The device goes round for every vote, and all votes are shown at the end. Slower.
   *[no] Everyone votes at once on a countdown, and one of you enters the result.
}
timer = Discussion timer
timer-length = { $minutes ->
    [0] Off
   *[other] { $minutes } min
}
timer-left = { $minutes }:{ $tens }{ $ones }
timer-over = Time’s up

## Passing the device

pass-to = Pass to
tap-done = { $name }, tap Done
tap-done-note = Then pass the device on.
hold-again = Hold to see it again
hold-to-open = Hold to open
not-me = Not me
opened-before = { $name }, your screen was already opened. If that was not you, tell the table.
hold-longer = Keep your finger down
hold-release = Let go to hide it
no-hold = Can’t hold?
no-hold-title = Are you { $name }?
no-hold-timed = Your secret will show for { $seconds } seconds. Tap it to hide it sooner.
no-hold-open = Your private screen will open. Keep it to yourself.
no-hold-show = Show me
no-hold-earphones = With a screen reader, put on earphones first, and ask for more time.
no-hold-longer = Show me, with more time
hold-screen-reader = With a screen reader, use the next button instead.
earphones = What follows is secret. Read on only with earphones.
elsewhere-title = This game is open in another tab
elsewhere-text = It has moved on there. Nothing is lost.
elsewhere-continue = Continue here
replace-title = Start a new game?
replace-text = You have an unfinished game. Starting a new one ends it for good.
replace-yes = Start new game

## About

about-unofficial-title = Unofficial
about-unofficial =
    Round Table is a free, unofficial fan project. It is not affiliated with, or endorsed by, any designer or publisher. The names of the games and their characters belong to their owners.
    The Resistance: Avalon is by Don Eskridge, published by Indie Boards & Cards. Shadows over Camelot is by Bruno Cathala and Serge Laget, published by Days of Wonder. If you enjoy a game, buy the box. Where we differ from its rulebook, the rulebook in the box comes first.
about-data-title = Your data
about-data =
    Names and games stay on this device. The app has no account and sends nothing anywhere.
    Saves are not encrypted: someone with the browser’s developer tools could read the roles.
    For game nights without signal, add the app to your home screen. On an iPhone, tap Share and then Add to Home Screen, and open it once while online. Safari clears a site that goes unused for seven days, but not an installed one.
about-credits-title = Credits
about-credits =
    Icons made by { $authors }, from game-icons.net, under CC BY 3.0. We simplified and recoloured them.
    Titles are set in Cinzel, by Natanael Gama and the Cinzel Project Authors, under the SIL Open Font License.
    The narrator’s English, Spanish, Portuguese and Chinese voices are synthetic, made with Kokoro-82M by hexgrad, under Apache 2.0. In Thai it uses the device’s own voice.
    The translations from English were made by a language model, and no native speaker has checked them.
    Win rates, and the weights by which roles are estimated, come from games played on avalongame.online, published as WhoaWhoa/avalonlogs.
about-notices = Libraries’ licences
about-version = Version { $version }. Open source under MIT or Apache 2.0.

## At the table

skip = Skip
rematch = Rematch
rematch-title = Start a rematch?
rematch-text = { $kept ->
    [yes] The same players are dealt a new game. This one stays in History.
   *[no] The same players are dealt a new game.
}
unkept-title = This game is not in History
unkept = Storage is full or blocked, so this game could not be kept in History. Export it now, or it will be lost when a new game starts.
change-setup = Change setup
export-game = Export this game
refusal-other = That move is not open now.
countdown = { $left ->
    [0] Vote!
    [4] Ready
   *[other] { $left }
}
side-name = { $side ->
    [good] Good
   *[evil] Evil
}
side-wins = { $side ->
    [good] Good wins
   *[evil] Evil wins
}

## Language and start-up

# The name of this language, in itself.
language-name = English
language-title = Language
language-failed = That language could not be loaded. Check the connection, and try again.
english-voice = English narrator
english-voice-note = The voice speaks English, whatever the screen shows.
start-loading = Lighting the candles…
start-failed = Round Table could not be loaded. Check the connection, and reload the page.
start-too-old = This browser is too old for Round Table. Update it, or use Safari 16.4, Chrome 105, Firefox 121 or later.

## The narrator's controls

narrator-pause = Pause
narrator-repeat = Repeat
narrator-restart = Restart
narrator-stop = Stop
narrator-stopped = Tap anywhere to go on
narrator-stopped-note = Thumbs down, eyes closed. This part will start again.
narrator-pause-length = Time to look round the table
narrator-seconds = { $seconds } s
narrator-ambience = Night wind
narrator-ambience-note = A soft sound that hides rustling sleeves.
narrator-count-to = Count silently to { $seconds }.

## Only ever said by the device's own voice, so these have no clips

device-voice-trial = One moment, friends.
device-voice-tap = Thumbs down. Keep your eyes closed, and tap the screen.

## Avalon's night

night-title = Night falls
night-intro = Once everyone knows their role, the narrator tells you when to close your eyes and who may look.
night-choose-leader = Choose the first leader now: the Cleric will check them.
night-advice = { $awake ->
    [yes] Turn the sound up and lay the phone in the middle.
   *[no] Turn the sound up. This screen may lock itself, so set Auto-Lock to 3 minutes or more.
}
night-checking-sound = Hear nothing? Turn the volume up, and check for headphones.
night-begin = Begin the night
night-sound-check = Sound check
night-read = Read it out
night-options = Options
night-on-cards = Show it on the cards instead
night-listen = Listen to the narrator
night-read-title = Read this aloud
night-read-note = If you are playing, shield your eyes so that you see only these words, and look up only when called.
night-use-voice = Use the voice
night-silent = No sound
night-silent-note = { $closed ->
    [yes] The narrator has lost its voice. Call out “thumbs down” before anyone looks up.
   *[no] Keep your eyes open: the narrator cannot speak on this device.
}
night-english-voice = Use the English voice
night-try-again = Try the sound again
night-dawn = Dawn breaks
night-dawn-note = Keep what you saw to yourself. Speak up only if the number of faces or thumbs was wrong: then everyone gets a new role.
night-again = Play it again
night-done = Start the first quest

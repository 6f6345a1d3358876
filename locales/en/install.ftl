## Installing on an iPhone or iPad. Share and Add to Home Screen are the names that iOS gives them.

install-hint = { $played ->
    [yes] Install to keep your games
   *[no] Install before you play
}
install-hint-note = Safari clears a site, games and all, after seven days without a visit.
install-dismiss = Not now
install-title = Install the app
install-why = On an iPhone or iPad, the browser clears a site that goes unused for seven days: its games, its history and its offline copy. An app on the Home Screen is spared.
# One step a line.
install-steps =
    Tap Share, the square with an arrow. It may be under the ••• button.
    Scroll down, tap Add to Home Screen, and then Add. If it is not there, open this page in Safari.
    Open Round Table from the Home Screen while online, and wait for “Ready to play offline”.
install-moving = The installed app starts empty. To bring finished games along, export them from History here, and import them there.
install-later = These steps are also in Settings.
start-no-wasm = Round Table needs WebAssembly, which is switched off in this browser. On an iPhone in Lockdown Mode, exclude this site in Website Settings.

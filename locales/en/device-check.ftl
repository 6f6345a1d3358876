## Check this device

check-title = Check this device
check-name = { $trial ->
    [sound] Sound
    [screen] Screen
    [storage] Storage
    [offline] Offline copy
   *[sharing] Sharing
}
check-sound = { $found ->
    [untried] Turn the volume up, and tap the button.
    [asking] Did you hear the narrator?
    [unheard] Raise the media volume, switch silent mode off, and disconnect any earphones or Bluetooth speaker. Then try again.
    [mute] The narrator has no voice here. Go online once, or choose the English narrator in Settings.
   *[good] The narrator can be heard.
}
check-heard = { $heard ->
    [yes] I heard it
   *[no] I heard nothing
}
check-screen = { $found ->
    [untried] Trying…
    [refused] The screen may lock during a game. Switch the battery saver off, or set Auto-Lock to five minutes or more.
   *[good] The screen stays on during a game.
}
check-storage = { $found ->
    [untried] Trying…
    [blocked] Games may be lost. Leave private browsing, allow site data for this site, or free some space.
    [no-history] Games are saved, but History cannot be kept. Leave private browsing, or free some space.
    [expires] Games are saved, but this browser clears them after seven days without a visit. Add the app to the Home Screen.
    [evictable] Games are saved. The browser may clear them if space runs out, so export History now and then.
   *[good] Games are saved, and the browser has promised to keep them.
}
check-offline = { $found ->
    [untried] The copy is being saved. Keep this page open.
    [unavailable] The app needs a connection here. Open it at an https address, outside private browsing.
    [failed] The copy could not be saved. Check the connection and the free space, and tap Try again on the home screen.
    [voiceless] The app plays offline, but the narrator’s voice is missing. Go online, and tap Try again on the home screen.
   *[good] The app plays with no signal.
}
check-sharing = { $found ->
    [untried] Tap the button. You need not send anything.
    [absent] This browser has no share sheet, so pictures and exports are downloaded instead.
    [refused] The share sheet did not open. Open the app in a tab of its own, and not inside another page or app.
   *[good] Pictures and links can be shared.
}
check-share = Try sharing
check-report = Report
check-report-note = If something is wrong, send this with your bug report. It holds no names and no games.
check-copy = Copy the report
check-copied = { $copied ->
    [yes] Copied.
   *[no] It could not be copied. Press and hold the report instead.
}

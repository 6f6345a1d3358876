### The narrator's button in Shadows over Camelot. What it says is in narrator.ftl.

herald-switch =
    { $on ->
        [yes] Mute the narrator
       *[no] Unmute the narrator
    }

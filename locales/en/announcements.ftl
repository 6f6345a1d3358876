### The narrator in Shadows over Camelot. Each say- message is one recorded clip, so it takes no variables.
### After a change, remake the clips: see docs/narrator.md.

announcements-switch = { $on ->
    [yes] Mute the narrator
   *[no] Unmute the narrator
}
sound-setting = Sound during play
sound-level = { $level ->
    [all] Everything
    [great] Great moments
   *[none] Silence
}

## The opening, and each knight's power

say-opening = Shadows gather over Camelot. Who will stand against them?
say-arthur = King Arthur, who trades a card with any knight.
say-galahad = Galahad the Pure, who plays a special card for free.
say-gawain = Sir Gawain, who draws an extra card in Camelot.
say-kay = Sir Kay, who adds one last card to a fight.
say-palamedes = Sir Palamedes, who gains an extra life from each victory he shares.
say-percival = Sir Percival, who foresees the next black card.
say-tristan = Sir Tristan, who leaves Camelot for free.
say-squire = A squire, with a name still to earn.

## A turn is told in two clips: a name, and then what that knight does

say-name-arthur = King Arthur
say-name-galahad = Sir Galahad
say-name-gawain = Sir Gawain
say-name-kay = Sir Kay
say-name-palamedes = Sir Palamedes
say-name-percival = Sir Percival
say-name-tristan = Sir Tristan
say-name-squire = A young squire
say-rides-camelot = rides home to Camelot.
say-rides-black-knight = rides to meet the Black Knight in battle.
say-rides-lancelot = rides to challenge Lancelot.
say-rides-dragon = rides to face the dragon.
say-rides-excalibur = rides in search of Excalibur.
say-rides-grail = rides to the Holy Grail.
say-rides-saxons = rides against the Saxons.
say-rides-picts = rides against the Pictish army.
say-draws = prepares for battle in Camelot.
say-strikes = presses the attack.
say-holds-line = drives the enemy back.
say-nears-grail = draws closer to the Holy Grail.
say-pulls = reaches for Excalibur.
say-attacks = attacks a siege engine.
say-plays-special = plays a special card.
say-heals = takes time to recover.
say-accuses = makes an accusation!

## Special Black cards, as they are drawn, and their cancelling

say-morgan = Morgan weaves her spell.
say-desolation = Desolation sweeps the land.
say-dark-forest = The dark forest closes in.
say-guinevere = Guinevere calls the knights home.
say-mists = Mist rises over Avalon.
say-mordred = Mordred rides to war.
say-vivien = Vivien has enchanted Merlin.
say-merlin-cancels = Merlin breaks the spell!
say-excalibur-cancels = Excalibur turns the blow!

## Quests

say-black-knight-won = The Black Knight is beaten!
say-black-knight-lost = The Black Knight wins the day.
say-lancelot-won = Lancelot yields his armor!
say-lancelot-lost = Lancelot's armor is lost.
say-dragon-won = The dragon is slain!
say-dragon-lost = The dragon burns the land.
say-excalibur-won = Excalibur rises from the lake!
say-excalibur-lost = Excalibur sinks forever.
say-grail-won = The Holy Grail is found!
say-grail-lost = The Grail is lost forever.
say-saxons-won = The Saxons are driven back!
say-saxons-lost = The Saxons take the coast.
say-picts-won = The Pictish army flees!
say-picts-lost = The Pictish army takes the north.

## Treason and death

say-unmasked = Treason! The traitor is unmasked.
say-false-charge = A false charge. This knight is loyal.
say-death = A knight has fallen.
say-taunt = The traitor mocks the knights.
say-count-swords = It is over. Count the swords!

## Endings

say-end-saved = The shadows lift. Camelot is saved!
say-end-betrayed = Betrayed at the last! Camelot falls.
say-end-swords = The shadows take the table. Camelot falls.
say-end-engines = The walls are broken. Camelot falls.
say-end-dead = No loyal knight is left. Camelot falls.

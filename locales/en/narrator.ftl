### What the narrator says. Each message is one recorded clip, so it takes no variables.
### After a change, remake the clips: see docs/narrator.md.

## Any game

say-sound-check = Friends, lend me your ears! If the whole table can hear me, we are ready.
say-hold = Thumbs down, eyes closed. The night must wait a moment.
say-resume = Thumbs down, eyes closed. Let us take that part again.

## Avalon: dusk and dawn

# Also heard after a reload in mid-night, so thumbs come first.
say-dusk = All thumbs down, and all eyes closed. Night is falling on Camelot.
say-fists = Rest one fist on the table, and be still.
say-dawn = Dawn breaks over the castle. Everyone, open your eyes, and trust no one.

## Avalon: exceptions, which come before the order that they change

say-oberon-sleeps = Oberon, you work alone. Keep your eyes closed.
say-mordred-hides = Mordred, not even Merlin can see you. Keep your thumb down.
say-sorcerer-hides = Evil Sorcerer, stay hidden. Eyes closed, thumb down.
say-rogue-hides = Evil Rogue, stay hidden. Eyes closed, thumb down.
say-wraith-hides = Ghostly Wraith, stay hidden. Eyes closed, thumb down.
say-hitberon-waits = Hitberon, keep your eyes closed, and wait for your name.
say-trickster-may = Trickster, if you lead, you may keep your thumb down.
# In a dealt game the choice has been made on the device.
say-trickster-chose = Trickster, if you chose to show good, keep your thumb down.

## Avalon: thumbs

say-evil-thumbs = Agents of evil, keep your eyes closed, and raise a thumb.
say-other-evil-thumbs = All other agents of evil, keep your eyes closed, and raise a thumb.
say-oberon-too = That means you too, Oberon.
say-merlin-thumb = Merlin, keep your eyes closed, and raise a thumb.
say-morgana-thumb = Morgana, keep your eyes closed, and raise a thumb.
say-morgana-too = Morgana, play the wizard. Raise your thumb as well.
say-leader-thumb = First leader, if you are evil, raise a thumb.
say-troublemaker-too = Troublemaker, if you are the leader, raise a thumb.
say-lancelot-thumb = Evil Lancelot, raise a thumb, with your eyes closed.
say-lancelot-too = That means you too, Evil Lancelot.
say-untrustworthy-thumb = Untrustworthy Servant, raise a thumb, with your eyes closed.
say-assassin-thumb = Assassin, raise a thumb, with your eyes closed.
say-dagger-thumb = Holder of the dagger, keep your eyes closed, and raise a thumb.
say-oberon-thumb = Oberon, raise a thumb, with your eyes closed.
say-trickster-thumb = Trickster, raise a thumb, with your eyes closed.
say-lunatic-thumb = Lunatic, raise a thumb, with your eyes closed.
say-brute-thumb = Brute, raise a thumb, with your eyes closed.
say-revealer-thumb = Revealer, raise a thumb, with your eyes closed.
say-sorcerer-thumb = Evil Sorcerer, raise a thumb, with your eyes closed.
say-messenger-thumb = Evil Messenger, raise a thumb, with your eyes closed.
say-minion-thumb = Every Minion, raise a thumb, with your eyes closed.
say-hitberon-thumb = Hitberon, raise a thumb, with your eyes closed.
say-hitberon-too = That means you too, Hitberon.
say-lancelots-thumbs = Good Lancelot, Evil Lancelot, raise a thumb, with your eyes closed.
say-junior-thumb = Junior Messenger, raise a thumb, with your eyes closed.

## Avalon: eyes

say-evil-wakes = Agents of evil, open your eyes, and find one another.
say-other-evil-wakes = All other agents of evil, open your eyes, and find one another.
say-merlin-wakes = Merlin, open your eyes, and know your enemies.
say-percival-wakes = Percival, open your eyes, and look well.
say-cleric-wakes = Cleric, open your eyes, and judge the leader.
say-lancelots-wake = Good Lancelot, Evil Lancelot, open your eyes.
say-untrustworthy-wakes = Untrustworthy Servant, open your eyes, and look.
say-lovers-wake = Isolde and Tristan, open your eyes.
say-guinevere-wakes = Guinevere, open your eyes, and look.
say-senior-wakes = Senior Messenger, open your eyes, and look.

## Avalon: counts

say-faces-1 = You should see one face looking back.
say-faces-2 = You should see two faces looking back.
say-faces-3 = You should see three faces looking back.
say-thumbs-1 = You should see one thumb.
say-thumbs-2 = You should see two thumbs.
say-thumbs-3 = You should see three thumbs.
say-thumbs-4 = You should see four thumbs.
say-thumbs-5 = You should see five thumbs.
say-keep-looking = If your eyes are open, keep looking.

## Avalon: the end of a step

say-sleep = Now close your eyes again.
say-thumbs-down = And all thumbs down.

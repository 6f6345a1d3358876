### What the narrator says by day in Avalon, and in its lesson. Each message is one recorded clip, so it takes
### no variables. After a change, remake the clips: see docs/narrator.md.

## Avalon by day: teams

say-quest-1 = The first quest begins.
say-quest-2 = The second quest begins.
say-quest-3 = The third quest begins.
say-quest-4 = The fourth quest begins.
say-quest-5 = The fifth quest begins.
say-team-2 = Choose a team of two.
say-team-3 = Choose a team of three.
say-team-4 = Choose a team of four.
say-team-5 = Choose a team of five.
say-team-6 = Choose a team of six.
say-two-fails = The fourth quest needs two Fails to be lost.
say-next-leader-1 = The crown moves on.
say-next-leader-2 = A new leader may try.
say-fifth-team = Take care! This is the fifth team.
say-five-lose-game = If five teams in a row are rejected, evil wins.
say-five-lose-quest = If five teams in a row are rejected, the quest fails.
say-fifth-goes = A fifth team goes without a vote.

## Avalon by day: votes

say-talk = The team is chosen. Talk it over.
say-ballot = Now vote in secret.
say-count-ready = Get ready to vote.
say-count-3 = Three.
say-count-2 = Two.
say-count-1 = One.
say-count-0 = Vote now!
say-approved-1 = The team is approved.
say-approved-2 = Approved! The team rides out.
say-approved-3 = The table says yes.
say-rejected-1 = That team is rejected.
say-rejected-2 = Rejected! That team stays at home.
say-rejected-3 = The table says no.
say-tied = The vote is even, so the team is rejected.
say-time-up = Time is up.

## Avalon by day: quests

say-cards-in-1 = The cards are in. Let everyone see.
say-cards-in-2 = The team has returned. Gather round.
say-succeeded-1 = The quest succeeds!
say-succeeded-2 = Success! The castle rejoices.
say-succeeded-3 = Good news! The quest is a success.
say-failed-1 = The quest has failed.
say-failed-2 = Disaster! The quest is lost.
say-failed-3 = Dark news. The quest is a failure.

## Avalon by day: modules. A line that ends in -rule is said when the module is first used

say-lady = The Lady of the Lake appears.
say-lady-rule = Her holder secretly learns if one player is good or evil, and may lie about it.
say-arm = Leader, give Excalibur to a member of the team.
say-arm-rule = It can flip one quest card of another player.
say-wield = The sword may be used now.
say-wielded = Excalibur strikes. One card is flipped.
say-sheathed = Excalibur is not used.
say-target = Choose which quest to take.
say-target-rule = Take them in any order. The fifth needs two successes first.
say-trap = Leader, throw one card away.
say-trap-rule = Only you will see it, and it will not count.
say-watch = Now the leader gives the Watch to one member.
say-watch-rule = That player cannot play a Rogue card.
say-good-backup = Help arrives, and takes one Fail away.
say-evil-backup = Help arrives for evil, and adds one Fail.
say-plots = Leader, hand out the plot cards.
say-plots-rule = Each has a power, which the screen explains.
say-plot-offer = A plot card may be played now.
say-plot-played = A plot card is played.
say-king-returns = The King returns! That team will not go.
say-face-up = One card is shown to everyone.
say-switch = Good Lancelot, Evil Lancelot, change sides!
say-no-switch = Each Lancelot keeps his side.
say-revealer = An agent of evil is unmasked!

## Avalon by day: the end

say-last-chance = Good has three quests, but evil has one last chance.
say-name-servant = Who is the Untrustworthy Servant?
say-recruited = The Servant joins evil, and takes the dagger.
say-not-recruited = That guess is wrong.
say-assassin = Assassin, take up your dagger.
say-name-merlin = Which of you is Merlin?
say-name-lovers = Who are the two lovers?
say-name-messengers = Who are the two good Messengers?
say-name-guinevere = Which of you is Guinevere?
say-strike = The dagger falls.
say-hit = It is Merlin!
say-miss = That is not Merlin.
say-real-merlin = Here is the real Merlin.
say-masks-off = Now every mask comes off.
say-good-wins = Good wins! The kingdom is safe.
say-evil-wins = Evil wins. Darkness takes the kingdom.
say-rogue-wins = The Rogue wins alone!

## Avalon's lesson

say-teach-sides = Each of you will get a secret card, good or evil.
say-teach-evil-2 = Two of you are evil.
say-teach-evil-3 = Three of you are evil.
say-teach-evil-4 = Four of you are evil.
say-teach-knowing = Evil players know each other. Good players must guess.
say-teach-good-goal = There are five quests. Good wins if three succeed.
say-teach-evil-goal = Evil wins if three fail.
say-teach-leader = The leader wears the crown, and picks a team for the quest.
say-teach-sizes = The numbers at the top say how many must go.
say-teach-vote = Everyone votes on that team. It goes only if more than half approve.
say-teach-doubt = Vote no if you think that someone on it is evil.
say-teach-crown = If not, the next player leads, and picks again.
say-teach-cards = On the quest, each member plays one secret card.
say-teach-choice = Good must play Success. Evil may play Success or Fail.
say-teach-one-fail = The cards are shuffled. A single Fail ruins the quest.
say-teach-merlin = Merlin is good, and knows who is evil. But he must stay hidden.
say-teach-shot = After three successes, evil may guess who Merlin is, and steal the win.
say-teach-lovers = Two good players are lovers. Evil wins by naming both at the end.
say-teach-percival = Percival is good, and sees Merlin.
say-teach-morgana = Morgana is evil, and looks like Merlin to him.
say-teach-mordred = Mordred is evil, but Merlin cannot see him.
say-teach-oberon = Oberon is evil, but a stranger to his own side.
say-teach-guinevere = Evil can also win by naming Guinevere.
say-teach-messengers = Messengers send cards that can turn the fifth quest. Evil may name the good pair.
say-teach-rogue = A Rogue wins alone if his own card decides the game, and has helped once before.
say-teach-anonymous = In this game every vote is secret. You see only the totals.
say-teach-hidden = Nothing is written down, so remember who went.
say-teach-others = These cards bend the rules. Tap them to learn more.
say-teach-talk = Say whatever you like, true or false. Never show your card.
say-teach-try-vote = Let us try a vote. Thumb up for yes, and down for no.
say-teach-thumbs = Tap each player whose thumb is down. Then tap the result.
say-teach-try-card = Now try a quest card. Pretend that you are evil, and choose.

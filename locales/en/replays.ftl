### The replay theatre, and the daily duel.

replay = Replay
replay-watch = Watch the replay
replay-download = Download
replay-play = Play
replay-pause = Pause
replay-previous = Previous round
replay-next = Next round
replay-position = Rounds played
replay-verified = Verified
replay-verified-so-far = Verified so far, but unfinished
replay-not-verified = Not verified
replay-consistent = Your browser ran this duel again: every round follows from the commands and the dice.
skirmish-consistent = Your browser ran this fight again: every second follows from the commands and the dice.
reel-position = Time played
replay-dice-fixed = The dice are the ones that were sealed while you played.
replay-dice-changed = But the dice are not the ones that were sealed while you played.
replay-dice-unseen = It did not see the dice sealed, so it cannot tell when they were fixed.
replay-played-here = It was played on this server.
replay-not-played-here = This server does not hold it, so anyone could have written it.
replay-other-rules = Its rule data differs from this server's.
replay-link = A link to this round
replay-rolls = The round's dice
replays = Replays

## A die shows $roll, and has $faces faces.

roll-pick = { $name } picks a move: { $roll } of { $faces }.
roll-critical = { $name } rolls for a critical: { $roll } of { $faces }, needing { $most } or less.
roll-variance = { $name } rolls the variance: { $roll } of { $faces }, which is { $percent }%.
roll-escape = { $name } rolls to escape: { $roll } of { $faces }, needing { $most } or less.
roll-tie = Agility is equal, and the coin lets { $name } go first.

foyer = Replay theatre
foyer-drop = Drop a replay file anywhere on this page. Your browser runs it again, and the file is sent nowhere.
foyer-choose = Choose a file
foyer-latest = Latest duels
foyer-empty = No duel has been finished yet.

## Taking over one side of a replay. The first is on a small button.

fork = Take over
fork-from = Take over in round { $round }
fork-about = Play on from here against the bot. Nothing is won, lost or recorded.
fork-as = Play as { $name }
fork-fresh = Fresh dice
fork-fresh-hint = Otherwise they fall as they did in the duel.
fork-with-same = With the same dice
fork-with-fresh = With fresh dice
# $ending is a whole sentence.
fork-original = In the real duel: { $ending }
fork-again = Try again
fork-back = Back to the replay

## The review. Points are points of a percentage.

review = Review
review-working = Working out the chances
review-hint = Choose a round in the chart. Each chance is how often a bot wins from there, playing both sides.
review-whole = The whole duel
review-scale = { $name }: { $percent }%
review-legend = Every figure is in points of this chance: { $name } wins. A choice is held against the one that a bot would have made; a better move is the best answer to what the other side really did.
review-chance = { $name }: a chance of { $before }% becomes { $after }%.
review-choices = Choices
review-choices-of = Choices: { $name }
review-dice = Dice
review-doubted = There was a better move
review-better =
    { $name } had a better move: { $skill }, by about { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
review-try = Try it

## The daily duel.

daily = Daily duel
daily-rules = One puzzle a day, the same for everyone. The dice are open: each button shows exactly what the round will do. Plain play loses, but there is a way to win. Take moves back as often as you like.
daily-solvers =
    { $count ->
        [0] Nobody has solved it yet.
        [one] { $count } player has solved it.
       *[other] { $count } players have solved it.
    }
daily-next = The next one comes on { $moment }.
daily-begin = To the duel
daily-undo = Take the last move back
daily-about = About the daily duel
daily-restart = Start over
daily-lost = There is a way to win. Take a move back, or start over.
daily-sign-in = Sign in to count this in your streak
daily-streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. Your best: { $best }.

## Problems.

daily-over = That day's duel is over. Reload the page for today's.
daily-not-won = Those moves do not win the duel.
too-many-pins = A hero can keep at most { $max } replays.
always-kept = A replay from the arena needs no pin. It is kept once a round has been fought.
file-unreadable = The file could not be read.
replay-too-long = The file has more commands than any fight or match.
replay-too-large = The file is too large to be a replay.
replay-empty = The file is empty.
replay-cut-off = The file is cut off at line { $line }, column { $column }.
replay-damaged = The file is damaged at line { $line }, column { $column }.
replay-version = This replay needs a newer version of Sandglass.
replay-rules = The rules in this replay cannot be played.
replay-commitment = The secret of the dice does not match its seal.
replay-command = Round { $round } differs: its command could not have been given.
replay-round = Round { $round } differs from what was recorded.
replay-unfinished = Round { $round } differs: the commands end before the duel does.
replay-surplus = Round { $round } differs: the duel was over before it.
replay-outcome = The duel ends in round { $round }, but not as the replay says.

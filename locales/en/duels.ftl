### The duel's board, its log and the history.

duel-versus = { $left } against { $right }
duel-round = Round { $round }
duel-your-move = Your move
duel-waiting = Sand runs…
duel-over = It is over
duel-monster = monster
# Stands after a number.
duel-armour = armour
duel-critical = Critical
duel-fatigue = Fatigue: both lose { $percent }% of their full health this round.
duel-to-map = Back to the world
intent = { $name } may use…
intent-certain = { $name } will use…

## On the buttons, where there is little room. The first five stand after a number.

forecast-damage = damage
forecast-escape = to escape
forecast-health = health
forecast-regen = health a round
forecast-lifted =
    { $count ->
        [one] status lifted
       *[other] statuses lifted
    }
forecast-critical = Crit { $chance }
forecast-kill = Kill { $chance }
# With open dice: the first stands after the change in the foe's health, and the second gives the hero's own.
forecast-foe = foe
forecast-own = you { $change }

## The working of a blow. On a phone, up to six steps share one line.

tip-hint-mouse = Point at a skill to see what it will do. Click it, or press its number, to use it.
tip-hint-touch = Tap a skill to see what it will do. Tap it again to use it.
potion-costs-round = Drinking costs the round.
tip-sum = To health, ±{ $variance }%
tip-critical = Critical, { $chance }
tip-lasting = Left next round
tip-figure = { $what }: { $amount }.
tip-status =
    { $what } { $amount } for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
step-base = { $share }% of { $stat }
step-level = Levels
step-resisted = Resisted
step-exposed = Exposed
# $points is what the stat stood at.
step-share = { $share }% of { $stat } { $points }
step-variance = Variance
step-at-least-one = A blow takes at least 1
step-health-lost = Health lost to the blow
step-missing-health = No more than is missing

## The log. The sentences of one action follow each other on one line.
## A name is always the subject, and may be a hero's or a monster's, of any gender.

log = The tale so far
log-opening = { $left } and { $right } face each other.
log-acted = { $name } uses { $skill }.
log-struck =
    { $name } takes { $damage }{ $absorbed ->
        [0] .
       *[other] , and armour stops { $absorbed }.
    }
log-critical =
    Critical! { $name } takes { $damage }{ $absorbed ->
        [0] .
       *[other] , and armour stops { $absorbed }.
    }
log-pricked = Thorns return { $damage }.
log-recoiled = The recoil costs { $damage }.
log-healed = It heals { $health }.
log-guarded = It gives { $armour } armour.
log-cleansed =
    { $count ->
        [0] There is nothing to lift.
        [one] It lifts { $count } status.
       *[other] It lifts { $count } statuses.
    }
log-gained =
    { $status } for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
log-ticked =
    { $status }: { $name } takes { $damage }{ $absorbed ->
        [0] .
       *[other] , and armour stops { $absorbed }.
    }
log-regenerated = { $name } regains { $health }.
log-fatigued = Fatigue: { $name } loses { $damage }.
log-escaped = { $name } gets away.
log-not-escaped = { $name } tries to flee, but is cut off.
log-fell = { $name } falls.
log-missed = { $name } lets the time run out.
log-forfeited = { $name } has missed too many rounds, and forfeits.
log-conceded = { $name } concedes.
log-health = { $name }: { $health } / { $full } health
outcome-won = { $name } wins.
outcome-draw = Nobody wins.
outcome-unfinished = The duel is not over.

## The end of a duel.

ending-victory = Victory
ending-escape = Escaped
ending-defeat = Defeat
ending-draw = Draw
spoils-xp = +{ $xp } XP
spoils-level = Level { $level } reached!
spoils-woke = You wake in { $town }.
spoils-waiting = Your bag is full. The loot waits there until you make room.

practice-hero = Wanderer
practice-pays-nothing = This was only practice: nothing is won or lost.
practice-again = Another duel

history = Duels fought
history-empty = No duels yet. Leave the road, and one will find you.
history-pin = Keep this replay for good
history-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }

## Problems.

duel-finished = The duel is over.
duel-not-finished = The replay is there once the duel is over.
stale-round = The duel has moved on to round { $current }.
out-of-turn = You have already chosen for this round.
action-not-in-kit = Your hero does not have that skill.
action-resting =
    That skill rests for { $rounds ->
        [one] { $rounds } more round
       *[other] { $rounds } more rounds
    }.
flask-empty = None of that potion is left.

### Party fights at the frontier: the screens, the log, and what can be refused. A name may be anyone's or any enemy's, so
### no word should depend on its gender.

quarter-fight = Fight
war-tabs = What to fight, and how
war-tab-expeditions = Expeditions
war-tab-frontier = Frontier
war-tab-prayer = Prayer
war-tab-past = Past fights
troubles-about = These match your party’s worst weapon. A win against a minor threat counts as { $goes } goes of dealing with it.
city-fight-it = Or fight them
task-fight = Fight against { $enemy }
task-bury = Burying: { $item }
task-offer = Offering: { $item }
job-win-percent = Wins { $percent }%
job-wins-an-hour =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    } an hour
job-points-an-hour = Prayer points an hour: { $count }
job-devotion-an-hour = Devotion an hour: { $count }
job-batch = Pieces from one go: { $count }
report-fights = Fights won: { $wins }. Knock-outs: { $knockouts }.
roster-in-dungeon = In a dungeon
job-after-dungeon = This fight waits until you are out of the dungeon.

## An enemy's sheet. $kind is a kind of damage, and $seconds may have decimals.

damage-slashing = Slashing
damage-blunt = Blunt
damage-piercing = Piercing
damage-magic = Magic
enemy-weak = Weak to: { $kind }, +{ $percent }%
enemy-resists = Resists: { $kind }, −{ $percent }%
enemy-fight = Fight
enemy-figures = Health { $health } · { $damage } damage every { $seconds } s
enemy-estimate =
    { $count ->
        [0] Estimated for you alone, on auto.
        [one] Estimated for you and { $count } hireling, on auto.
       *[other] Estimated for you and { $count } hirelings, on auto.
    }
enemy-drops = Each may leave
onslaught-on-all = { $damage } damage to all
onslaught-every = every { $seconds } s
# These two stand in a narrow bar, after the name of what is coming.
onslaught-interrupt = Interrupt!
onslaught-brace = Brace!

## The hero as a fighter.

fighter-own = Your fighter
fighter-lent = A weapon lent by the city
fighter-swing = { $kind }, every { $seconds } s · hits { $hit }% · critical { $critical }%
fighter-armour = Armour
fighter-ward = Ward
fighter-gear-note = Only the frontier’s gear counts here, and only if your hero wears it. Your weapon decides your abilities.
fighter-food = Food: the better it is, the faster you rest
fighter-remedy = Health potion: one a fight, under { $percent }%
fighter-nothing = None
reach-enemy = One enemy
reach-enemies = All enemies
reach-own = Yourself
reach-ally = One ally
reach-party = The party
reach-retinue = You and the hirelings
knack-damage = { $damage } damage
knack-heals = heals { $health }
knack-absorbs = absorbs { $damage }
knack-interrupts = interrupts a cast
knack-taunts = draws them to you
knack-arrows = arrows: { $count }
knack-cooldown = ready again in { $seconds } s
knack-needs-shield = Needs a shield
sway-stunned = Stunned
sway-stunned-about = stuns for { $seconds } s
sway-slowed = Slowed
sway-slowed-about = swings take { $measure }% longer for { $seconds } s
sway-bleeding = Bleeding
sway-bleeding-about = { $measure } more every { $pulse } s for { $seconds } s
sway-marked = Marked
sway-marked-about = takes { $measure }% more for { $seconds } s
sway-seamed = Seam found
sway-seamed-about = no resistance for { $seconds } s
sway-barricaded = Barricade
sway-barricaded-about = { $measure }% less damage taken for { $seconds } s
sway-walled = Shield wall
sway-walled-about = { $measure }% less damage taken for { $seconds } s
sway-braced = Braced
sway-braced-about = { $measure }% less damage taken and no swings for { $seconds } s
sway-mending = Well fed
sway-mending-about = heals { $measure }% every { $pulse } s for { $seconds } s
sway-frenzied = Unstoppable
sway-frenzied-about = { $measure }% more damage for { $seconds } s
party-bonus-power = Damage +{ $percent }%
party-bonus-haste = Swing speed +{ $percent }%
party-bonus-accuracy = Chance to hit +{ $percent }%
party-bonus-critical = Chance of a critical +{ $percent }%
party-bonus-health = Health +{ $percent }%
party-bonus-armour = Armour +{ $percent }%
party-bonus-ward = Ward +{ $percent }%
party-bonus-regeneration = Regains { $percent }% of health in 20 s

## Prayer.

prayer-points = Prayer points: { $points }
prayers-about = Choose up to { $most }. Each is said in every fight, while your points last. Burying bones gives more.
prayer-cost = Points a fight: { $points }
prayer-bones = Bones from your bank
prayer-bury = Bury them
prayer-offer = Offer them

## Parties.

parties-out = Parties out now
parties-none = Nobody is fighting. Pick an enemy, and others can tag in.
party-tag-in = Tag in
party-needs-help = Waits for a second fighter.
party-closed = Closed to newcomers.
party-leave = Leave
party-hire = Hired townsfolk, for { $percent }% of the loot each
party-hirelings =
    { $count ->
        [one] { $count } hireling
       *[other] { $count } hirelings
    }
# Hired townsfolk go by their weapon: sword, warhammer, bow and staff.
hireling-slashing = Hired guard
hireling-blunt = Hired bruiser
hireling-piercing = Hired archer
hireling-magic = Hired healer
party-waits-for-more = This takes two or more. Wait for a friend to tag in, or hire townsfolk.
party-waits-to-begin = Friends can tag in until you begin.
party-waits-for = Waiting for whoever is looking away: { $names }
party-next-in = Next fight in { $seconds } s
party-in-next = You join in from the next fight.

## The fight.

party-fight = The fight
party-enemies = Enemies
party-allies = Your party
party-abilities = Your abilities
party-log = What has just happened
# These two share a narrow switch: five letters at most.
party-auto = Auto
party-you = You
party-by-hand = Press it myself: { $ability }
# Whom an enemy is attacking.
party-after = → { $name }
party-absorbs = Absorbs { $damage }
party-gone-away = Has left
party-enraged-sign = Enraged
party-enrages-in = Enrages in { $time }
party-float-missed = Miss
party-float-blocked = Blocked
party-float-interrupted = Interrupted
party-elite = { $name } (elite)
party-one-of = { $name } { $number }
party-hit = { $name } hits { $target } for { $damage }.
party-hit-with = { $name } uses { $ability } on { $target } for { $damage }.
# $hit is one of the two sentences above.
party-critical = { $hit } Critical!
party-missed = { $name } misses { $target }.
party-began = { $name } begins { $ability }.
party-interrupted = { $name } interrupts { $ability }.
party-bled = { $name } bleeds for { $damage }.
party-drank = { $name } drinks a potion, and regains { $health } health.
party-enraged = { $name } flies into a rage.
party-reinforced = More enemies join the fight: { $count }.
party-left = { $name } leaves the fight.
party-won = Won.
party-fallen = The party has fallen.
party-timed-out = The party withdraws.
fights-none = No fights yet. You can watch each one here, even those fought while you were away.
fight-knocked-out = You were knocked out.
fight-by-hand = Played by hand.
fight-between = Between { $from } and { $until }

## Dungeons. A pull is one of a dungeon's fights, and a wipe is losing one.

dungeon-terms = 2 to { $most } fighters · Combat { $level } · Pulls: { $pulls }
dungeon-pay = For clearing it
dungeon-enter = Enter
dungeon-begin = Begin the run
dungeon-leave-question = Leave the dungeon? You cannot rejoin this run.
dungeon-pull = Pull { $pull } of { $pulls }
dungeon-pull-of = { $dungeon }, pull { $pull }
dungeon-wipes = Wipes: { $wipes } of { $most }
dungeon-cleared = The dungeon is cleared!
dungeon-lost = The run is over: too many wipes.

## Problems.

job-knocked-out = Knock-outs in a row: { $count }. Try a weaker enemy, better gear or a party.
hero-in-dungeon = Your hero must leave the dungeon first.
press-late = That came too late.
ally-down = You are out of this fight.
ability-not-learned = You do not have that ability in this fight.
ability-cooling = That is not ready yet.
no-arrows = That takes arrows from your bank: { $needs }.
no-such-target = Nobody stands there.
party-gone = That fight is over, and its party has broken up.
party-full = A party has room for no more than { $max }.
run-begun = That run has begun, and nobody else can join it.
already-in-party = You are in that party already.
no-party = You are in no party.
account-in-dungeon = One of your heroes is in a dungeon.
no-run = The party has no run to begin.
party-too-small = That takes two or more. Wait for a friend, or hire townsfolk.
unknown-dungeon = There is no such dungeon.
too-many-presses = This fight has had all the commands that it can take.
not-food = That cannot be eaten.
not-a-health-potion = That is not one of the frontier’s health potions.
unknown-ability = There is no such ability.
unknown-prayer = There is no such prayer.
too-many-prayers = You can say no more than { $max } at a time.

### The screen of a match of Conquest. A round is one turn for every seat.

planet = The planet. The arrows turn it, plus and minus zoom, and Enter chooses the tile in the middle.
planet-flat = This browser offers no WebGL 2, so the planet is drawn more plainly.
planet-home = Look at your capital
conquest-metal = Metal
conquest-crystal = Crystal
conquest-supply = Supply
conquest-turns = Turns
match-tools = Research, log and match
match-menu = The match
match-watch = Watch the replay
match-won = Victory
match-lost = Defeat
match-drawn = A draw
match-fallen = You are out
match-goes-on = The others play on.
turn-round = Round { $round } of { $limit }
turn-yours = Your turn
turn-of = Turn: { $seat }
turn-none = The match is over
turn-next = Next ({ $count })
turn-end = End turn
away-now = You are away, and the bot plays for you.
away-go = Step away and let the bot play
away-return = Take the seat back
step-move = Move to: { $place }
step-aim = Aim at: { $place }
theatre-eyes = Seen by
theatre-next-turn = Next turn

## Cards

cards = What is chosen
cards-hint = Tap a unit or a building, or press Next. Drag to turn the planet.
unit-health = Health
unit-shield = Shield
unit-attack = Attack
unit-range = Range
unit-moves = Moves
unit-flight = Moves, flying
unit-size = Room that it takes
unit-under-way = On its way.
unit-paused = It has stopped: { $why }.
unit-building = It is building. Leave it here until that is done.
unit-can-queue = Tap a tile to queue an order for your turn.
unit-spent = Its turn is over.
unit-moves-left = Moves left: { $moves }.
unit-fortified = Fortified.
unit-resting = Resting.
unit-snared = Caught in a web.
unit-xp = Experience: { $xp } of { $needed }.
unit-perks = Promotions: { $perks }.
pause-new-hostile = a new enemy is in sight
pause-hostile-nears = an enemy comes nearer
pause-attack-seen = it saw an attack
pause-no-way = the way is blocked
pause-cannot-build = it cannot build there now
perk-strike-does = Promotion: +1 attack
perk-vigour-does = Promotion: +{ $percent }% health
perk-swift-does = Promotion: +1 move
order-attack = Attack: { $target }
order-rest = Rest
order-rest-does = Ends its turn. Health regained: { $health }
order-fortify = Fortify
order-fortify-does = Waits until woken, and strikes back
order-resume = Go on
order-wake = Wake
order-wake-does = Drops its orders
order-disband = Disband…
order-disband-sure = Disband it
order-disband-does = Frees its supply, and gives nothing back
order-resign = Resign…
order-resign-sure = Give up the match
attack-destroys = Destroys it
attack-leaves = Leaves it { $left }
attack-answered = Leaves it { $left }, and it strikes back for { $damage }
cover-higher-ground = Higher ground
cover-trees = Trees
cover-river = A river between
ability-aim = Tap a marked tile
ability-no-aim = There is nothing to use it on.
effect-rush =
    { $health ->
        [0] Moves +{ $moves } and attack +{ $attack } in this turn.
       *[other] Moves +{ $moves } and attack +{ $attack } in this turn, for { $health } health.
    }
effect-leap = Jumps over anything, and can still attack. Range { $range }.
effect-mend = Heals friends by { $health }. Radius { $radius }.
effect-blast = Hits every enemy for { $attack }. Range { $range }, radius { $radius }.
effect-snare = Enemies cannot move in their next turn. Range { $range }, radius { $radius }.
effect-hatch = Brings new units at once: { $unit } ×{ $count }.
errand-send = Send here: { $unit }
errand-now = It gets here in this turn
errand-queued = A queued order. Tiles to go: { $steps }
errand-build = Or have it go here and build:
gives-metal = +{ $amount } metal a turn
gives-crystal = +{ $amount } crystal a turn
gives-supply = +{ $amount } supply
gives-units = trains units
building-capital = Capital
building-unfinished = Turns of work left: { $turns }. It grows only while a worker stands here.
camp-bounty = Raze it for { $metal } metal and { $crystal } crystal.
training-now = { $unit } · turns left: { $turns }
training-besieged = Held up by an enemy nearby. Press to cancel
training-cancel = Press to cancel, and get its price back
training-queued = Queued: { $units }
training-clear = Press to clear the queue
training-queue = { $why } Press to queue it.

## Research

research = Research
research-now = Under way: { $research }. Turns left: { $turns }.
research-none = Nothing is being researched.
research-done = Researched: { $research }.
research-opens = Opens: { $units }.
research-attack = Every fighter gets +{ $attack } attack.
research-health = Every fighter gets +{ $percent }% health.

## The log. A piece is a unit or a building, and keeps its plain form in every sentence.

log-title = Since your turn
log-tour = Fly through it
log-quiet = You have seen nothing happen.
log-earlier = Earlier
log-next = Next
log-stop = Stop
piece-of = { $kind } ({ $owner })
piece-unseen = Something unseen
tale-played-itself = { $seat }: every unit had its orders, so the turn played itself.
tale-moved = { $piece } moves.
tale-struck = { $attacker } hits { $target } for { $damage }.
tale-destroyed = { $attacker } destroys { $target }.
tale-used = { $piece } uses { $ability }.
tale-trained = { $piece } is ready.
tale-begun = Work begins on { $piece }.
tale-finished = { $piece } is finished.
tale-promoted = { $piece } is promoted: { $perk }.
tale-disbanded = { $piece } is disbanded.
tale-paused = { $piece } stops: { $why }.
tale-researched = { $seat }: { $research } is researched.
tale-plundered = { $seat }: a camp yields { $metal } metal and { $crystal } crystal.
tale-resigned = { $seat }: the match is given up.
tale-out = { $seat }: out of the match.
tale-won = Team { $team } has won { $how }, in round { $round }.
tale-drawn = The match is drawn in round { $round }.
ending-conquest = by conquest
ending-vents = by holding the vents
ending-score = on score

## The guided match

lesson = { $number }/{ $count } · { $title }
lesson-move = Move
lesson-move-about = Press Next to choose a unit, then tap a marked tile. Units clear the fog as they go.
lesson-build = Build
lesson-build-about = Move an Engineer, your worker, to a free tile beside your capital. Then choose Farm or Mine on its card: both give metal.
lesson-train = Train
lesson-train-about = Tap your capital until its card shows, and choose a unit. More workers build more.
lesson-end-turn = End the turn
lesson-end-turn-about = Press End turn. The bot plays, and then your metal comes in. Leave workers on what they are building.
lesson-queue = Queue an order
lesson-queue-about = Choose your Marine, tap a tile beyond the marks, and press Send here. It walks on by itself, and stops when it sees danger.
lesson-harvest = Harvest crystal
lesson-harvest-about = Have a worker build a Harvester. It yields more on blue shards, most on a five-sided vent, and 1 more with a worker on it. If metal is short, end the turn.
lesson-fortify = Fortify or rest
lesson-fortify-about = Choose a unit and press Fortify or Rest. A unit that keeps still heals, and a fortified one strikes back.
lesson-research = Research
lesson-research-about = Press the flask at the top. Crystal pays for abilities and for the stronger units of tiers 2 and 3.
lesson-attack = Attack
lesson-attack-about = Scout five or more tiles from home for a wild camp or the enemy. Each target in range shows your damage: tap it. Hills, trees and rivers protect it.
lesson-conquer = Conquer
lesson-conquer-about = Found more settlements, raise an army, and raze every settlement of the enemy's. Depots add supply.

## Why an order is refused

match-over = The match is over.
seat-out = You are out of the match.
not-your-turn = It is not your turn. Orders can only be queued.
turn-timed-out = The time for this turn has run out.
stale-version = The match has moved on. Look again.
turn-too-long = The most orders in one turn: { $max }.
no-such-unit = You have no such unit.
no-such-tile = The world has no such tile.
not-of-faction = Your faction has no such thing.
unit-unable = This unit cannot do that.
unit-stirred = A unit that has moved cannot rest.
tile-out-of-reach = The unit cannot get there.
tile-full = There is no room on that tile.
no-target-seen = You see no such target.
target-too-far = That is out of range.
building-guarded = The units on that building must fall first.
ability-unresearched = It must be researched first.
ability-resting = Turns until it is ready: { $turns }.
no-promotion = The unit has not earned a promotion.
tier-too-low = That needs tier { $tier }.
too-little-metal = You need { $missing } more metal.
too-little-crystal = You need { $missing } more crystal.
too-little-supply = You need { $missing } more supply.
tile-built = A building stands here already.
wrong-ground = That cannot be built on this ground.
outside-territory = It must be within { $tiles } tiles of a settlement of yours.
settlement-too-near = Too near another settlement. It must be more than { $tiles } tiles away.
cannot-train-here = You have no finished settlement or barracks there.
no-shore = A boat is built beside the sea.
already-training = A unit is being trained here.
not-training = Nothing is being trained here.
training-queue-full = The most units that can wait here: { $max }.
already-researching = Other research is under way.
already-researched = That has been researched already.

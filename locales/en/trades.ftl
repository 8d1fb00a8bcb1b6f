### Work at the frontier: trades, jobs, the bank and the fires. A "go" is one action of a job.

# In the navigation, where eight tabs share the width of a phone.
tab-city = Outmark
city-enter = Enter Outmark
frontier-places = Places in the city
# On six hanging signs, three to a row on a phone.
quarter-town = Square
quarter-work = Work
quarter-bank = Bank
quarter-fires = Fires
quarter-orders = Orders
quarter-people = People
minute-count = { $count } min
days-hours = { $days } d { $hours } h

## Joining, and the trades.

join-title = Take up a trade
join-about = Your hero works here while you are away, for up to { $hours } hours at a stretch. Anyone can learn anything, but a trade’s own skills are { $speed }% faster, and { $double }% of its crafts make two.
join-walk = To join, walk to the city. After that, these screens work from anywhere.
join-as = Join as { $trade }
trade-change = Change trade
trade-change-about =
    Levels and goods stay. You can change again after { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
trade-change-to = Become { $trade }
trade-own = Your trade
trade-miner = Miner
trade-builder = Builder
trade-homesteader = Homesteader
trade-ranger = Ranger
bonus-finds = { $discipline } turns up { $percent }% more finds.
bonus-labour = Labour at the building site: +{ $points } a go.
bonus-plots = Two plots: two crops at once, or one crop { $percent }% faster.

## The job.

job = Your job
job-none = You have no job.
job-choose = Choose a job
job-by = { $name } is at work
job-stop = Stop
job-next = Next: { $job }
job-drop-next = Drop the next job
job-count = { $done } of { $count }
job-so-far = So far: { $done }
job-until = Goes on until { $time }
job-resting = Resting, until you check in.
job-an-hour = { $count } an hour
job-labour-an-hour = { $count } labour an hour
job-goes-an-hour =
    { $count ->
        [one] { $count } go
       *[other] { $count } goes
    } an hour
job-xp-an-hour = { $xp } XP an hour
job-to-level = Next level in { $time }
job-finishes = Done in { $time }
job-speed = Speed { $percent }%
job-materials-last = Materials last { $time }
job-takes = A go takes
job-finds = May turn up: { $things }
job-fire-pays = The fire is hot enough to pay for the fuel.
job-fire-cold = { $fire }: not hot enough, so each go burns a log of yours.
job-limit = Stop after an amount
job-second = Second plot
job-same-crop = The same crop
job-begin = Start now
job-queue = Queue next
job-begun = Begun: { $job }
job-queued = Queued: { $job }
job-running = This is your job now.
job-opens = Level { $level }
task-two-crops = { $first } and { $second }
task-tend = Tending: { $fire }
task-build = Building site
task-quell = { $threat } (dealing with it)
task-order = A work order
task-order-of = Order: { $item }
work-skills = Skills
work-tiers = Tiers
work-potion = Potion
work-no-potion = None
work-potion-left = { $potion } (goes left: { $uses })
work-tool = Tool: { $tool }
work-no-tool = No tool on the rack. Jobs need one from tier { $tier } on.
work-orders-wait =
    { $count ->
        [one] { $count } order waits
       *[other] { $count } orders wait
    } for this skill

## The report.

report = While you were away
report-open = Report
report-since = Since { $time }
report-nothing = Nothing has been finished yet. Work is counted once a minute.
report-level = { $discipline } reached level { $level }
report-labour = Labour at the building site: { $count }
report-marbles = From orders and dungeons: { $marbles }
report-delivered = Of those, delivered to orders: { $count }
report-used = Used up: { $things }
report-spilled = Sent to the city’s stockpile for lack of room: { $count }
report-stopped = { $time } · { $job }
report-check-in = Check in

## The bank.

frontier-bank = Frontier bank
frontier-bank-room = { $used } of { $slots } slots, { $stack } in each
frontier-bank-hint = Pick something to sell it, give it away or put it to use.
frontier-marbles = Marbles
frontier-bag = What you carry
frontier-bag-away = Goods and marbles pass between your bag and this bank only in the city.
frontier-deposit = Put in the bank
frontier-withdraw = Take along
frontier-sell = Sell for { $marbles }
frontier-donate = Give to the city
frontier-give = Give
frontier-give-to = To a citizen
frontier-given = Given: { $things }
frontier-sold = Sold: { $things }
rack = Rack
rack-about = Tools, stations, a strongbox and a bag work from here.
rack-on = Put to use
rack-off = Back into the bank
potion-use = Drink at work
parcels = Parcels
parcels-about = These came while the bank had no room.
parcels-collect = Take them in
overflow = When the bank is full
overflow-stockpile = Send to the stockpile
overflow-stop = Stop the job

## The fires.

fires-about = Every craft at a fire burns one log of its tier, unless the fire is that hot. Those who keep it hot enough share { $percent }% of the craft’s XP.
fire-forge = Forge
fire-forge-about = Ingots. While it is hot enough, those that take two coal or more take one less.
fire-kitchen = Kitchen fire
fire-kitchen-about = All cooking.
fire-kiln = Kiln
fire-kiln-about = Bricks.
fire-still = Still
fire-still-about = Potions.
flame-red = Red flame
flame-gold = Gold flame
flame-white = White flame
flame-blue = Blue flame
flame-green = Green flame
flame-violet = Violet flame
fire-out = Cold
fire-burns = Hot enough for tier { $tier }, with fuel for { $time }
fire-own-pile = Your pile: { $minutes } of { $most } min
fire-log = Logs
fire-log-burns = A log burns for { $minutes } min
fire-tend = Tend it

## Problems, and why a job ends. $discipline is a skill's name.

not-a-citizen = Walk to Outmark and join it first.
already-a-citizen = You have joined the city already.
not-at-city = You must stand in Outmark for that.
taker-not-a-citizen = That hero has not worked at the frontier.
unknown-trade = There is no such trade.
trade-bound =
    A trade can be changed only once in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
unknown-job = The frontier has no such job.
one-plot = Only a homesteader can farm two different crops at once.
discipline-too-low = That takes { $discipline } { $level }.
no-tool = That takes a tool for { $discipline } on your rack.
no-smithy = That takes a working Smithy of level { $level }.
lacks-materials = Your bank lacks materials: { $item } ×{ $needs }.
discipline-halted = { $discipline } has come to a stop, until someone deals with the threat.
nothing-to-build = No building waits for labour.
no-such-threat = The city is rid of that threat.
no-job = There is no such job to stop.
job-done = The job is done.
job-unattended = Work paused after { $hours } hours without a command. Check in to go on.
wrong-potion = That is not a potion for this skill.
not-at-market = The market buys only what is gathered.
gift-to-own-bank = Your heroes share one bank.
taker-bank-full = Their bank has no room for that.
bank-full = The frontier bank has no room for that.
not-for-the-rack = That is not a tool, station, strongbox or bag.
bank-too-full = Your goods would then need { $needs } slots, and the bank would have only { $slots }.
combat-too-low = That is worn from Combat { $level }.
frontier-made = Gear from the frontier holds no orbs.

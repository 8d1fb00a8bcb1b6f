### The frontier's city: its buildings, its people and what befalls them.

rank-hamlet = Hamlet
rank-village = Village
rank-town = Town
rank-city = City
city-standing =
    { $rank } of { $people ->
        [one] { $people } person
       *[other] { $people } people
    }
city-people = People
city-homes = { $people } of { $homes } homes taken
city-next-rank = { $rank } at { $people }: buildings to level { $cap }, bank slots +{ $slots }
city-food = Food
city-food-lasts = Lasts { $time }
city-food-grown = The city grows its own
city-food-eaten = Meals a day: { $meals }
city-hungry = The city has no food, so nobody settles or pays taxes. Give it grain, fish or meat from your bank: cooked, they go further.
city-first-steps = Settlers need homes. Pick the Houses, and see what their fund lacks.
city-treasury = Treasury
# $marbles has decimals.
city-taxes = Taxes a day: { $marbles }
city-stockpile = Stockpile
city-stockpile-empty = Empty. Give goods to the city from your bank.
city-queue = Building site
city-queue-empty = Nothing is being built. Pick a building and fill its fund.
city-queue-level = { $building }, level { $level }
city-queue-repair = Repair: { $building }
city-queue-labour = Labour: { $done } of { $all }
city-queue-folk = The townsfolk add { $labour } labour a day.
city-labour = Work there
city-times = The times
city-season-ends = For { $time } more
city-quell = Deal with it
city-quell-left =
    It takes { $goes ->
        [one] { $goes } more go
       *[other] { $goes } more goes
    } of { $discipline }

## Buildings.

city-building-houses = Houses
city-building-houses-about = Each day, settlers fill half of the homes that stand empty.
city-building-smithy = Smithy
city-building-smithy-about = Each level opens the next metal.
city-building-town-hall = Town Hall
city-building-town-hall-about = Somebody has to keep the lists.
city-building-market = Market
city-building-market-about = Traders pay more where there is a roof.
city-building-tavern = Tavern
city-building-tavern-about = News travels, and so do people.
city-building-well = Well
city-building-well-about = Clean water, and a bucket to hand.
city-building-granary = Granary
city-building-granary-about = On stilts, out of the damp.
city-building-warehouse = Warehouse
city-building-warehouse-about = Room for everyone’s goods.
city-building-infirmary = Infirmary
city-building-infirmary-about = Beds, and herbs drying over them.
city-building-lumber-shed = Lumber Shed
city-building-lumber-shed-about = Keeps the timber dry and tied down.
city-building-mineworks = Mineworks
city-building-mineworks-about = A winch does what ten backs did.
city-building-sawmill = Sawmill
city-building-sawmill-about = The stream never tires.
city-building-fields = Fields
city-building-fields-about = The townsfolk grow some of their own.
city-building-lodge = Lodge
city-building-lodge-about = For hunters and fishers, and their stories.
city-building-walls = Walls
city-building-walls-about = Stakes at first, and stone in the end.
city-building-barracks = Barracks
city-building-barracks-about = Where the militia learns which end is sharp.
city-building-spy-guild = Spy Guild
city-building-spy-guild-about = The spymaster’s people scout each raid by themselves.
city-building-temple = Temple
city-building-temple-about = Bones that are offered here ward the city in the next raid.
building-unbuilt = Not built
building-damaged = Damaged: it does nothing until it is repaired.
building-now = Now
building-at-level = At level { $level }
building-opens = Opens: { $item }
building-softens = Softens: { $happenings }
building-fund = Fund for level { $level }
building-labour = Then { $labour } labour
building-import = From the kingdom: carry it here, and put it in your bank.
building-in-bank = In your bank: { $count }
building-marbles = In your bank: { $count }. Marbles that you carry must be put in first.
building-nothing-to-give = Your bank holds nothing that this fund lacks.
building-give = Give what I have
building-allot = Use the stockpile and treasury
building-fittings = Fittings
building-fitting-from = From level { $level }
building-fitted = Installed
building-fit = Install

## Effects. $value has its sign, and $discipline is a skill's name or "all work".

boon-all-work = All work
boon-speed = { $discipline }: speed { $value }%
boon-double = { $discipline }: chance of two { $value }%
boon-halt = { $discipline }: stopped
boon-xp = XP { $value }%
boon-bank-slots = Bank slots { $value }
boon-homes = Homes { $value }
boon-food = People fed { $value }
boon-taxes = Taxes { $value }%
boon-prices = Market prices { $value }%
boon-labour = Townsfolk’s labour { $value }%
boon-settlers = Settlers { $value }%
boon-defence = Raid defence: { $value }% of the population
boon-scouting = Goes of scouting a day { $value }
boon-piety = Prayer points and devotion from bones { $value }%

## Seasons, weather, fortunes, threats and hardships.

season-spring = Spring
season-summer = Summer
season-autumn = Autumn
season-winter = Winter
happening-clear = Clear skies
happening-overcast = Overcast
happening-rain = Rain
happening-fog = Fog
happening-wind = High wind
happening-snow = Snow
happening-visiting-master = A visiting master
happening-bumper-harvest = A bumper harvest
happening-festival = A festival
happening-noble-visit = A noble’s visit
happening-mercenaries = Mercenaries lend a hand
happening-rich-seam = A rich seam
happening-shoal = A great shoal
happening-migration = Herds on the move
happening-windfall = Windfallen trees
happening-wolves = Wolves in the woods
happening-wild-boars = Boars in the fields
happening-goblin-thieves = Goblin thieves
happening-smugglers = Smugglers on the water
happening-poachers = Poachers
happening-mine-collapse = A mine collapse
happening-logjam = A logjam
happening-sickness = Sickness
happening-locusts = Locusts
happening-rot = Rot
happening-storm = A storm
happening-fire = Fire
happening-harsh-winter = A harsh winter
happening-drought = Drought
happening-blight = Blight
happening-tax-collector = The tax collector

## The roster and the chronicle. A name may be anyone's, so no word should depend on its gender.

roster-title = Who is doing what
roster-resting = Resting
roster-given = Given: { $given } · Labour: { $labour }
chronicle-title = Chronicle
chronicle-empty = Nothing has happened yet.
tidings-joined = { $name } joins the city. Trade: { $trade }.
tidings-gave = { $name } gives to the city: { $things }.
tidings-gave-fund = { $name } gives to a fund ({ $building }): { $things }.
tidings-allotted = { $name } moves from the stockpile to a fund ({ $building }): { $things }.
tidings-funded = Ready to be built: { $building }, level { $level }.
tidings-raised = Finished: { $building }, level { $level }!
tidings-repaired = Repaired: { $building }.
tidings-fitted = { $name } installs a fitting: { $fitting }.
tidings-promoted = Outmark has a new rank: { $rank }!
tidings-hungry = The city's food has run out.
tidings-happened = { $happening }.
tidings-softened = The buildings softened it by { $percent }%.
tidings-lost = Lost: { $things }.
tidings-people = People lost: { $people }.
tidings-damaged = Damaged: { $building }.
tidings-quelled = Dealt with: { $happening }.
tidings-filled = An order is filled: { $things }.
tidings-posted = { $name } posts an order: { $things }.

## Problems.

unknown-city-building = The city has no such building.
building-complete = That building is at its highest level.
rank-too-low = The next level needs more people in the city: { $people }.
building-queued = Its fund is full, and it waits for labour.
not-needed = Its fund needs none of that.
not-a-fitting = No building takes that.
already-fitted = The building has that fitting already.
building-too-low = The building takes that fitting from level { $level }.

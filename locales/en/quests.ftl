### Quests and achievements.

achievements = Achievements
done-of = { $done } of { $all }
quest-done = Done
quest-reward = Reward: { $things }
quest-missing = Missing: { $things }
quest-missing-more = Missing: { $things } and { $more } more
quest-prowl = Look for a fight
quest-prowl-about = Pace about here until something attacks.
quest-sprouting = Steps until the seed shows: { $count }
quest-go-in = Go in
quest-dress = Put on what you carry
show-way = Show the way
news-quest = Quest done: { $quest }. { $things }
news-achieved = Achievement: { $name }

## What a goal counts. A tally such as "2 / 5" follows each. $what is a name as it stands alone.

goal-gather = Fields worked
goal-search = Fields searched
goal-chop = Trees chopped
goal-find = Things found
goal-find-of = Find: { $what }
goal-win = Duels won
goal-win-of = Beat: { $what }
goal-craft = Things crafted
goal-craft-of = Craft: { $what }
goal-sell = Things sold
goal-sell-of = Sell: { $what }
goal-visit = Towns reached
goal-visit-of = Reach { $what }
goal-upgrade = Upgrades bought
goal-bag = Larger backpacks
goal-kit = Larger potion kits
goal-box = Larger deposit boxes
goal-give = Gifts given
goal-wear = Pieces worn
goal-bank = Marbles in the bank
goal-level = Level
goal-join = Join Outmark
goal-settle = Fields settled
goal-build = Buildings raised
goal-build-of = Build: { $what }
goal-plant = Seeds planted
goal-harvest = Harvests
goal-dig = Digs in the mine
goal-dig-of = Dig: { $what }
goal-gamble = Games played
goal-gamble-of = Play: { $what }

## The quests. The second line stands on a small card over the map.

quest-first-finds = First Finds
quest-first-finds-about = Step off the road and search. Each field gives one try a day.
quest-first-blood = First Blood
quest-first-blood-about = Walk the fields until something attacks, and beat it.
quest-timber = Timber
quest-timber-about = Birches grow north of Coristar. Chop them for logs.
quest-sawdust = Sawdust
quest-sawdust-about = Take your logs to a town, saw a plank and sell it. Crafted goods pay double.
quest-dressed = Dressed for the Road
quest-dressed-about = Wear what a monster has dropped, or buy something from a smith.
quest-salt-road = The Salt Road
quest-salt-road-about = Saltmere sells at half price. Marbles in its bank are safe from a defeat.
quest-the-frontier = The Frontier
quest-the-frontier-about = Settlers are building a city on the southern cape. Take up a trade there, and you will work on while you are away.
quest-daily-bread = Daily Bread
quest-daily-bread-about = Wheat makes flour, and flour and the merchant’s yeast make bread. Each step pays more.
quest-room-to-spare = Room to Spare
quest-room-to-spare-about = Spin flax into thread, and the skinner will sew you a larger backpack.
quest-beginners-luck = Beginner’s Luck
quest-beginners-luck-about = Try both tables of a town’s gambling house. One marble is enough, and the house always wins in the end.
quest-wolves = Wolves at the Door
quest-wolves-about = The flocks are thinning. Dress for it, and thin the wolves.
quest-own-ground = Ground of Your Own
quest-own-ground-about = Buy a Land Deed from a merchant, settle any free field, and fence a garden.
quest-first-harvest = First Harvest
quest-first-harvest-about = Plant a seed, walk a while, and come home to see whether it took.
quest-goblin-toll = The Goblin Toll
quest-goblin-toll-about = Goblins rob everyone who crosses at Eldenford. Collect the arrears.
quest-hard-as-nails = Hard as Nails
quest-hard-as-nails-about = Rocky ground hides iron and coal. Highmark’s smiths ask half price.
quest-down-the-mine = Down the Mine
quest-down-the-mine-about = Luikach Mine opens north of Highmark. Every dig teaches you something.
quest-restless-dead = The Restless Dead
quest-restless-dead-about = The Overlord’s sand has woken the old miners. Go in full gear.
quest-blackwood = Into the Blackwood
quest-blackwood-about = Giants are felling the wood round Thornwick, and then the houses.
quest-desert-fare = Desert Fare
quest-desert-fare-about = Nothing grows beyond Angalash. Pack a ration, and clear the scorpions off the road.
quest-last-grain = The Last Grain
quest-last-grain-about = The Overlord waits in the Sand Citadel. Come rested, and bring potions.

## The achievements.

achievement-forager = Forager
achievement-woodcutter = Woodcutter
achievement-pearl-diver = Pearl Diver
achievement-veteran = Veteran
achievement-warlord = Warlord
achievement-artisan = Artisan
achievement-outfitter = Outfitter
achievement-caravan-master = Caravan Master
achievement-timekeeper = Timekeeper
achievement-hawker = Hawker
achievement-magnate = Magnate
achievement-pack-mule = Pack Mule
achievement-benefactor = Benefactor
achievement-orchardist = Orchardist
achievement-landholder = Landholder
achievement-deep-delver = Deep Delver
achievement-wolf-of-the-north = Wolf of the North
achievement-kingslayer = Kingslayer
achievement-wyrmbane = Wyrmbane
achievement-seasoned = Seasoned
achievement-legend = Legend

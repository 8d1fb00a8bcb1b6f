### The skills that rise with work, in the kingdom and at the frontier.

training = Training
training-about = Work raises them, from level 1 to { $top }.
discipline-mining = Mining
discipline-mining-about = Every dig pays it, even one that finds nothing, and so does work at the frontier.
discipline-farming = Farming
discipline-farming-about = Building, planting and harvesting pay it, and so does work at the frontier.
discipline-gambling = Gambling
discipline-gambling-about = It raises what you may stake, and never the odds.
discipline-woodcutting = Woodcutting
discipline-woodcutting-about = Timber for boards, and for every fire.
discipline-hunting = Hunting
discipline-hunting-about = Hides for the tanner, and meat for the pot.
discipline-fishing = Fishing
discipline-fishing-about = The quickest way to feed a city.
discipline-smithing = Smithing
discipline-smithing-about = Ingots, hardware, plate, and every tool.
discipline-jewelcrafting = Jewelcrafting
discipline-jewelcrafting-about = A gem from the rock, set in a band.
discipline-construction = Construction
discipline-construction-about = Carpentry, masonry, and labour at the building site.
discipline-cooking = Cooking
discipline-cooking-about = A cooked fish feeds three times as many.
discipline-leatherworking = Leatherworking
discipline-leatherworking-about = Leather, glue and bows.
discipline-tailoring = Tailoring
discipline-tailoring-about = Cloth, cordage, robes and bags.
discipline-herblore = Herblore
discipline-herblore-about = Potions that speed work or spare its materials.
discipline-firekeeping = Firekeeping
discipline-firekeeping-about = A fire that you keep pays everyone’s fuel.
discipline-combat = Combat
discipline-combat-about = Party fights and drills train it. Each level gives health and power.
discipline-prayer = Prayer
discipline-prayer-about = Burying bones trains it, and so does praying.
discipline-reconnaissance = Reconnaissance
discipline-reconnaissance-about = Finding out when the next raid lands, how strong it is, and where it camps.
training-at-frontier = Work at the frontier
training-to-next = { $xp } XP to level { $level }
# $discipline is one of the names above.
training-xp = { $discipline } +{ $xp } XP
news-trained = { $discipline }: level { $level }!

## What a level buys.

training-next = Next, at level { $level }: { $perk }
training-complete = You have all that its levels buy.
training-quicker = Each level makes its work count for more.
perk-area = Opens: { $area }
perk-prayer = A prayer: { $prayer }
# $tier is a Roman numeral.
perk-tier = Frontier jobs of tier { $tier }
perk-gear-tier = Frontier gear of tier { $tier }
perk-shaft = A shaft opens: { $shaft }
perk-extra-digs =
    { $count ->
        [one] { $count } extra dig
       *[other] { $count } extra digs
    } a day at each entrance
perk-green-thumb =
    +{ $count ->
        [one] { $count } point
       *[other] { $count } points
    } to the chance that a seed takes
perk-stake-limit =
    Stakes of up to { $count ->
        [one] { $count } marble
       *[other] { $count } marbles
    }

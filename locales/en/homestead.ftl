### A hero's own field.

# In the navigation, where it shares the width of a phone with seven others. As short as can be.
homestead = Homestead
# A name may be of any gender.
homestead-of = Homestead: { $name }
homestead-enter = Go to your homestead
homestead-away = You are not at home. You can look from here, and work when you are there.
homestead-hint = Choose a building, a site or a plot.

## Before there is one.

settle-title = A field of your own
settle-about = Buy a Land Deed from any merchant, stand on an open field outside a town, and settle it. Nothing will attack you there, and everyone will see it on their map.
settle-closed = Roads, bridges, rivers, the mine and the citadel cannot be settled.
settle-buy = Buy a Land Deed
settle-here = Settle this field
settle-move = Move your homestead here
settle-move-about = That takes your Land Deed. Every building, tree and stored thing comes along.

## Buildings. A kind's name stands on a small label in the scene.

site-cottage = Cottage
site-workshop = Workshop
site-orchard = Orchard
site-storehouse = Storehouse
site-empty = Not built yet
building-cottage = Cottage
building-cottage-about = Sleep here to heal fully, for free.
building-workshop = Workshop
building-workshop-about = Craft at home, as you would in a town.
building-garden = Garden
building-garden-about = A wattle fence round the first plots.
building-orchard = Hedged orchard
building-orchard-about = Room for more trees. What grows already stays.
building-walled-orchard = Walled orchard
building-walled-orchard-about = Warm stone walls round the most plots there are. What grows already stays.
building-shed = Shed
building-shed-about = Keeps your goods dry, and asks no rent.
building-barn = Barn
building-barn-about = Replaces the shed. What is stored stays.
building-warehouse = Warehouse
building-warehouse-about = Replaces the barn. What is stored stays.
plot-count =
    { $count ->
        [one] { $count } plot
       *[other] { $count } plots
    }
building-next = Next: { $building }
building-worth =
    These goods would sell for { $count ->
        [one] { $count } marble
       *[other] { $count } marbles
    }.
building-raise = Build
home-sleep = Sleep
home-craft = To the recipes
home-rungs = Made only at a homestead
storehouse-put = Put in the storehouse
storehouse-hint = Pick something in your bag to put it in, or something here to take it out.

## Plots. $seed, $item and $things are names as they stand alone.

plot = Plot { $number }
plot-bare = Bare ground
plot-withered = It did not take: { $seed }
plot-sown =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } until you see whether it takes
plot-sown-about = It had a chance of { $percent }%, and its lot is already drawn. Any step on the map counts.
plot-ripe = Ready: { $things }
plot-picked = Picked for today
plot-seed = Seed or sapling
plot-no-seeds = You carry no seeds or saplings. Meadows, hills and woods give them.
plot-soil = Fertile Soil: each adds { $points } points, up to { $cap }%. You carry { $held }.
plot-chance = Chance that it takes
plot-reveal =
    You will see after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
plot-plant = Plant
plot-pick = Pick the fruit
plot-fell = Fell the tree
plot-uproot = Uproot…
plot-uproot-sure = Uproot it, and get nothing
crop-fruit = Bears each day: { $things }. It holds up to { $days } days of fruit.
crop-timber = Gives when felled: { $things }.
crop-worth-fruit = Planted, it gives { $worth } marbles on average in { $days } days. Sold, it gives { $sold }.
crop-worth-timber = Planted, it gives { $worth } marbles on average. Sold, it gives { $sold }.
crop-soil-fewer = Less soil
crop-soil-more = More soil
origin-tree = Grown from: { $seed }

## News.

news-settled = This field is yours.
news-built = Built: { $building }
news-planted = Planted: { $seed }
news-took = At your homestead, it has taken: { $seed }
news-withered = At your homestead, it has withered: { $seed }
news-harvested = Harvested: { $things }
news-stored = Into the storehouse: { $things }
news-retrieved = Out of the storehouse: { $things }

## Problems.

no-deed = Settling takes a Land Deed, which the merchant sells.
field-not-open = Only an open field outside a town can be settled.
field-occupied = This field has been settled already. You keep your deed.
no-homestead = You have no homestead.
not-at-home = That can only be done at your homestead.
no-cottage = That takes a cottage.
no-storehouse = That takes a storehouse.
storehouse-full = Your storehouse has no room for that.
unknown-building = There is no such building.
already-built = That has been built already.
tier-out-of-order = This comes first: { $building }.
no-such-plot = Your homestead has no such plot.
not-a-seed = That cannot be planted.
plot-taken = Something grows there already.
too-much-soil = More soil than { $max } would not raise the chance.
plot-empty = Nothing grows there.
still-growing = It is still growing. Moves left: { $moves }.
nothing-ripe = This tree has been picked today. It bears again at 00:00 UTC.
rung-at-home = The next size is made only at a homestead.
rung-in-town = The skinner sells the sizes before this one.
no-workbench = Craft in a town, or in the workshop of your homestead.

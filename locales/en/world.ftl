### Walking the kingdom, and its map.

walk-north = Step north
walk-east = Step east
walk-south = Step south
walk-west = Step west
walk-steps =
    Walk { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
walk-no-way = There is no way to walk there.
walk-challenge = Challenge
route-risk = On the way: ambush { $chance }, up to level { $level }
route-safe = The way there is safe.

map-open = Open the whole map
map-legend = Legend
map-hint = Pick any field to see what it is. The further from Coristar, the stronger the monsters.
map-levels = Levels { $low }–{ $high }
map-route =
    Show the way: { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

## Gathering. The two buttons share the width of a phone.

action-search = Search
action-chop = Chop
found-nothing = Nothing this time

## The card of a field. The last six share one line in pairs.

field-position = Field { $x }, { $y }
field-reward =
    Pays { $xp } XP and { $marbles ->
        [one] { $marbles } marble
       *[other] { $marbles } marbles
    }
# A monster near the start has only this share of its strength.
field-weakened = { $percent }% strength
field-step-heals = A step heals { $percent }%
field-town-heals = Heals you up to { $percent }%
field-safe = Safe
field-blocked = Impassable
field-is-quiet = Quiet today
field-ambush = Ambush { $percent }%

## Kinds of field.

field-sea = Glass Sea
field-sea-about = So still at dusk that it looks as if it would bear your weight. It will not.
field-lake = Lake
field-lake-about = Cold, clear, and deeper than any rope in the kingdom.
field-river = River
field-river-about = Shallow enough to wade. Mind your toes.
field-bridge = Bridge
field-bridge-about = Old planks, dry feet, and no toll.
field-beach = Beach
field-beach-about = Shells, driftwood, and a great many small footprints.
field-meadow = Meadow
field-meadow-about = Long grass, and something in it with long ears.
field-farmland = Farmland
field-farmland-about = Barley in strips, and a scarecrow that has given up.
field-steppe = Steppe
field-steppe-about = Dry grass to the horizon. The wind tastes of sand.
field-oak-wood = Oak Wood
field-oak-wood-about = Old trunks, soft moss, and something large breathing further in.
field-birch-wood = Birch Wood
field-birch-wood-about = White stems and thin light. Everything here can see you.
field-pine-forest = Pine Forest
field-pine-forest-about = The needles swallow every footstep, and not only yours.
field-blackwood = Blackwood
field-blackwood-about = No bird sings here. Whole trees lie snapped like straws.
field-marsh = Marsh
field-marsh-about = Reeds, bubbles, and lights that you had better not follow.
field-ruins = Ruins
field-ruins-about = Whoever lived here has not entirely left.
field-hills = Hills
field-hills-about = A fine view from the top, and a hiding place in every hollow.
field-rocky-ground = Rocky Ground
field-rocky-ground-about = What the mountains have let fall, streaked with rust.
field-mountains = Mountains
field-mountains-about = Sheer rock and old snow. There is no way over.
field-desert = Desert
field-desert-about = The dunes creep a little further from the Citadel every year.
field-oasis = Oasis
field-oasis-about = Palms and sweet water. Even the scorpions keep the peace here.
field-road = Road
field-road-about = Patrolled, more or less, and it always leads to a town.
field-town = Town
field-town-about = Walls, lamps and a bench to rest on.
field-mine = Luikach Mine
field-mine-about = Picks still ring in the depths, though the miners died long ago.
field-frontier = Outmark
field-frontier-about = The young city at the kingdom’s edge, which everyone builds together.
field-citadel = Sand Citadel
field-citadel-about = The Overlord sits here, counting the kingdom’s hours grain by grain.

## Towns.

town-coristar = Coristar
town-coristar-about = Red roofs among the barley. Every journey starts at this gate.
town-angalash = Angalash
town-angalash-about = Blue domes at the last well before the desert.
town-saltmere = Saltmere
town-saltmere-about = A harbour that smells of tar and tomorrow’s weather.
town-thornwick = Thornwick
town-thornwick-about = Its doors are barred at dusk, and all of them face away from the Blackwood.
town-highmark = Highmark
town-highmark-about = A fortress of miners, with the mountains for a back wall.
town-eldenford = Eldenford
town-eldenford-about = It grew up round a river crossing, and all news passes through it.
town-mossgate = Mossgate
town-mossgate-about = Built on stilts, and sinking no faster than it is rebuilt.
town-larkhollow = Larkhollow
town-larkhollow-about = Timber halls in a clearing, loud with birds at dawn.

## Problems.

path-length = That way is too long to walk in one go.
hero-moved = Your hero has moved in the meantime.
off-the-map = The kingdom ends here.
field-impassable = Nobody can walk there.
no-lair-here = There is nobody here to challenge.
field-quiet = This field is quiet until tomorrow.
field-used = You have worked this field today.
nothing-to-search = There is nothing to search for here.
nothing-to-chop = There is nothing to chop here.

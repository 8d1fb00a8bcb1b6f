### The names of the frontier's goods. None may have the same name as a good of the kingdom (items.ftl), since neither
### can stand in for the other.

## Goods with names of their own, each ladder from its first tier to its sixth.

item-ore-copper = Raw Copper
item-ore-iron = Raw Iron
item-ore-steel = Blackiron Ore
item-ore-mithril = Mithril Ore
item-ore-adamant = Adamant Ore
item-ore-rune = Rune Ore
item-hardware-copper = Copper Rivets
item-hardware-iron = Iron Spikes
item-hardware-steel = Steel Hinges
item-hardware-mithril = Mithril Brackets
item-hardware-adamant = Adamant Bolts
item-hardware-rune = Rune Locks
item-log-pine = Pine Timber
item-log-oak = Oak Timber
item-log-willow = Willow Timber
item-log-maple = Maple Timber
item-log-yew = Yew Timber
item-log-enchanted = Enchanted Timber
item-hide-deer = Deer Hide
item-hide-boar = Boar Hide
item-hide-bear = Bear Hide
item-hide-elk = Elk Hide
item-hide-sabrecat = Sabrecat Hide
item-hide-mammoth = Mammoth Hide
item-fibre-flax = Flax Stalks
item-fibre-cotton = Cotton
item-fibre-silk = Silk Cocoons
item-fibre-moonpetal = Moonpetal
item-fibre-starbloom = Starbloom
item-fibre-spiritvine = Spiritvine
item-cloth-flax = Flax Cloth
item-cloth-cotton = Cotton Cloth
item-cloth-silk = Raw Silk Cloth
item-cloth-moonpetal = Moonpetal Cloth
item-cloth-starbloom = Starbloom Cloth
item-cloth-spiritvine = Spiritvine Cloth
item-herb-guam = Guam
item-herb-tarromin = Tarromin
item-herb-harralander = Harralander
item-herb-ranarr = Ranarr
item-herb-kwuarm = Kwuarm
item-herb-snapdragon = Snapdragon
item-fish-perch = Perch
item-fish-carp = Carp
item-fish-pike = Pike
item-fish-salmon = Salmon
item-fish-eel = Eel
item-fish-sturgeon = Sturgeon
item-meal-perch = Grilled Perch
item-meal-carp = Grilled Carp
item-meal-pike = Grilled Pike
item-meal-salmon = Grilled Salmon
item-meal-eel = Grilled Eel
item-meal-sturgeon = Grilled Sturgeon
item-gem-quartz = Rough Quartz
item-gem-garnet = Rough Garnet
item-gem-amethyst = Rough Amethyst
item-gem-sapphire = Rough Sapphire
item-gem-emerald = Rough Emerald
item-gem-diamond = Rough Diamond
item-fieldstone = Fieldstone
item-potters-clay = Potter’s Clay
item-thatch = Thatch
item-barley = Barley
item-game-meat = Game Meat
item-pit-coal = Pit Coal
item-silver-ore = Silver Ore
item-gold-ore = Gold Ore
item-ashlar = Ashlar
item-kiln-brick = Kiln Brick
item-cordage = Cordage
item-hide-glue = Hide Glue
item-silver-bar = Silver Ingot
item-gold-bar = Gold Ingot
item-barley-loaf = Barley Loaf
item-roast = Roast
item-work-provisions = Workers’ Provisions
item-shelving = Shelving
item-water-barrels = Water Barrels
item-bunk-beds = Bunk Beds
item-well-pump = Well Pump
item-weapon-racks = Weapon Racks
item-ore-carts = Ore Carts
item-awnings = Awnings
item-grain-bins = Grain Bins
item-enchanted-chests = Enchanted Chests

## The others are named by their ladder and their rung. A rung's word is used only as $of below, so it may take whatever
## form fits all of them, such as "of iron". Metals go with ingots, tools and plate; woods with boards, stations, shields,
## staves and bows; beasts with leather; fibres with robes and bags; gems with jewellery.

rung-copper = Copper
rung-iron = Iron
rung-steel = Steel
rung-mithril = Mithril
rung-adamant = Adamant
rung-rune = Rune
rung-pine = Pine
rung-oak = Oak
rung-willow = Willow
rung-maple = Maple
rung-yew = Yew
rung-enchanted = Enchanted
rung-deer = Deer
rung-boar = Boar
rung-bear = Bear
rung-elk = Elk
rung-sabrecat = Sabrecat
rung-mammoth = Mammoth
rung-flax = Flax
rung-cotton = Cotton
rung-silk = Silk
rung-moonpetal = Moonpetal
rung-starbloom = Starbloom
rung-spiritvine = Spiritvine
rung-quartz = Quartz
rung-garnet = Garnet
rung-amethyst = Amethyst
rung-sapphire = Sapphire
rung-emerald = Emerald
rung-diamond = Diamond
ware-bar = { $of } Ingot
ware-plank = { $of } Board
ware-leather = { $of } Leather
ware-sword = { $of } Longsword
ware-warhammer = { $of } Maul
ware-shield = { $of } Targe
ware-staff = { $of } Stave
ware-bow = { $of } Bow
ware-helmet = { $of } Helmet
ware-greaves = { $of } Plate Greaves
ware-cuirass = { $of } Plate Cuirass
ware-cap = { $of } Cap
ware-trousers = { $of } Trousers
ware-jerkin = { $of } Jerkin
ware-hood = { $of } Cowl
ware-leggings = { $of } Leggings
ware-robe = { $of } Robe
ware-ring-of-haste = { $of } Ring of Haste
ware-ring-of-precision = { $of } Ring of Precision
ware-ring-of-power = { $of } Ring of Power
ware-amulet-of-vigour = { $of } Amulet of Vigour
ware-amulet-of-warding = { $of } Amulet of Warding
ware-amulet-of-mending = { $of } Amulet of Mending
ware-trinket-of-learning = { $of } Trinket of Learning
ware-trinket-of-plenty = { $of } Trinket of Plenty
ware-trinket-of-mastery = { $of } Trinket of Mastery
ware-pickaxe = { $of } Pickaxe
ware-axe = { $of } Felling Axe
ware-scythe = { $of } Harvest Scythe
ware-knife = { $of } Hunting Knife
ware-rod = { $of } Fishing Rod
ware-chisel = { $of } Chisel
ware-gem-drill = { $of } Gem Drill
ware-hammer = { $of } Hammer
ware-cleaver = { $of } Cook’s Cleaver
ware-awl = { $of } Awl
ware-shears = { $of } Shears
ware-pestle = { $of } Mortar and Pestle
ware-bellows = { $of } Bellows
ware-anvil-stand = { $of } Anvil Stand
ware-jewellers-bench = { $of } Jeweller’s Bench
ware-workbench = { $of } Workbench
ware-hearth = { $of } Hearth
ware-tanning-rack = { $of } Tanning Rack
ware-loom = { $of } Loom
ware-alembic = { $of } Alembic
ware-strongbox = { $of } Strongbox
ware-bag = { $of } Bag

## Here $of is a Roman numeral.

ware-trophy = Trophy { $of }
ware-plating = Plating { $of }
ware-lacing = Lacing { $of }
ware-spool = Thread Spool { $of }
ware-shard = Shard { $of }
ware-potion-mining = Mining Potion { $of }
ware-potion-woodcutting = Woodcutting Potion { $of }
ware-potion-farming = Farming Potion { $of }
ware-potion-hunting = Hunting Potion { $of }
ware-potion-fishing = Fishing Potion { $of }
ware-potion-construction = Construction Potion { $of }
ware-potion-smithing = Smithing Potion { $of }
ware-potion-jewelcrafting = Jewelcrafting Potion { $of }
ware-potion-cooking = Cooking Potion { $of }
ware-potion-leatherworking = Leatherworking Potion { $of }
ware-potion-tailoring = Tailoring Potion { $of }
ware-potion-herblore = Herblore Potion { $of }
ware-potion-health = Health Draught { $of }
ware-potion-strength = Strength Draught { $of }
ware-potion-defence = Defence Draught { $of }

## What a good is, and what it does. $skill is a skill's name.

# $tier is a Roman numeral.
tier = Tier { $tier }
kind-frontier = Frontier, tier { $tier }
virtue-tool = On the rack: { $skill } is { $power }% faster
virtue-station = On the rack, beside a tool: { $skill } is { $power }% faster
virtue-strongbox = On the rack: bank slots +{ $power }
virtue-sack = On the rack: each bank slot holds { $power } more
virtue-food =
    Feeds the townsfolk { $power ->
        [one] { $power } meal
       *[other] { $power } meals
    }
virtue-haste = { $skill } is { $power }% faster, for { $uses } goes
virtue-thrift = { $skill } keeps its materials { $power }% of the time, for { $uses } goes
virtue-learning = Worn: { $power }% more XP at the frontier
virtue-plenty = Worn: a { $power }% chance of gathering two
virtue-mastery = Worn: a { $power }% chance of crafting two
virtue-fitting = A fitting for one of the city’s buildings
virtue-fighting = For party fights
ware-two-handed = Takes both hands
ware-worn-from = Worn from Combat { $level }
ware-spoils = Won in party fights
# $price has decimals.
ware-price = The city’s market pays { $price } marbles for 100
origin-job = { $skill } { $level }, at the frontier

### The names of what is in party fights.

## Abilities: of sword and shield, staff, bow and warhammer, each with its trade's, and one that everyone has.

knack-shield-bash = Shield Bash
knack-challenge = Challenge
knack-sweeping-cut = Sweeping Cut
knack-shield-wall = Shield Wall
knack-barricade = Barricade
knack-bolt = Bolt
knack-mend = Mend
knack-ward = Ward
knack-thornbind = Thornbind
knack-hearty-meal = Hearty Meal
knack-aimed-shot = Aimed Shot
knack-pinning-shot = Pinning Shot
knack-barbed-arrow = Barbed Arrow
knack-volley = Volley
knack-mark-prey = Mark Prey
knack-crushing-blow = Crushing Blow
knack-concuss = Concuss
knack-earthshaker = Earthshaker
knack-unstoppable = Unstoppable
knack-find-the-seam = Find the Seam
knack-brace = Brace

## What enemies do.

onslaught-heavy-slam = Heavy Slam
onslaught-lunge = Lunge
onslaught-hex-bolt = Hex Bolt
onslaught-dread-curse = Dread Curse
onslaught-dragon-breath = Dragon Breath
onslaught-ground-pound = Ground Pound
onslaught-shriek = Shriek

## How they fight.

role-brute = Brute
role-brute-about = Winds up a heavy blow at whoever threatens it most.
role-skirmisher = Skirmisher
role-skirmisher-about = Quick, and lunges at whoever is not holding it.
role-caster = Caster
role-caster-about = Does magic damage. Its cast can be interrupted.
role-chieftain = Boss: takes two or more
role-chieftain-about = Grows with the party, and gives everyone their own loot. Only a press interrupts its curse.
role-dragon = Dragon: takes two or more
role-dragon-about = Breathes on the whole party, and leaves far more reagents.
role-colossus = Dungeon boss
role-colossus-about = Brace for its pounds.
role-matriarch = Dungeon boss
role-matriarch-about = Interrupt her shrieks.
role-ogre = Dungeon boss
role-ogre-about = Pounds and curses in turn.

## Places.

area-greenwood = Greenwood
area-greenwood-about = The trees begin where the fields end.
area-old-watchtower = Old Watchtower
area-old-watchtower-about = Somebody still lights its windows.
area-sunken-barrows = Sunken Barrows
area-sunken-barrows-about = The marsh is giving its dead back.
area-iron-hills = Iron Hills
area-iron-hills-about = Even the streams run red with rust.
area-frostpeak = Frostpeak
area-frostpeak-about = Above the last tree, below the last cloud.
area-dragons-spine = Dragon’s Spine
area-dragons-spine-about = The ridge is warm to the touch.
dungeon-watchtower-depths = Watchtower Depths
dungeon-watchtower-depths-about = Its packs fall on auto, and its bosses do not. Each calls help at half health, and enrages if you take too long. The run waits while anyone looks away, and your job goes on meanwhile, unless it is a fight.

## Enemies.

enemy-tusker = Tusker
enemy-goblin-scavenger = Goblin Scavenger
enemy-web-spinner = Web Spinner
enemy-sporecap = Sporecap
enemy-old-thornheart = Old Thornheart
enemy-gargoyle = Gargoyle
enemy-deserter = Deserter
enemy-harpy = Harpy
enemy-cultist = Cultist
enemy-last-warden = Last Warden
enemy-barrow-guard = Barrow Guard
enemy-bog-leech = Bog Leech
enemy-shroudling = Shroudling
enemy-wraith = Wraith
enemy-drowned-king = Drowned King
enemy-ore-golem = Ore Golem
enemy-hill-troll = Hill Troll
enemy-rust-stinger = Rust Stinger
enemy-slag-warlock = Slag Warlock
enemy-forge-minotaur = Forge Minotaur
enemy-ice-golem = Ice Golem
enemy-snow-stalker = Snow Stalker
enemy-frost-reaver = Frost Reaver
enemy-rime-witch = Rime Witch
enemy-white-dragon = White Dragon
enemy-cinder-giant = Cinder Giant
enemy-wyvern = Wyvern
enemy-scalekin = Scalekin
enemy-flame-caller = Flame Caller
enemy-elder-dragon = Elder Dragon
enemy-bandit = Bandit
enemy-raider = Raider
enemy-grey-wolf = Grey Wolf
enemy-wild-boar = Wild Boar
enemy-goblin-thief = Goblin Thief
enemy-smuggler = Smuggler
enemy-poacher = Poacher
enemy-cellar-rat = Cellar Rat
enemy-clayling = Clayling
enemy-clay-colossus = Clay Colossus
enemy-harpy-matriarch = Harpy Matriarch
enemy-watchtower-ogre = Watchtower Ogre

## Prayers.

prayer-thick-skin = Thick Skin
prayer-keen-eye = Keen Eye
prayer-burst-of-strength = Burst of Strength
prayer-second-breath = Second Breath
prayer-mystic-veil = Mystic Veil
prayer-true-strike = True Strike
prayer-swift-hands = Swift Hands
prayer-wrath = Wrath

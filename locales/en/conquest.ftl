### Conquest: the war table, the world maker, lobbies, and the names of things.

conquest = Conquest
war-table = War table
hall-solo = Alone, against bots
hall-solo-about = It needs no account, and once it is open no network either.
hall-friends = With friends
hall-friends-about = Two to eight seats, and a turn a minute or a turn a week. The winners earn a title.
hall-host = Host a match as { $name }
listing-yours = Round { $round }: your turn
listing-waiting = Round { $round }: waiting
listing-players = { $players } · seats: { $seats }
title-times = { $title } ×{ $times }
title-conqueror = Conqueror
title-kingbreaker = Kingbreaker
title-ventlord = Ventlord
title-regent = Regent

## Solo matches

solo-continue = Play on
solo-guided = A guided first match
solo-guided-sure = Press again to replace the save
solo-new = A new world
save-import = Import a save
save-export = Export the save
save-one = This browser keeps one match. Export it if you want to keep it beside a new one.
save-replaced = This takes the place of your saved match.
save-refused = { $why } Nothing was replaced.
save-none = This browser has no saved match.
save-elsewhere = The match has gone on in another tab. This is where it stands.
save-unstored = The browser would not store the match. Export it before you close this page.
offline-kept = This match opens without a network too, at this address.
offline-not-kept = You can play on without a network. To reopen this page, you need one.

## The world maker

maker = World maker
maker-size = Size, in tiles
maker-climate = Climate
maker-seats = Seats
maker-sea = Sea: { $percent }%
maker-another = Another world
maker-faction = Faction
maker-bots = Bots
maker-secret = The match gets another world with these settings, which nobody has seen.
maker-open = Open the lobby
world-with-tiles = { $size } ({ $tiles })
world-small = Small
world-medium = Medium
world-large = Large
world-huge = Huge
climate-cold = Cold
climate-temperate = Temperate
climate-dry = Dry
climate-lush = Lush
wits-gentle = Gentle bot
wits-keen = Keen bot
wits-random = Aimless bot

## Lobbies

joining-sign-in = You are invited to a match of Conquest. Sign in, or make an account, to take your seat.
joining-about = You are invited to a match of Conquest. Who takes the seat?
joining-as = Join as { $name }
match-sign-in = Sign in to open this match, or use your seat link.
match-lobby = Lobby
match-chat = Chat
chat-team = Only to my team
chat-team-mark = (team)
lobby-seats = Seats
lobby-world = World: { $size } · Climate: { $climate } · Sea: { $sea }%
lobby-invite = Whoever has this link can take an open seat:
lobby-begin = Begin the match
lobby-wait = The host begins the match.
lobby-leave = Leave the lobby
lobby-team = Team
lobby-sitter = Played by
team-number = Team { $number }
seat-open = Open seat
seat-for-a-friend = A friend
seat-you = you
seat-is-out = out
seat-away = away
seat-score = score { $score }
seat-of-faction = { $faction } { $number }
seat-link = A link for another device
seat-link-about = The link opens this seat and nothing else of your account. Keep it to yourself. A new one ends the old one.
vote = Your vote
vote-deadline = Time for a turn
vote-limit = Rounds at most
vote-goal = Goal
vote-how = The middle vote sets each figure, and the most votes set the goal.
vote-deadline-rule = Time for a turn: { $time }.
goal-conquest = Conquest
goal-capitals = Capitals
goal-vents = Vents
goal-conquest-rule = Whoever has no settlement left is out.
goal-capitals-rule = Whoever loses their capital is out.
goal-vents-rule = Win by conquest, or with harvesters on { $vents } of the 12 vents at the end of a round.
goal-limit-rule = After round { $turns }, the highest score wins.
span-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
span-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
span-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## Factions, and what they have

faction-marines = Marines
faction-marines-about = Marines shoot from afar, and bring medics and heavy guns.
faction-swarmers = Swarmers
faction-swarmers-about = Swarmers are many and quick, and heal even on the march.
faction-vanguards = Vanguards
faction-vanguards-about = Vanguards are few and strong, behind shields that fill again.
the-wild = the wild
unit-engineer = Engineer
unit-tug = Tug
unit-marine = Marine
unit-medic = Medic
unit-gunship = Gunship
unit-siege-tank = Siege tank
unit-dreadnought = Dreadnought
unit-drone = Drone
unit-paddler = Paddler
unit-swarmer = Swarmer
unit-drifter = Drifter
unit-spitter = Spitter
unit-weaver = Weaver
unit-brood-titan = Brood titan
unit-artificer = Artificer
unit-skiff = Skiff
unit-vanguard = Vanguard
unit-seer = Seer
unit-lancer = Lancer
unit-colossus = Colossus
structure-settlement = Settlement
structure-farm = Farm
structure-mine = Mine
structure-harvester = Harvester
structure-platform = Platform
structure-barracks = Barracks
structure-depot = Depot
structure-pylon = Pylon
structure-camp = Camp
research-tier-2 = Tier 2
research-tier-3 = Tier 3
research-stim-packs = Stim packs
research-adrenal-glands = Adrenal glands
research-phase-drives = Phase drives
research-plating = Plating
research-weapons = Weapons
research-siege-craft = Siege craft
unit-ability-stim = Stim
unit-ability-field-aid = Field aid
unit-ability-barrage = Barrage
unit-ability-frenzy = Frenzy
unit-ability-web = Web
unit-ability-hatch = Hatch
unit-ability-blink = Blink
unit-ability-storm = Storm
unit-ability-restore = Restore
perk-strike = Strike
perk-vigour = Vigour
perk-swift = Speed

## The ground. A feature follows the biome in a list.

biome-sea = Sea
biome-snow = Snow
biome-tundra = Tundra
biome-grassland = Grassland
biome-steppe = Steppe
biome-desert = Desert
biome-jungle = Jungle
terrain-unexplored = Unexplored
terrain-hills = hills
terrain-mountains = mountains
terrain-forest = forest
terrain-river = river
terrain-rich = rich crystal
terrain-vent = crystal vent

## Problems

too-many-matches = The most unfinished matches that you can sit in: { $max }.
invitation-unknown = That invitation is wrong, or its match has begun.
already-seated = Another hero of yours sits in that match.
match-seats = A world of this size has 2 to { $max } seats.
match-figure = That figure must be from { $min } to { $max }.
match-begun = The match has begun.
match-not-begun = The match has not begun.
match-running = A match has a replay once it is over.
match-full = Every seat is taken.
no-such-faction = There is no such faction.
no-such-seat = The match has no such seat or team.
not-the-host = Only the host can do that.
seat-taken = Another player sits there.
seats-open = Every seat needs a player or a bot.
one-team = A match needs two teams.
changes-gone = Much has happened. The match is fetched anew.
not-a-save = That file is a replay, but not the save of a solo match.
replay-turn = Turn { $turn } differs from what was recorded.
replay-order = Order { $order } differs: it could not have been given.

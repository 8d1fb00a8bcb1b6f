### Hunts: two hunters, one on the field and one in reserve, fight a boss in real time. A pace is the unit of length.

hunts = Hunts
hunts-about = Two hunters, one on the field at a time, against a boss.
hunt-lairs = Lairs
hunt-enter = Go to the lair
hunt-party = The hunters
hunt-companion = Companion
hunt-hire = Hireling: { $class }
hunt-begin = Begin the hunt
hunt-practise = Practise
hunt-no-risk = Both set out at full health, and losing costs nothing. A hireling asks no pay.
hunt-immune-to = Immune to
hunt-bounties-left = Wins that still pay here today: { $left } of { $all }
hunt-board = Best times
hunt-board-empty = Nobody has won here yet.
hunt-board-with = { $build } · Companion: { $companion }
hunt-history = Your hunts
hunt-history-empty = This hero has not hunted yet.
origin-lair = Trophy: { $boss }
goal-hunt = Hunts won
goal-hunt-of = Win a hunt: { $what }
achievement-fire-tamer = Fire Tamer
achievement-master-of-the-hunt = Master of the Hunt

## Lairs, creatures and trophies

lair-salamander = Cinder Hollow
lair-salamander-about = The grass ends in a ring of ash, and the stones are warm at midnight.
lair-rimehorn = Hoarfrost Circle
lair-rimehorn-about = No thaw has reached these ruins since something lay down in them.
lair-brood-queen = The Silken Vault
lair-brood-queen-about = Every arch is hung with silk, and the silk is moving.
creature-salamander = Blazing Salamander
creature-salamander-about = Fire cannot harm it, but frost and lightning react with its flames every time. When the flames go out for a moment, lay frost on it and follow with lightning.
creature-rimehorn = Rimehorn
creature-rimehorn-about = Its icy hide stops most of every hit until lightning shatters it. When the whiteout comes, only the ground at its feet is safe.
creature-brood-queen = Brood Queen
creature-brood-queen-about = Her brood shields her while any of it lives. Set the broodlings alight, then swap to lightning, and the explosions take them all.
creature-broodling = Broodling
creature-broodling-about = Small, quick, and never alone.
item-ember-scale = Ember Scale
item-rime-horn = Rime Horn
item-queen-silk = Queen’s Silk
item-ember-charm = Ember Charm
item-frost-horn = Frost Bugle
item-queen-mantle = Queen’s Mantle

## The fight

hunt-start = Start
hunt-paused = Paused.
hunt-resume = Go on
hunt-leave = Give up
hunt-leave-question = Give up this hunt?
hunt-pauses-left = Further pauses that a best time allows: { $count }
hunt-unranked = This hunt can still pay, but its time no longer counts for the board.
hunt-connecting = Connecting…
hunt-awaited = The hunt is still running elsewhere. Waiting for it to pause…
hunt-keys = W A S D or the arrows walk. 1 to 4 use a skill, Tab swaps, and Escape pauses.
hunt-advice = Step out of the red marks before they fill. Skills aim at the nearest foe, and repeat while you hold them. They recharge in reserve too. A button shows what its skill does after the foe’s defence.
hunt-reactions = Reactions
hunt-swap = Swap
hunt-lasting = { $what } { $seconds } s
hunt-no-aura = No aura
hunt-window-in = Aura fades in { $seconds } s
hunt-window-open = Any element sticks: { $seconds } s
hunt-warded = Shielded by her brood: −{ $percent }%
hunt-card-active = On the field
hunt-card-reserve = In reserve
hunt-card-fallen = Fallen
# These four stand on small buttons, so they must be very short.
hunt-key-ready = Ready
hunt-key-far = Too far
hunt-key-tired = Tired
hunt-float-immune = Immune
element-lightning = Lightning
affliction-stunned = Stunned
affliction-guarded = Guarded
affliction-shattered = Shattered
# Frost on fire, fire on frost, lightning on frost, lightning on fire. They too must be short.
reaction-quench = Quench
reaction-melt = Melt
reaction-shatter = Shatter
reaction-explosion = Explosion
reaction-multiplies = damage ×{ $times }
reaction-cuts = defence −{ $percent }% for { $seconds } s
reaction-blasts = { $percent }% more, for all within { $paces } paces

## What a skill does, in a list

ability-damage = Damage { $damage }
ability-range = Range { $paces }
ability-area = Radius { $paces }
ability-leap = Leaps there
ability-stun = Stuns for { $seconds } s
ability-heal = Heals { $percent }%
ability-guard = −{ $percent }% damage taken and no stun for { $seconds } s
ability-dash = Dash { $paces }
ability-stamina = Stamina { $stamina }
ability-cooldown = Every { $seconds } s

## The end

hunt-won = The hunt is won.
hunt-fallen = Both hunters have fallen.
hunt-timed-out = Time has run out.
hunt-left = The hunt was given up.
hunt-again = Try again
hunt-watch = Watch the replay
hunt-to-lair = Back to the lair
hunt-trophy-waits = The bag is full, so the trophy waits there to be collected.
hunt-unpaid = This lair has paid all that it will today. The time still counts.

## The log

hunt-cast = { $name } uses { $ability }.
hunt-hit = { $ability } hits { $target } for { $damage }.
hunt-critical = { $ability } hits { $target } critically for { $damage }!
hunt-reacted = { $hit } { $reaction }!
hunt-blasted = The explosion hits { $target } for { $damage }.
hunt-immune = { $name } is immune.
hunt-healed = { $name } regains { $health } health.
hunt-stunned = { $name } is stunned.
hunt-swapped = { $name } takes the field.
hunt-window-opened = { $name } loses its aura.
hunt-window-closed = { $name } has its aura again.
hunt-hatched =
    { $count ->
        [one] { $count } of the brood hatches.
       *[other] { $count } of the brood hatch.
    }

## Refusals

hero-in-hunt = Your hero must finish the hunt first.
no-boss-here = A hunt begins at a boss’s lair.
unknown-lair = There is no such lair.
unknown-companion = The companion must be a hireling, or another of your heroes.
hunt-over = The hunt is over.
hunt-command-unknown = There is no such command.
hunt-flood = Too many commands at once.
hunter-fallen = That hunter has fallen.
hunter-in-reserve = That hunter is in reserve.
hunter-stunned = Stunned!
hunter-busy = The last skill is not finished.
hunt-cooldown = That skill is still recharging.
hunter-tired = That skill takes { $stamina } stamina.
hunt-out-of-range = Too far away.
hunt-swap-wait = Too soon to swap again.
hunt-too-late = That command arrived too late.
hunt-too-early = That command arrived too early.
stale-tick = The hunt has moved on meanwhile.
hunt-live = This hunt is being played in another window.
hunt-not-finished = The replay is there once the hunt is over.
not-a-socket = This address takes only a WebSocket.
hunt-message-unreadable = The server could not read a message.
hunt-silent = The server heard nothing for a while, so the hunt is paused.
hunt-socket-flood = Too many messages were sent, so the hunt is paused.
hunt-connection-lost = The connection was lost. The hunt is paused, and waits for you.

## Abilities. The hunters' stand on small buttons: at most 18 letters, and no word of more than 11.

ability-ember-rain = Ember Rain
ability-flame-breath = Flame Breath
ability-pounce = Pounce
ability-glacier-rift = Glacier Rift
ability-whiteout = Whiteout
ability-hoof-quake = Hoof Quake
ability-web-shot = Web Shot
ability-venom-spray = Venom Spray
ability-scything-legs = Scything Legs
ability-nip = Nip
ability-arcane-dart = Arcane Dart
ability-fire-orb = Fire Orb
ability-frost-lance = Frost Lance
ability-blink = Blink
ability-cleave = Cleave
ability-thunder-strike = Thunder Strike
ability-crushing-leap = Crushing Leap
ability-brace = Brace
ability-hammer-blow = Hammer Blow
ability-sunfire = Sunfire
ability-heavens-bolt = Heaven’s Bolt
ability-aegis = Aegis
ability-ray = Ray
ability-votive-flame = Votive Flame
ability-winter-psalm = Winter Psalm
ability-mending = Mending
ability-quick-cut = Quick Cut
ability-rime-knife = Rime Knife
ability-spark-lunge = Spark Lunge
ability-tumble = Tumble
ability-loose = Loose
ability-flaming-arrow = Flaming Arrow
ability-storm-arrow = Storm Arrow
ability-vault = Vault
ability-chord = Chord
ability-cold-refrain = Cold Refrain
ability-thunderclap = Thunderclap
ability-quickstep = Quickstep
ability-thorn = Thorn
ability-hailstorm = Hailstorm
ability-call-lightning = Call Lightning
ability-regrowth = Regrowth
ability-gloom = Gloom
ability-hellfire = Hellfire
ability-grave-chill = Grave Chill
ability-siphon = Siphon

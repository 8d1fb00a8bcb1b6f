### Skills, statuses and monsters. Every figure in a description is filled in from the content.

skill-always-ready = Always ready
skill-cooldown =
    Rests for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } after use
# Covers a part of the skill's button.
skill-resting =
    Rests { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

## Chips: one short word for each effect of a skill.

chip-damage = Damage
chip-heal = Heal
chip-recoil = Recoil
chip-armour = Armour
chip-cleanse = Cleanse
chip-flee = Escape roll
chip-buff = { $stat }+

## One sentence for each effect of a skill.

clause-blow =
    A { $element ->
        [fire] fire
        [frost] frost
        [nature] nature
        [shadow] shadow
       *[physical] physical
    } blow of { $share }% of your { $stat ->
        [damage] Damage
       *[spell] Spell
    }.
clause-heal = Heals you by { $share }% of your Spell.
clause-mend = Restores { $percent }% of your full health.
clause-boost =
    { $stat } +{ $percent }% for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-recoil = Costs { $share }% of your full health, and can kill you.
clause-guard = Gives { $share }% of your Defence as armour against later blows. Armour loses { $decay }% at the end of each round.
clause-cleanse = Lifts your harmful statuses.
clause-flee = Ends the duel if you get away: a chance of { $min }% to { $max }%, by Agility. Failing costs the round.
clause-burn =
    Burns the foe for { $share }% of your Spell a round, for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-poison =
    Poisons the foe for { $share }% of your Damage a round, for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }. Armour soaks at most { $soak }% of it.
clause-bleed =
    The foe bleeds for { $share }% of your Damage a round, for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }. Armour soaks at most { $soak }% of it.
clause-curse =
    Curses the foe for { $share }% of your Spell a round, for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, and cuts their healing to { $healing }%.
clause-regen =
    Heals you by { $share }% of your Spell a round, for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-chill =
    The foe loses { $percent }% of their Agility for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-sunder =
    The foe loses { $percent }% of their Defence for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-vulnerable =
    The foe takes { $percent }% more from blows for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-weaken =
    The foe’s blows deal { $percent }% less for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
clause-thorns =
    For { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, the foe takes { $percent }% of the damage that their blows do to you.
clause-buff =
    { $stat } +{ $points } for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.

## Statuses: the name, and what it is doing to a fighter now.

status-burn = Burn
status-burn-now = Takes { $amount } fire damage a round.
status-poison = Poison
status-poison-now = Takes { $amount } nature damage a round, partly through armour.
status-bleed = Bleed
status-bleed-now = Takes { $amount } physical damage a round, partly through armour.
status-curse = Curse
status-curse-now = Takes { $amount } shadow damage a round, and heals less.
status-regen = Regen
status-regen-now = Regains { $amount } health a round.
status-chill = Chill
status-chill-now = Has { $amount }% less Agility.
status-sunder = Sunder
status-sunder-now = Has { $amount }% less Defence.
status-vulnerable = Vulnerable
status-vulnerable-now = Takes { $amount }% more from blows.
status-weaken = Weaken
status-weaken-now = Deals { $amount }% less with blows.
status-thorns = Thorns
status-thorns-now = Returns { $amount }% of the damage from blows.
status-buff = Buff
status-buff-now = Raised by { $amount }.
status-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } left.

## Monsters.

monster-bunny = Bunny
monster-mudcrab = Mudcrab
monster-wolf = Wolf
monster-goblin = Goblin
monster-skeleton = Skeleton
monster-bog-hag = Bog Hag
monster-chirreaja = Chirreaja
monster-giant = Giant
monster-dune-scorpion = Dune Scorpion
monster-overlord = Overlord
monster-frostfang = Frostfang
monster-barrow-king = Barrow King
monster-elder-treant = Elder Treant
monster-thunder-roc = Thunder Roc
monster-basilisk = Basilisk
monster-tomb-warden = Tomb Warden
monster-sand-wyrm = Sand Wyrm
# The rank of the monsters in the far fields.
monster-elite = elite

## Skills: every hero.

skill-heavy-blow = Heavy Blow
skill-absolve = Absolve
skill-flee = Flee

## Skills: Warrior.

skill-slash = Slash
skill-rend = Rend
skill-shield-breaker = Shield Breaker
skill-shield-wall = Shield Wall

## Skills: Paladin.

skill-smite = Smite
skill-judgement = Judgement
skill-rebuke = Rebuke
skill-cleansing-light = Cleansing Light

## Skills: Cleric.

skill-sacred-flame = Sacred Flame
skill-requiem = Requiem
skill-censure = Censure
skill-purify = Purify

## Skills: Mage.

skill-frostbolt = Frostbolt
skill-fireball = Fireball
skill-frost-nova = Frost Nova
skill-ice-barrier = Ice Barrier

## Skills: Rogue.

skill-stab = Stab
skill-ambush = Ambush
skill-expose = Expose
skill-smoke-bomb = Smoke Bomb

## Skills: Ranger.

skill-quick-shot = Quick Shot
skill-venom-arrow = Venom Arrow
skill-frost-trap = Frost Trap
skill-camouflage = Camouflage

## Skills: Bard.

skill-sharp-note = Sharp Note
skill-winter-ballad = Winter Ballad
skill-dirge = Dirge
skill-refrain = Refrain

## Skills: Druid.

skill-vine-lash = Vine Lash
skill-swarm = Swarm
skill-entangle = Entangle
skill-barkskin = Barkskin

## Skills: Warlock.

skill-shadow-bolt = Shadow Bolt
skill-soul-fire = Soul Fire
skill-hex = Hex
skill-dark-pact = Dark Pact

## Skills: Bunny.

skill-nibble = Nibble
skill-thump = Thump

## Skills: Mudcrab.

skill-pinch = Pinch
skill-shell-up = Shell Up

## Skills: Wolf.

skill-bite = Bite
skill-savage = Savage
skill-howl = Howl

## Skills: Goblin.

skill-shiv = Shiv
skill-firepot = Firepot
skill-dirty-trick = Dirty Trick

## Skills: Skeleton.

skill-bone-slash = Bone Slash
skill-grave-chill = Grave Chill
skill-reassemble = Reassemble

## Skills: Bog Hag.

skill-mire-bolt = Mire Bolt
skill-evil-eye = Evil Eye
skill-leech = Leech

## Skills: Chirreaja.

skill-maul = Maul
skill-screech = Screech
skill-bristle = Bristle

## Skills: Giant.

skill-club-sweep = Club Sweep
skill-stomp = Stomp
skill-brace = Brace

## Skills: Dune Scorpion.

skill-pincer = Pincer
skill-sting = Sting
skill-burrow = Burrow

## Skills: Overlord.

skill-sand-blade = Sand Blade
skill-sandstorm = Sandstorm
skill-scorch = Scorch
skill-sands-of-time = Sands of Time

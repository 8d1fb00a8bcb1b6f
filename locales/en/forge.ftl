### The forge.

forge = Forge
forge-about = Orbs go into the fire, and gear comes out.
forge-go = Take it to the forge
# Names the links to the rolls, the armoury and the maze.
forge-annexes = Free for everyone
item-orb = Orb
item-orb-about = Beaten monsters drop orbs. The forge in any town turns them into gear.
# Holds the orbs.
pouch = Pouch
# Stands after a number that is shown apart from it.
orbs =
    { $count ->
        [one] orb
       *[other] orbs
    }
# $count may have decimals, such as 2.5.
orb-count =
    { $count ->
        [one] { $count } orb
       *[other] { $count } orbs
    }
item-not-bought = No vendor buys it
forge-order = Your order
forge-by-orbs = Try your luck
forge-by-orbs-about = Spend what you like, and get the best of { $candidates } candidates. More orbs never worsen the odds.
forge-by-grade = Buy a grade
forge-by-grade-about = Pay its price, and get exactly that grade. A set is all seven slots, and one piece has its slot’s share of the stat points.
# The stat points of a full set of seven pieces.
forge-set-points = Points in a set: { $points }
forge-spend = Orbs to spend
forge-overspend = The odds stop improving at { $price } orbs, which also buy grade S outright.
forge-odds = The odds of each grade
forge-one-in = 1 in { $count }
forge-slot = Slot
# Such as a sword or a helm.
forge-form = Kind
# Any slot, or any kind.
forge-any = Any
# $shares is such as "Damage 80%, Defence 20%".
forge-form-serves = Its points go to: { $shares }
# A verb, on a button.
forge-strike = Forge
forge-waiting = The anvil is hot. What you forge appears here.
forge-candidates = The best of
forge-worn = You are wearing it.
forge-gone = It is no longer in your bag.
salvage = Salvage
salvage-about = A piece returns { $percent }% of its grade’s price. This cannot be undone.
salvage-nothing = You carry no spare gear.
salvage-marked = Salvage the marked
# $orbs is such as 0.35.
salvage-dust = Carried towards the next orb: { $orbs }
news-salvaged-dust = Salvaged: { $things }. That counts towards your next orb.
news-salvaged = Salvaged: { $things }. You get { $orbs }.
goal-forge = Pieces forged
goal-forge-of = Forge a piece of grade { $what }
goal-salvage = Pieces salvaged
quest-first-sparks = First Sparks
quest-first-sparks-about = Monsters drop orbs. Spend one at a town’s forge, and salvage a piece that you can spare.
achievement-masterwork = Masterwork

## Problems.

grade-or-orbs = Choose either a grade or a number of orbs.
too-many-orbs = One piece takes at most { $max } orbs.
no-such-form = That kind of piece does not fit that slot.
not-salvageable = Only gear can be salvaged.
not-bought = No vendor buys this: { $item }.

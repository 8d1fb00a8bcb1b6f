### The bag, potions and gear, and gifts.

## Three tabs share the width of a phone.

pack-bag = Bag
pack-potions = Potions
pack-gear = Gear
pack-hint-bag = Pick a thing to see what it is for.
pack-hint-potions = In a duel, drinking a potion costs the round.
pack-hint-gear = Pick a piece to compare it with what you wear.
pack-fullness = { $used } of { $slots }
ladder-bag = Backpack
ladder-kit = Potion kit
ladder-box = Deposit box

## Each stands under a small picture.

slot-helmet = Helmet
slot-armour = Armour
slot-belt = Belt
slot-pants = Pants
slot-feet = Feet
slot-main-hand = Main hand
slot-off-hand = Off hand
slot-ring = Ring
slot-amulet = Amulet
slot-trinket = Trinket

## A piece against the one that is worn. The last two head narrow columns.

compare-against = Against { $item }
compare-empty = Against an empty slot
compare-now = Now
compare-then = Then

## Buttons.

equip = Wear
unequip = Take off
drink = Drink
discard = Throw away…
discard-all = Throw away { $count } for good
collect = Collect
waiting =
    { $count ->
        [one] { $count } thing is waiting for room
       *[other] { $count } things are waiting for room
    }

## Gifts. A name may be of any gender.

gift-title = A gift for { $name }
gift-hint = Give marbles here, or pick something from your bag.
gift-marbles = Give marbles
gift-item = Give
gift-company = Other heroes here

## News. $things is a list of names, such as "12 marbles, Flax ×3".

news-equipped = Now worn: { $things }
news-unequipped = Taken off: { $things }
news-healed = Health +{ $health }
news-discarded = Thrown away: { $things }
news-collected = Collected: { $things }
news-gave = { $name } gets: { $things }
news-received = A gift from { $name }: { $things }

## Problems.

unknown-item = There is no such item.
not-enough-marbles =
    That takes { $needs ->
        [one] { $needs } marble
       *[other] { $needs } marbles
    }, and you have { $has }.
not-enough-goods = { $item }: that takes { $needs }, and you have { $has }.
bag-full = Your bag is full. Sell, craft or throw away something first.
kit-full = Your potion kit has no room for that.
box-full = Your deposit box has no room for that.
not-gear = That cannot be worn.
wrong-slot = That does not fit there.
slot-empty = You wear nothing there.
nothing-waiting = Nothing is waiting to be collected.
not-a-potion = That cannot be drunk.
potion-for-duels = This potion works only in a duel.
full-health = You are at full health.
gift-to-self = You cannot give anything to yourself.
hero-not-here = That hero is not on this field.
taker-full = The other hero has no room for that.

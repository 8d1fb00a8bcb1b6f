### Shops, the bank and the inn.

town-enter = Enter the town
town-nearest = The nearest town is { $town }
town-shops = Shops
town-prices = Prices here: { $percent }% of the usual

## A vendor's name stands on a small sign. The line under it is what they say.

vendor-weaponsmith = Weapons
vendor-weaponsmith-about = “The sharp end goes towards the wolf.”
vendor-armourer = Armour
vendor-armourer-about = “Nobody has ever come back to complain.”
vendor-merchant = Merchant
vendor-merchant-about = “Whatever the fields won’t give you, I will.”
vendor-apothecary = Potions
vendor-apothecary-about = “Drink it in one go, dear, and don’t smell it first.”
vendor-skinner = Skinner
vendor-skinner-about = “You bring the goods. I make the bag bigger.”
vendor-banker = Bank
vendor-banker-about = “One vault, eight doors, and no monsters.”
vendor-innkeeper = Inn
vendor-innkeeper-about = “Hot soup, dry bed. Boots stay downstairs.”

## Buttons. A price may follow any of them.

buy = Buy
buy-and-wear = Buy and wear
sell = Sell
sell-raw = Sell raw finds
sell-waiting = Sell what is waiting
buy-back = Buy back
just-sold = Just sold
deposit = Pay in
withdraw = Draw out
box-put = Put in the box
box-take = Take out
inn-rest = Rest
upgrade-to =
    Grow to { $slots ->
        [one] { $slots } slot
       *[other] { $slots } slots
    }

slot-count =
    { $slots ->
        [one] { $slots } slot
       *[other] { $slots } slots
    }
bank-balance = In the bank
bank-note = A defeat costs { $percent }% of the marbles that you carry. These are safe, and every town’s bank pays them out.
box-hint = Pick something in your bag to put it in. The box opens in every town.
inn-note = A night here heals you fully. The worse you are hurt, the more it costs.

## News. $things is a list of names, such as "12 marbles, Flax ×3".

news-bought = Bought: { $things }
news-sold = The sale brings { $things }
news-deposited = Into the bank: { $things }
news-withdrew = Out of the bank: { $things }
news-upgraded =
    { $what }: { $slots ->
        [one] { $slots } slot
       *[other] { $slots } slots
    }

## Problems.

not-in-town = That can only be done in a town.
vendor-elsewhere = This town has no such vendor.
not-stocked = This vendor does not sell that.
not-just-sold = Only what you have just sold here can be bought back.
top-rung = There is no larger one.
size-changed = Its size has changed. Slots now: { $slots }.

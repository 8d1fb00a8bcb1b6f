### The workshop.

craft = Craft
craft-all = Craft all { $count }
craft-recipes = Recipes
craft-at-hand = At hand
craft-held = You have { $count }
craft-worth =
    Sells for { $count ->
        [one] { $count } marble
       *[other] { $count } marbles
    }, and its parts for { $parts }
craft-tree = What goes into it
craft-missing = Still missing
news-crafted = Crafted: { $things }

## The crafts.

craft-woodwork = Woodwork
craft-weaving = Weaving
craft-smithing = Smithing
craft-masonry = Masonry
craft-leatherwork = Leatherwork
craft-cooking = Cooking
craft-alchemy = Alchemy
craft-jewellery = Jewellery
craft-outfitting = Outfitting

## Problems.

no-recipe = That cannot be crafted.

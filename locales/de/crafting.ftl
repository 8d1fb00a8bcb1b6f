### The workshop, in German (model-written).

craft = Herstellen
craft-all = Alle { $count } herstellen
craft-recipes = Rezepte
craft-at-hand = Zur Hand
craft-held = Du hast { $count }
craft-worth =
    Bringt beim Verkauf { $count ->
        [one] { $count } Murmel
       *[other] { $count } Murmeln
    }, die Zutaten einzeln { $parts }
craft-tree = Was hineingehört
craft-missing = Es fehlt noch
news-crafted = Hergestellt: { $things }

craft-woodwork = Tischlerei
craft-weaving = Weberei
craft-smithing = Schmiedekunst
craft-masonry = Steinwerk
craft-leatherwork = Lederwerk
craft-cooking = Kochkunst
craft-alchemy = Alchemie
craft-jewellery = Schmuck
craft-outfitting = Reisebedarf

no-recipe = Das lässt sich nicht herstellen.

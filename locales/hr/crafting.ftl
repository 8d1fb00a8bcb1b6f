### The workshop, in Croatian (model-written).

craft = Izradi
craft-all = Izradi sve ({ $count })
craft-recipes = Recepti
craft-at-hand = Pri ruci
craft-held = Imaš { $count }
craft-worth =
    Prodaje se za { $count ->
        [one] { $count } pikulu
        [few] { $count } pikule
       *[other] { $count } pikula
    }, a sastojci za { $parts }
craft-tree = Od čega se izrađuje
craft-missing = Još nedostaje
news-crafted = Izrađeno: { $things }

craft-woodwork = Stolarstvo
craft-weaving = Tkalaštvo
craft-smithing = Kovaštvo
craft-masonry = Zidarstvo
craft-leatherwork = Kožarstvo
craft-cooking = Kuharstvo
craft-alchemy = Alkemija
craft-jewellery = Draguljarstvo
craft-outfitting = Putna oprema

no-recipe = To se ne može izraditi.

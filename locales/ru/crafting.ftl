### The workshop, in Russian (model-written).

craft = Создать
craft-all = Создать все ({ $count })
craft-recipes = Рецепты
craft-at-hand = Под рукой
craft-held = У тебя: { $count }
craft-worth =
    Можно продать за { $count ->
        [one] { $count } шарик
        [few] { $count } шарика
        [many] { $count } шариков
       *[other] { $count } шарика
    }, а материалы — за { $parts }
craft-tree = Что понадобится
craft-missing = Не хватает
news-crafted = Создано: { $things }

craft-woodwork = Столярное дело
craft-weaving = Ткачество
craft-smithing = Кузнечное дело
craft-masonry = Каменное дело
craft-leatherwork = Кожевенное дело
craft-cooking = Кулинария
craft-alchemy = Алхимия
craft-jewellery = Ювелирное дело
craft-outfitting = Походное дело

no-recipe = Такого рецепта нет.

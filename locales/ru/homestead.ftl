### A hero's own field, in Russian (model-written).

homestead = Усадьба
homestead-of = Усадьба: { $name }
homestead-enter = В свою усадьбу
homestead-away = Ты не дома. Отсюда можно смотреть, а работать — только на месте.
homestead-hint = Выбери постройку, место под неё или участок.

settle-title = Свой клочок земли
settle-about = Купи у любого купца грамоту на землю, встань на свободную клетку за городом и поселись на ней. Там на тебя никто не нападёт, а усадьбу все увидят на карте.
settle-closed = На дорогах, мостах и реках, в руднике и цитадели селиться нельзя.
settle-buy = Купить грамоту на землю
settle-here = Поселиться здесь
settle-move = Перенести усадьбу сюда
settle-move-about = На это уйдёт грамота на землю. Все постройки, деревья и запасы переедут с тобой.

site-cottage = Домик
site-workshop = Мастерская
site-orchard = Сад
site-storehouse = Хранилище
site-empty = Ещё не построено
building-cottage = Домик
building-cottage-about = Сон здесь полностью вернёт здоровье, и притом даром.
building-workshop = Мастерская
building-workshop-about = Занимайся ремеслом дома, как в городе.
building-garden = Садик
building-garden-about = Плетень вокруг первых участков.
building-orchard = Сад с изгородью
building-orchard-about = Больше места для деревьев. Всё, что уже растёт, останется.
building-walled-orchard = Сад за стеной
building-walled-orchard-about = Тёплые каменные стены, а участков — больше некуда. Всё, что уже растёт, останется.
building-shed = Сарай
building-shed-about = Бережёт добро от сырости и платы не просит.
building-barn = Амбар
building-barn-about = Заменяет сарай. Все запасы сохранятся.
building-warehouse = Склад
building-warehouse-about = Заменяет амбар. Все запасы сохранятся.
plot-count =
    { $count ->
        [one] { $count } участок
        [few] { $count } участка
        [many] { $count } участков
       *[other] { $count } участка
    }
building-next = Дальше: { $building }
building-worth =
    Эти материалы можно продать за { $count ->
        [one] { $count } шарик
        [few] { $count } шарика
        [many] { $count } шариков
       *[other] { $count } шарика
    }.
building-raise = Построить
home-sleep = Поспать
home-craft = К рецептам
home-rungs = Делается только в усадьбе
storehouse-put = В хранилище
storehouse-hint = Выбери предмет в сумке, чтобы убрать его сюда, или здесь, чтобы достать.

plot = Участок { $number }
plot-bare = Голая земля
plot-withered = Не прижилось: { $seed }
plot-sown =
    Ещё { $moves ->
        [one] { $moves } шаг
        [few] { $moves } шага
        [many] { $moves } шагов
       *[other] { $moves } шага
    } — и узнаешь, прижилось ли
plot-sown-about = Шанс был { $percent }%, и жребий уже брошен. В счёт идёт любой шаг по карте.
plot-ripe = Можно собрать: { $things }
plot-picked = На сегодня собрано
plot-seed = Семя или саженец
plot-no-seeds = У тебя нет ни семян, ни саженцев. Их можно найти на лугах, холмах и в лесах.
plot-soil =
    Чернозём: каждая порция прибавляет к шансу { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
        [many] { $points } пунктов
       *[other] { $points } пункта
    }, вплоть до { $cap }%. У тебя: { $held }.
plot-chance = Шанс прижиться
plot-reveal =
    Узнаешь через { $moves ->
        [one] { $moves } шаг
        [few] { $moves } шага
        [many] { $moves } шагов
       *[other] { $moves } шага
    }.
plot-plant = Посадить
plot-pick = Собрать плоды
plot-fell = Срубить дерево
plot-uproot = Выкорчевать…
plot-uproot-sure = Выкорчевать без урожая
crop-fruit =
    Каждый день даёт: { $things }. На ветках копится урожай не больше чем за { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }.
crop-timber = Если срубить, даёт: { $things }.
crop-worth-fruit =
    Доход в шариках: если посадить — в среднем { $worth } за { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }, если продать — { $sold }.
crop-worth-timber = Доход в шариках: если посадить — в среднем { $worth }, если продать — { $sold }.
crop-soil-fewer = Меньше чернозёма
crop-soil-more = Больше чернозёма
origin-tree = Если посадить: { $seed }

news-settled = Теперь эта земля твоя.
news-built = Построено: { $building }
news-planted = Посажено: { $seed }
news-took = В твоей усадьбе прижилось: { $seed }
news-withered = В твоей усадьбе засохло: { $seed }
news-harvested = Собрано: { $things }
news-stored = Убрано в хранилище: { $things }
news-retrieved = Взято из хранилища: { $things }

no-deed = Чтобы поселиться, нужна грамота на землю. Её продаёт купец.
field-not-open = Поселиться можно только на свободной клетке за городом.
field-occupied = Эта клетка уже заселена. Грамота остаётся у тебя.
no-homestead = У тебя нет усадьбы.
not-at-home = Это можно сделать только в своей усадьбе.
no-cottage = Для этого нужен домик.
no-storehouse = Для этого нужно хранилище.
storehouse-full = В хранилище не хватает места.
unknown-building = Такой постройки нет.
already-built = Это уже построено.
tier-out-of-order = Сначала нужна другая постройка: { $building }.
no-such-plot = В твоей усадьбе нет такого участка.
not-a-seed = Это нельзя посадить.
plot-taken = Там уже что-то растёт.
too-much-soil = Чернозём сверх { $max } шт. шанса не повысит.
plot-empty = Там ничего не растёт.
still-growing = Ещё растёт. Осталось шагов: { $moves }.
nothing-ripe = Сегодня с этого дерева уже всё собрано. Новые плоды появятся в 00:00 UTC.
rung-at-home = Следующий размер можно сделать только в усадьбе.
rung-in-town = Предыдущие размеры продаёт скорняк.
no-workbench = Создавать вещи можно в городе или в мастерской своей усадьбы.

### Shops, the bank and the inn, in Russian (model-written).

town-enter = Войти в город
town-nearest = Ближайший город: { $town }
town-shops = Лавки
town-prices = Цены здесь: { $percent }% от обычных

vendor-weaponsmith = Оружие
vendor-weaponsmith-about = «Острым концом — к волку».
vendor-armourer = Доспехи
vendor-armourer-about = «С жалобой ещё никто не возвращался».
vendor-merchant = Купец
vendor-merchant-about = «Чего не сыщешь в поле, найдётся у меня».
vendor-apothecary = Зелья
vendor-apothecary-about = «Пей залпом, золотце, да смотри не нюхай».
vendor-skinner = Скорняк
vendor-skinner-about = «С тебя материал, с меня — сумка побольше».
vendor-banker = Банк
vendor-banker-about = «Одно хранилище, восемь дверей и никаких монстров».
vendor-innkeeper = Трактир
vendor-innkeeper-about = «Горячий суп, сухая постель. Сапоги оставь внизу».

buy = Купить
buy-and-wear = Купить и надеть
sell = Продать
sell-raw = Продать сырьё
sell-waiting = Продать отложенное
buy-back = Выкупить
just-sold = Только что продано
deposit = Внести
withdraw = Снять
box-put = В сундук
box-take = Достать
inn-rest = Отдохнуть
upgrade-to =
    Расширить до { $slots ->
        [one] { $slots } ячейки
        [few] { $slots } ячеек
        [many] { $slots } ячеек
       *[other] { $slots } ячейки
    }

slot-count =
    { $slots ->
        [one] { $slots } ячейка
        [few] { $slots } ячейки
        [many] { $slots } ячеек
       *[other] { $slots } ячейки
    }
bank-balance = На счету
bank-note = При поражении ты теряешь { $percent }% шариков, которые носишь с собой. Здесь они в безопасности, а снять их можно в банке любого города.
box-hint = Выбери предмет в сумке, чтобы убрать его в сундук. Открыть сундук можно в любом городе.
inn-note = Ночлег полностью вернёт здоровье. Чем тяжелее раны, тем выше плата.

news-bought = Куплено: { $things }
news-sold = Выручка: { $things }
news-deposited = Сдано в банк: { $things }
news-withdrew = Взято из банка: { $things }
news-upgraded =
    { $what }: { $slots ->
        [one] { $slots } ячейка
        [few] { $slots } ячейки
        [many] { $slots } ячеек
       *[other] { $slots } ячейки
    }

not-in-town = Это можно сделать только в городе.
vendor-elsewhere = В этом городе нет такой лавки.
not-stocked = В этой лавке такого не продают.
not-just-sold = Выкупить можно лишь то, что продано здесь только что.
top-rung = Расширять больше некуда.
size-changed = Размер изменился. Сейчас ячеек: { $slots }.

### The bag, potions and gear, and gifts, in Russian (model-written).

pack-bag = Сумка
pack-potions = Зелья
pack-gear = Снаряжение
pack-hint-bag = Выбери предмет, чтобы узнать, для чего он.
pack-hint-potions = В поединке на зелье уходит весь раунд.
pack-hint-gear = Выбери вещь, чтобы сравнить её с надетой.
pack-fullness = { $used } из { $slots }
ladder-bag = Сумка
ladder-kit = Футляр для зелий
ladder-box = Сундук в банке

slot-helmet = Шлем
slot-armour = Доспех
slot-belt = Пояс
slot-pants = Штаны
slot-feet = Обувь
slot-main-hand = Пр. рука
slot-off-hand = Лев. рука
slot-ring = Кольцо
slot-amulet = Амулет
slot-trinket = Талисман

compare-against = Надето: { $item }
compare-empty = Ничего не надето
compare-now = Сейчас
compare-then = Станет

equip = Надеть
unequip = Снять
drink = Выпить
discard = Выбросить…
discard-all = Выбросить { $count } шт. навсегда
collect = Забрать
waiting =
    { $count ->
        [one] { $count } предмет ждёт места
        [few] { $count } предмета ждут места
        [many] { $count } предметов ждут места
       *[other] { $count } предмета ждут места
    }

gift-title = { $name } получит подарок
gift-hint = Подари шарики или выбери что-нибудь из сумки.
gift-marbles = Подарить шарики
gift-item = Подарить
gift-company = Другие герои здесь

news-equipped = Надето: { $things }
news-unequipped = Снято: { $things }
news-healed = Здоровье +{ $health }
news-discarded = Выброшено: { $things }
news-collected = Получено: { $things }
news-gave = { $name } получает подарок: { $things }
news-received = { $name } шлёт тебе подарок: { $things }

unknown-item = Такого предмета нет.
not-enough-marbles =
    Это стоит { $needs ->
        [one] { $needs } шарик
        [few] { $needs } шарика
        [many] { $needs } шариков
       *[other] { $needs } шарика
    }, а у тебя { $has }.
not-enough-goods = { $item }: нужно { $needs }, а у тебя { $has }.
bag-full = Сумка полна. Сначала продай что-нибудь, пусти в дело или выброси.
kit-full = В футляре для зелий не хватает места.
box-full = В сундуке не хватает места.
not-gear = Это нельзя надеть.
wrong-slot = Сюда это не надеть.
slot-empty = Здесь ничего не надето.
nothing-waiting = Забирать нечего.
not-a-potion = Это нельзя выпить.
potion-for-duels = Это зелье действует только в поединке.
full-health = У тебя и так полное здоровье.
gift-to-self = Нельзя сделать подарок себе же.
hero-not-here = Этого героя нет на твоей клетке.
taker-full = У другого героя не хватает места.

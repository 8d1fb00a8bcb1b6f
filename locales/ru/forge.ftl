### The forge, in Russian (model-written).

forge = Кузница
forge-about = Сферы — в огонь, из огня — снаряжение.
forge-go = Отнести в кузницу
forge-annexes = Бесплатно для всех
item-orb = Сфера
item-orb-about = Сферы выпадают из побеждённых монстров. В кузнице любого города из них куют снаряжение.
pouch = Мешочек
orbs =
    { $count ->
        [one] сфера
        [few] сферы
        [many] сфер
       *[other] сферы
    }
orb-count =
    { $count ->
        [one] { $count } сфера
        [few] { $count } сферы
        [many] { $count } сфер
       *[other] { $count } сферы
    }
item-not-bought = В лавках это не покупают
forge-order = Твой заказ
forge-by-orbs = На удачу
forge-by-orbs-about =
    Потрать сколько хочешь и получи лучший из { $candidates ->
        [one] { $candidates } варианта
        [few] { $candidates } вариантов
        [many] { $candidates } вариантов
       *[other] { $candidates } варианта
    }. От лишних сфер шансы никогда не падают.
forge-by-grade = Купить ранг
forge-by-grade-about = Заплати цену ранга и получи именно его. Комплект — это все семь ячеек, а одна вещь получает долю очков своей ячейки.
forge-set-points = Очков в комплекте: { $points }
forge-spend = Сколько сфер вложить
forge-overspend = Шансы перестают расти, когда число сфер доходит до { $price }. За столько же можно сразу купить ранг S.
forge-odds = Шансы на каждый ранг
forge-one-in = 1 из { $count }
forge-slot = Ячейка
forge-form = Вид
forge-any = Неважно
forge-form-serves = Куда идут очки: { $shares }
forge-strike = Ковать
forge-waiting = Наковальня горяча. Здесь появится то, что ты выкуешь.
forge-candidates = Лучшее из
forge-worn = Эта вещь на тебе.
forge-gone = Этой вещи больше нет в сумке.
salvage = Разбор вещей
salvage-about = За вещь вернётся { $percent }% от цены её ранга. Это нельзя отменить.
salvage-nothing = Лишнего снаряжения у тебя нет.
salvage-marked = Разобрать выбранное
salvage-dust = Остаток в счёт следующей сферы: { $orbs }
news-salvaged-dust = Разобрано: { $things }. Это зачтётся в следующую сферу.
news-salvaged = Разобрано: { $things }. Получено: { $orbs }.
goal-forge = Вещей выковано
goal-forge-of = Выковать вещь ранга { $what }
goal-salvage = Вещей разобрано
quest-first-sparks = Первые искры
quest-first-sparks-about = Из монстров выпадают сферы. Потрать одну в городской кузнице и разбери ненужную вещь.
achievement-masterwork = Шедевр

grade-or-orbs = Выбери что-то одно: ранг или число сфер.
too-many-orbs =
    В одну вещь можно вложить не больше { $max ->
        [one] { $max } сферы
        [few] { $max } сфер
        [many] { $max } сфер
       *[other] { $max } сферы
    }.
no-such-form = Вещь такого вида не подходит для этой ячейки.
not-salvageable = Разобрать можно только снаряжение.
not-bought = В лавках это не покупают: { $item }.

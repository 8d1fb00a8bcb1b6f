### The skills that rise with work, in the kingdom and at the frontier, in Russian (model-written).

training = Навыки
training-about = Растут в деле, с уровня 1 до { $top }.
discipline-mining = Горное дело
discipline-mining-about = Опыт даёт каждая попытка, даже пустая, а также работа на Рубеже.
discipline-farming = Земледелие
discipline-farming-about = Опыт дают стройка, посадка и сбор урожая, а также работа на Рубеже.
discipline-gambling = Азарт
discipline-gambling-about = Повышает предел ставки, но не шансы.
discipline-woodcutting = Рубка леса
discipline-woodcutting-about = Лес на тёс и для любого огня.
discipline-hunting = Звероловство
discipline-hunting-about = Шкуры — кожевнику, мясо — в котёл.
discipline-fishing = Рыбалка
discipline-fishing-about = Самый быстрый способ накормить город.
discipline-smithing = Кузнечное дело
discipline-smithing-about = Слитки, крепёж, латы и любой инструмент.
discipline-jewelcrafting = Ювелирное дело
discipline-jewelcrafting-about = Самоцвет из скалы — да в оправу.
discipline-construction = Строительство
discipline-construction-about = Плотницкое дело, кладка и труд на стройке.
discipline-cooking = Кулинария
discipline-cooking-about = Жареная рыба накормит втрое больше народу.
discipline-leatherworking = Кожевенное дело
discipline-leatherworking-about = Кожа, клей и луки.
discipline-tailoring = Шитьё
discipline-tailoring-about = Ткани, канаты, мантии и мешки.
discipline-herblore = Травничество
discipline-herblore-about = Зелья, что ускоряют работу или берегут материалы.
discipline-firekeeping = Истопное дело
discipline-firekeeping-about = Огонь, который ты поддерживаешь, бережёт топливо всем.
discipline-combat = Бой
discipline-combat-about = Опыт дают групповые бои и учения. Каждый уровень прибавляет здоровья и мощи.
discipline-prayer = Молитва
discipline-prayer-about = Опыт дают погребение костей и сами молитвы.
discipline-reconnaissance = Разведка
discipline-reconnaissance-about = Помогает узнать, когда ждать набега, насколько силён враг и где его лагерь.
training-at-frontier = Работать на Рубеже
training-to-next = { $xp } ед. опыта до уровня { $level }
training-xp = { $discipline }: +{ $xp } ед. опыта
news-trained = { $discipline }: уровень { $level }!

training-next = Дальше, на уровне { $level }: { $perk }
training-complete = Все награды за уровни получены.
training-quicker = С каждым уровнем от этой работы больше пользы.
perk-area = Новая местность: { $area }
perk-prayer = Новая молитва: { $prayer }
perk-tier = Работы ступени { $tier } на Рубеже
perk-gear-tier = Снаряжение Рубежа ступени { $tier }
perk-shaft = Новый забой: { $shaft }
perk-extra-digs =
    +{ $count ->
        [one] { $count } попытка
        [few] { $count } попытки
        [many] { $count } попыток
       *[other] { $count } попытки
    } в день у каждого входа
perk-green-thumb =
    +{ $count ->
        [one] { $count } пункт
        [few] { $count } пункта
        [many] { $count } пунктов
       *[other] { $count } пункта
    } к шансу, что семя приживётся
perk-stake-limit =
    Ставки до { $count ->
        [one] { $count } шарика
        [few] { $count } шариков
        [many] { $count } шариков
       *[other] { $count } шарика
    }

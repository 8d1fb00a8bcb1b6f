### Party fights at the frontier, in Russian (model-written).

quarter-fight = Бои
war-tabs = С кем и как сражаться
war-tab-expeditions = Походы
war-tab-frontier = Рубеж
war-tab-prayer = Молитвы
war-tab-past = История
troubles-about = Сила этих врагов зависит от худшего оружия в группе. Победа идёт в зачёт борьбы с мелкой угрозой. Действий за победу: { $goes }.
city-fight-it = Или дать бой
task-fight = Бой: { $enemy }
task-bury = Погребение: { $item }
task-offer = Подношение: { $item }
job-win-percent = Побед: { $percent }%
job-wins-an-hour =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    } в час
job-points-an-hour = Очков молитвы в час: { $count }
job-devotion-an-hour = Благодати в час: { $count }
job-batch = За одно действие: { $count } шт.
report-fights = Побед в боях: { $wins }. Нокаутов: { $knockouts }.
roster-in-dungeon = В подземелье
job-after-dungeon = Этот бой подождёт, пока ты не выйдешь из подземелья.

damage-slashing = Рубящий урон
damage-blunt = Дробящий урон
damage-piercing = Колющий урон
damage-magic = Магический урон
enemy-weak = Слабость: { $kind }, +{ $percent }%
enemy-resists = Стойкость: { $kind }, −{ $percent }%
enemy-fight = В бой
enemy-figures = Здоровье { $health } · урон { $damage } раз в { $seconds } с
enemy-estimate =
    { $count ->
        [0] Расчёт для автобоя в одиночку.
        [one] Расчёт для автобоя с { $count } наёмником.
        [few] Расчёт для автобоя с { $count } наёмниками.
        [many] Расчёт для автобоя с { $count } наёмниками.
       *[other] Расчёт для автобоя с { $count } наёмника.
    }
enemy-drops = С каждого может выпасть
onslaught-on-all = урон { $damage } по всем
onslaught-every = раз в { $seconds } с
onslaught-interrupt = Прерви!
onslaught-brace = В стойку!

fighter-own = Твой боец
fighter-lent = Казённое оружие
fighter-swing = { $kind }, раз в { $seconds } с · точность { $hit }% · крит { $critical }%
fighter-armour = Броня
fighter-ward = Маг. защита
fighter-gear-note = Здесь действует только снаряжение с Рубежа, и только надетое. Умения зависят от оружия.
fighter-food = Еда: чем она лучше, тем короче отдых
fighter-remedy = Эликсир здоровья: раз за бой, при здоровье ниже { $percent }%
fighter-nothing = Нет
reach-enemy = На одного врага
reach-enemies = На всех врагов
reach-own = На себя
reach-ally = На одного союзника
reach-party = На всю группу
reach-retinue = На себя и наёмников
knack-damage = урон { $damage }
knack-heals = лечит на { $health }
knack-absorbs = поглощает { $damage } ед. урона
knack-interrupts = прерывает заклинание
knack-taunts = отвлекает их на тебя
knack-arrows = стрел: { $count }
knack-cooldown = раз в { $seconds } с
knack-needs-shield = Нужен щит
sway-stunned = Оглушение
sway-stunned-about = оглушает на { $seconds } с
sway-slowed = Замедление
sway-slowed-about = замах дольше на { $measure }% в течение { $seconds } с
sway-bleeding = Кровопотеря
sway-bleeding-about = ещё { $measure } ед. урона раз в { $pulse } с в течение { $seconds } с
sway-marked = Метка
sway-marked-about = урон по цели +{ $measure }% на { $seconds } с
sway-seamed = Трещина
sway-seamed-about = лишает стойкости на { $seconds } с
sway-barricaded = Баррикада
sway-barricaded-about = −{ $measure }% получаемого урона на { $seconds } с
sway-walled = Стена щитов
sway-walled-about = −{ $measure }% получаемого урона на { $seconds } с
sway-braced = В стойке
sway-braced-about = −{ $measure }% получаемого урона на { $seconds } с, но бить нельзя
sway-mending = Сытость
sway-mending-about = лечит на { $measure }% раз в { $pulse } с в течение { $seconds } с
sway-frenzied = Неудержимость
sway-frenzied-about = урон +{ $measure }% на { $seconds } с
party-bonus-power = Урон +{ $percent }%
party-bonus-haste = Скорость атаки +{ $percent }%
party-bonus-accuracy = Точность +{ $percent }%
party-bonus-critical = Шанс крита +{ $percent }%
party-bonus-health = Здоровье +{ $percent }%
party-bonus-armour = Броня +{ $percent }%
party-bonus-ward = Маг. защита +{ $percent }%
party-bonus-regeneration = Восстанавливает { $percent }% здоровья за 20 с

prayer-points = Очки молитвы: { $points }
prayers-about = Выбери не больше { $most }. Каждая читается в каждом бою, пока хватает очков. Чтобы пополнить их, хорони кости.
prayer-cost = Очков за бой: { $points }
prayer-bones = Кости из твоего банка
prayer-bury = Похоронить
prayer-offer = Возложить на алтарь

parties-out = Группы в походе
parties-none = Сейчас никто не сражается. Выбери врага, и другие смогут присоединиться.
party-tag-in = Присоединиться
party-needs-help = Нужен второй боец.
party-closed = Набор закрыт.
party-leave = Уйти
party-hire = Наёмники из горожан, каждому { $percent }% добычи
party-hirelings =
    { $count ->
        [one] { $count } наёмник
        [few] { $count } наёмника
        [many] { $count } наёмников
       *[other] { $count } наёмника
    }
hireling-slashing = Наёмный страж
hireling-blunt = Наёмный силач
hireling-piercing = Наёмный лучник
hireling-magic = Наёмный лекарь
party-waits-for-more = Нужны хотя бы двое. Дождись друга или найми горожан.
party-waits-to-begin = Друзья могут присоединиться, пока ты не начнёшь.
party-waits-for = Ждём тех, кто отвлёкся: { $names }
party-next-in = Следующий бой через { $seconds } с
party-in-next = Ты вступишь в следующий бой.

party-fight = Бой
party-enemies = Враги
party-allies = Твоя группа
party-abilities = Твои умения
party-log = Ход боя
party-auto = Авто
party-you = Ты
party-by-hand = Применять вручную: { $ability }
party-after = → { $name }
party-absorbs = Барьер { $damage }
party-gone-away = Вне группы
party-enraged-sign = В ярости
party-enrages-in = Ярость через { $time }
party-float-missed = Промах
party-float-blocked = Блок
party-float-interrupted = Прервано
party-elite = { $name } (элита)
party-one-of = { $name } { $number }
party-hit = { $name } бьёт, и { $target } получает { $damage } ед. урона.
party-hit-with = { $name } применяет умение «{ $ability }», и { $target } получает { $damage } ед. урона.
party-critical = Крит! { $hit }
party-missed = { $name } бьёт мимо, и { $target } не получает урона.
party-began = { $name } готовит умение «{ $ability }».
party-interrupted = { $name } прерывает умение «{ $ability }».
party-bled = { $name } истекает кровью и получает { $damage } ед. урона.
party-drank = { $name } пьёт эликсир и восстанавливает { $health } ед. здоровья.
party-enraged = { $name } впадает в ярость.
party-reinforced = К врагам приходит подмога: +{ $count }.
party-left = { $name } выходит из боя.
party-won = Победа.
party-fallen = Группа пала.
party-timed-out = Группа отступает.
fights-none = У тебя пока нет завершённых групповых боёв. Здесь можно будет пересмотреть любой, даже прошедший без тебя.
fight-knocked-out = Тебя отправили в нокаут.
fight-by-hand = Сыграно вручную.
fight-between = Между { $from } и { $until }

dungeon-terms = Бойцов: от 2 до { $most } · Навык «Бой»: { $level } · Схваток: { $pulls }
dungeon-pay = За зачистку
dungeon-enter = Войти
dungeon-begin = Начать спуск
dungeon-leave-question = Покинуть подземелье? Вернуться в этот поход будет нельзя.
dungeon-pull = Схватка { $pull } из { $pulls }
dungeon-pull-of = { $dungeon }, схватка { $pull }
dungeon-wipes = Поражений: { $wipes } из { $most }
dungeon-cleared = Подземелье зачищено!
dungeon-lost = Спуск окончен: слишком много поражений.

job-knocked-out = Нокаутов подряд: { $count }. Выбери врага послабее, найди снаряжение получше или собери группу.
hero-in-dungeon = Сначала твой герой должен покинуть подземелье.
press-late = Слишком поздно.
ally-down = Для тебя этот бой окончен.
ability-not-learned = В этом бою у тебя нет такого умения.
ability-cooling = Это умение ещё не готово.
no-arrows = Для этого нужны стрелы в твоём банке: { $needs }.
no-such-target = Там никого нет.
party-gone = Этот бой окончен, и группа разошлась.
party-full = Мест в группе всего { $max }.
run-begun = Спуск уже начался, присоединиться нельзя.
already-in-party = Ты уже в этой группе.
no-party = Ты не в группе.
account-in-dungeon = Один из твоих героев сейчас в подземелье.
no-run = Группа не ждёт спуска в подземелье.
party-too-small = Нужны хотя бы двое. Дождись друга или найми горожан.
unknown-dungeon = Такого подземелья нет.
too-many-presses = Лимит команд на этот бой исчерпан.
not-food = Это несъедобно.
not-a-health-potion = Это не эликсир здоровья с Рубежа.
unknown-ability = Такого умения нет.
unknown-prayer = Такой молитвы нет.
too-many-prayers = Молитв может быть не больше { $max } сразу.

### Conquest: the war table, the world maker, lobbies, and the names of things, in Russian (model-written).

conquest = Завоевание
war-table = Штаб
hall-solo = В одиночку против ботов
hall-solo-about = Аккаунт не нужен, а когда игра открыта, не нужна и сеть.
hall-friends = С друзьями
hall-friends-about = От двух до восьми мест, ход в минуту или ход в неделю. Победители получают титул.
hall-host = Создать партию: { $name }
listing-yours = Раунд { $round }: твой ход
listing-waiting = Раунд { $round }: ожидание
listing-players = { $players } · мест: { $seats }
title-times = { $title } ×{ $times }
title-conqueror = Завоеватель
title-kingbreaker = Сокрушитель тронов
title-ventlord = Владыка гейзеров
title-regent = Регент

solo-continue = Продолжить
solo-guided = Учебная партия
solo-guided-sure = Нажми снова: заменить сохранение
solo-new = Новый мир
save-import = Загрузить сохранение
save-export = Выгрузить сохранение
save-one = Браузер хранит только одну партию. Выгрузи её, если не хочешь потерять, начав новую.
save-replaced = Это заменит твою сохранённую партию.
save-refused = { $why } Ничего не заменено.
save-none = В этом браузере нет сохранённой партии.
save-elsewhere = Партия продолжилась в другой вкладке. Вот её текущее состояние.
save-unstored = Браузер не сохранил партию. Выгрузи её, прежде чем закрыть страницу.
offline-kept = По этому адресу партия открывается и без сети.
offline-not-kept = Играть дальше можно без сети. Но чтобы снова открыть страницу, она понадобится.

maker = Создание мира
maker-size = Размер (клетки)
maker-climate = Климат
maker-seats = Места
maker-sea = Море: { $percent }%
maker-another = Другой мир
maker-faction = Фракция
maker-bots = Боты
maker-secret = Партия пройдёт в другом мире с теми же настройками: его ещё никто не видел.
maker-open = Открыть лобби
world-with-tiles = { $size } ({ $tiles })
world-small = Малый
world-medium = Средний
world-large = Большой
world-huge = Огромный
climate-cold = Холодный
climate-temperate = Умеренный
climate-dry = Сухой
climate-lush = Влажный
wits-gentle = Мягкий бот
wits-keen = Хитрый бот
wits-random = Бестолковый бот

joining-sign-in = Тебя пригласили на партию в «Завоевание». Войди или создай аккаунт, чтобы занять место.
joining-about = Тебя пригласили на партию в «Завоевание». Кто займёт место?
joining-as = Играть как { $name }
match-sign-in = Чтобы открыть эту партию, войди в аккаунт или перейди по ссылке на своё место.
match-lobby = Лобби
match-chat = Чат
chat-team = Только моей команде
chat-team-mark = (команде)
lobby-seats = Места
lobby-world = Мир: { $size } · Климат: { $climate } · Море: { $sea }%
lobby-invite = Любой, у кого есть эта ссылка, может занять свободное место:
lobby-begin = Начать партию
lobby-wait = Партию начинает её создатель.
lobby-leave = Покинуть лобби
lobby-team = Команда
lobby-sitter = Кто играет
team-number = Команда { $number }
seat-open = Свободное место
seat-for-a-friend = Друг
seat-you = ты
seat-is-out = вне игры
seat-away = отсутствует
seat-score = очки: { $score }
seat-of-faction = { $faction } { $number }
seat-link = Ссылка для другого устройства
seat-link-about = Ссылка открывает только это место и больше ничего в твоём аккаунте. Никому её не давай. Новая ссылка отменяет старую.
vote = Твой голос
vote-deadline = Время на ход
vote-limit = Лимит раундов
vote-goal = Цель
vote-how = Каждое число определяет средний по порядку голос, а цель выбирают большинством.
vote-deadline-rule = Время на ход: { $time }.
goal-conquest = Завоевание
goal-capitals = Столицы
goal-vents = Гейзеры
goal-conquest-rule = Кто остался без поселений, выбывает.
goal-capitals-rule = Кто потерял столицу, выбывает.
goal-vents-rule = Победи завоеванием или держи экстракторы на { $vents } из 12 гейзеров в конце раунда.
goal-limit-rule = После раунда { $turns } побеждает тот, у кого больше очков.
span-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
span-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
span-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }

faction-marines = Морпехи
faction-marines-about = Морпехи стреляют издалека, с ними медики и тяжёлые орудия.
faction-swarmers = Роевики
faction-swarmers-about = Роевики многочисленны, быстры и лечатся даже на марше.
faction-vanguards = Авангард
faction-vanguards-about = Бойцов Авангарда мало, но они сильны, а их щиты восстанавливаются.
the-wild = дикари
unit-engineer = Инженер
unit-tug = Буксир
unit-marine = Морпех
unit-medic = Медик
unit-gunship = Штурмовик
unit-siege-tank = Осадный танк
unit-dreadnought = Дредноут
unit-drone = Трутень
unit-paddler = Плавунец
unit-swarmer = Роевик
unit-drifter = Медуза
unit-spitter = Плевун
unit-weaver = Ткач
unit-brood-titan = Титан выводка
unit-artificer = Мастер
unit-skiff = Ялик
unit-vanguard = Авангардец
unit-seer = Провидец
unit-lancer = Улан
unit-colossus = Колосс
structure-settlement = Поселение
structure-farm = Ферма
structure-mine = Шахта
structure-harvester = Экстрактор
structure-platform = Платформа
structure-barracks = Казарма
structure-depot = Склад
structure-pylon = Пилон
structure-camp = Лагерь
research-tier-2 = Ступень 2
research-tier-3 = Ступень 3
research-stim-packs = Стимуляторы
research-adrenal-glands = Адреналиновые железы
research-phase-drives = Фазовые двигатели
research-plating = Броня
research-weapons = Оружие
research-siege-craft = Осадное дело
unit-ability-stim = Стимулятор
unit-ability-field-aid = Первая помощь
unit-ability-barrage = Залп
unit-ability-frenzy = Бешенство
unit-ability-web = Паутина
unit-ability-hatch = Выводок
unit-ability-blink = Скачок
unit-ability-storm = Буря
unit-ability-restore = Восстановление
perk-strike = Удар
perk-vigour = Живучесть
perk-swift = Скорость

biome-sea = Море
biome-snow = Снега
biome-tundra = Тундра
biome-grassland = Луга
biome-steppe = Степь
biome-desert = Пустыня
biome-jungle = Джунгли
terrain-unexplored = Не разведано
terrain-hills = холмы
terrain-mountains = горы
terrain-forest = лес
terrain-river = река
terrain-rich = залежи кристаллов
terrain-vent = кристальный гейзер

too-many-matches = Незавершённых партий у тебя может быть не больше { $max }.
invitation-unknown = Приглашение неверное, или партия уже началась.
already-seated = В этой партии уже играет другой твой герой.
match-seats = Мест в мире такого размера: от 2 до { $max }.
match-figure = Это число должно быть от { $min } до { $max }.
match-begun = Партия уже началась.
match-not-begun = Партия ещё не началась.
match-running = Запись появится, когда партия закончится.
match-full = Все места заняты.
no-such-faction = Такой фракции нет.
no-such-seat = В партии нет такого места или команды.
not-the-host = Это может только создатель партии.
seat-taken = Это место занял другой игрок.
seats-open = На каждом месте должен быть игрок или бот.
one-team = Для партии нужны две команды.
changes-gone = Многое изменилось. Партия загружается заново.
not-a-save = Этот файл — запись, но не сохранение одиночной партии.
replay-turn = Ход { $turn } расходится с записью.
replay-order = Приказ { $order } не сходится: его нельзя было отдать.

### Skills, statuses and monsters, in Russian (model-written).

skill-always-ready = Всегда наготове
skill-cooldown =
    После применения отдыхает { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }
skill-resting =
    Отдых: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }

chip-damage = Урон
chip-heal = Лечение
chip-recoil = Отдача
chip-armour = Броня
chip-cleanse = Очищение
chip-flee = Шанс побега
chip-buff = { $stat }+

clause-blow =
    Наносит { $element ->
        [fire] урон огнём
        [frost] урон морозом
        [nature] урон силами природы
        [shadow] урон тьмой
       *[physical] физический урон
    } в размере { $share }% твоей { $stat ->
        [damage] Силы
       *[spell] Магии
    }.
clause-heal = Лечит тебя на { $share }% твоей Магии.
clause-mend = Восстанавливает { $percent }% твоего полного здоровья.
clause-boost =
    { $stat } +{ $percent }% на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
clause-recoil = Отнимает { $share }% твоего полного здоровья и может тебя убить.
clause-guard = Даёт броню от следующих ударов в размере { $share }% твоей Защиты. В конце каждого раунда броня убывает на { $decay }%.
clause-cleanse = Снимает с тебя вредные эффекты.
clause-flee = Завершает поединок, если удастся сбежать: шанс от { $min }% до { $max }%, смотря по Ловкости. При неудаче раунд потрачен зря.
clause-burn =
    Поджигает врага на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }: урон за раунд — { $share }% твоей Магии.
clause-poison =
    Отравляет врага на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }: урон за раунд — { $share }% твоей Силы. Броня поглощает не больше { $soak }% этого урона.
clause-bleed =
    Враг истекает кровью { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }: урон за раунд — { $share }% твоей Силы. Броня поглощает не больше { $soak }% этого урона.
clause-curse =
    Проклинает врага на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }: урон за раунд — { $share }% твоей Магии, а его лечение падает до { $healing }%.
clause-regen =
    Лечит тебя { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }, на { $share }% твоей Магии за раунд.
clause-chill =
    Враг теряет { $percent }% Ловкости на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
clause-sunder =
    Враг теряет { $percent }% Защиты на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
clause-vulnerable =
    Враг { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    } получает на { $percent }% больше урона от ударов.
clause-weaken =
    Удары врага { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    } наносят на { $percent }% меньше урона.
clause-thorns =
    Враг { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    } получает { $percent }% урона, который наносят тебе его удары.
clause-buff =
    { $stat } +{ $points } на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.

status-burn = Горение
status-burn-now = Получает { $amount } ед. урона огнём за раунд.
status-poison = Яд
status-poison-now = Получает { $amount } ед. урона силами природы за раунд, отчасти сквозь броню.
status-bleed = Кровопотеря
status-bleed-now = Получает { $amount } ед. физического урона за раунд, отчасти сквозь броню.
status-curse = Проклятие
status-curse-now = Получает { $amount } ед. урона тьмой за раунд и хуже лечится.
status-regen = Регенерация
status-regen-now = Восстанавливает { $amount } ед. здоровья за раунд.
status-chill = Озноб
status-chill-now = Ловкость ниже на { $amount }%.
status-sunder = Брешь
status-sunder-now = Защита ниже на { $amount }%.
status-vulnerable = Уязвимость
status-vulnerable-now = Получает на { $amount }% больше урона от ударов.
status-weaken = Немощь
status-weaken-now = Наносит ударами на { $amount }% меньше урона.
status-thorns = Шипы
status-thorns-now = Возвращает { $amount }% урона от ударов.
status-buff = Усиление
status-buff-now = Повышено на { $amount }.
status-rounds =
    Ещё { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.

monster-bunny = Зайчик
monster-mudcrab = Грязевой краб
monster-wolf = Волк
monster-goblin = Гоблин
monster-skeleton = Скелет
monster-bog-hag = Болотная карга
monster-chirreaja = Чирреаха
monster-giant = Великан
monster-dune-scorpion = Скорпион дюн
monster-overlord = Владыка
monster-frostfang = Ледяной Клык
monster-barrow-king = Король курганов
monster-elder-treant = Вековой древень
monster-thunder-roc = Громовая птица Рух
monster-basilisk = Василиск
monster-tomb-warden = Страж гробницы
monster-sand-wyrm = Песчаный змей
monster-elite = Элита

skill-heavy-blow = Тяжёлый удар
skill-absolve = Отпущение
skill-flee = Побег

skill-slash = Рубящий удар
skill-rend = Рассечение
skill-shield-breaker = Щитолом
skill-shield-wall = Стена щитов

skill-smite = Кара
skill-judgement = Правосудие
skill-rebuke = Укор
skill-cleansing-light = Очищающий свет

skill-sacred-flame = Священное пламя
skill-requiem = Реквием
skill-censure = Анафема
skill-purify = Омовение

skill-frostbolt = Ледяная стрела
skill-fireball = Огненный шар
skill-frost-nova = Кольцо льда
skill-ice-barrier = Ледяной барьер

skill-stab = Укол
skill-ambush = Засада
skill-expose = Слабое место
skill-smoke-bomb = Дымовая бомба

skill-quick-shot = Быстрый выстрел
skill-venom-arrow = Ядовитая стрела
skill-frost-trap = Ледяной капкан
skill-camouflage = Маскировка

skill-sharp-note = Резкая нота
skill-winter-ballad = Зимняя баллада
skill-dirge = Скорбная песнь
skill-refrain = Припев

skill-vine-lash = Хлёсткая лоза
skill-swarm = Рой
skill-entangle = Путы
skill-barkskin = Дубовая кожа

skill-shadow-bolt = Стрела тьмы
skill-soul-fire = Огонь души
skill-hex = Порча
skill-dark-pact = Тёмный договор

skill-nibble = Кусь
skill-thump = Удар лапой

skill-pinch = Щипок
skill-shell-up = В панцирь

skill-bite = Укус
skill-savage = Растерзание
skill-howl = Вой

skill-shiv = Заточка
skill-firepot = Горшок с огнём
skill-dirty-trick = Грязный трюк

skill-bone-slash = Костяной удар
skill-grave-chill = Могильный холод
skill-reassemble = Сбор костей

skill-mire-bolt = Сгусток трясины
skill-evil-eye = Сглаз
skill-leech = Пиявка

skill-maul = Удар когтями
skill-screech = Визг
skill-bristle = Щетина дыбом

skill-club-sweep = Взмах дубины
skill-stomp = Топот
skill-brace = Крепкая стойка

skill-pincer = Клешня
skill-sting = Жало
skill-burrow = Уход в песок

skill-sand-blade = Песчаный клинок
skill-sandstorm = Песчаная буря
skill-scorch = Палящий зной
skill-sands-of-time = Пески времени

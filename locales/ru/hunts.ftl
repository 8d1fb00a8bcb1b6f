### Hunts, in Russian (model-written).

hunts = Охота
hunts-about = Два охотника против босса, но на поле они выходят по очереди.
hunt-lairs = Логова
hunt-enter = К логову
hunt-party = Охотники
hunt-companion = Напарник
hunt-hire = Наёмник: { $class }
hunt-begin = Начать охоту
hunt-practise = Тренировка
hunt-no-risk = Оба выходят с полным здоровьем, а при поражении ничего не теряют. Наёмник платы не берёт.
hunt-immune-to = Иммунитет:
hunt-bounties-left = Сегодня здесь осталось наград за победу: { $left } из { $all }
hunt-board = Лучшее время
hunt-board-empty = Здесь ещё никто не побеждал.
hunt-board-with = { $build } · Напарник: { $companion }
hunt-history = Твои выходы на охоту
hunt-history-empty = Этот герой ещё не охотился.
origin-lair = Трофей: { $boss }
goal-hunt = Побед на охоте
goal-hunt-of = Победить на охоте: { $what }
achievement-fire-tamer = Укротитель огня
achievement-master-of-the-hunt = Главный ловчий

lair-salamander = Пепельная лощина
lair-salamander-about = Трава обрывается у кольца пепла, а камни тёплые даже в полночь.
lair-rimehorn = Круг инея
lair-rimehorn-about = Эти руины не знали оттепели с тех пор, как в них что-то залегло.
lair-brood-queen = Шёлковые своды
lair-brood-queen-about = Каждая арка затянута шёлком, и шёлк шевелится.
creature-salamander = Пылающая саламандра
creature-salamander-about = Огонь ей не страшен, зато мороз и молния всякий раз вступают в реакцию с её пламенем. Когда оно ненадолго погаснет, наложи мороз и следом ударь молнией.
creature-rimehorn = Инеерог
creature-rimehorn-about = Ледяная шкура гасит почти весь урон, пока её не расколет молния. Когда налетает буран, спастись можно только у самых его ног.
creature-brood-queen = Королева выводка
creature-brood-queen-about = Выводок защищает её, пока жив хоть один паучок. Подожги паучков, затем переключись на молнию — и взрывы сметут их всех.
creature-broodling = Паучок
creature-broodling-about = Мелкий, шустрый и никогда не ходит один.
item-ember-scale = Тлеющая чешуя
item-rime-horn = Заиндевелый рог
item-queen-silk = Шёлк королевы
item-ember-charm = Тлеющий оберег
item-frost-horn = Морозный горн
item-queen-mantle = Мантия королевы

hunt-start = Начать
hunt-paused = Пауза.
hunt-resume = Продолжить
hunt-leave = Сдаться
hunt-leave-question = Прекратить эту охоту?
hunt-pauses-left = Осталось пауз для рекорда: { $count }
hunt-unranked = Награда за эту охоту ещё возможна, но её время уже не попадёт в таблицу рекордов.
hunt-connecting = Подключение…
hunt-awaited = Охота ещё идёт в другом месте. Ждём паузы…
hunt-keys = W A S D или стрелки — движение. Клавиши 1–4 — умения, Tab — смена охотника, Esc — пауза.
hunt-advice = Уходи из красных зон, пока они не заполнились. Умения нацелены на ближайшего врага и повторяются, пока ты держишь кнопку. Восстанавливаются они и в резерве. Кнопка показывает урон с учётом защиты врага.
hunt-reactions = Реакции
hunt-swap = Смена
hunt-lasting = { $what } { $seconds } с
hunt-no-aura = Нет ауры
hunt-window-in = Аура погаснет через { $seconds } с
hunt-window-open = Ляжет любая стихия: { $seconds } с
hunt-warded = Под защитой выводка: −{ $percent }%
hunt-card-active = На поле
hunt-card-reserve = В резерве
hunt-card-fallen = Вне строя
hunt-key-ready = Готово
hunt-key-far = Далеко
hunt-key-tired = Нет сил
hunt-float-immune = Иммун.
element-lightning = Молния
affliction-stunned = Оглушение
affliction-guarded = Прикрытие
affliction-shattered = Раскол
reaction-quench = Гашение
reaction-melt = Таяние
reaction-shatter = Раскол
reaction-explosion = Взрыв
reaction-multiplies = урон ×{ $times }
reaction-cuts = Защита −{ $percent }% на { $seconds } с
reaction-blasts =
    ещё { $percent }% урона всем в радиусе { $paces ->
        [one] { $paces } шага
        [few] { $paces } шагов
        [many] { $paces } шагов
       *[other] { $paces } шага
    }

ability-damage = Урон { $damage }
ability-range = Дальность { $paces }
ability-area = Радиус { $paces }
ability-leap = Прыжок к цели
ability-stun = Оглушает на { $seconds } с
ability-heal = Лечит на { $percent }%
ability-guard = −{ $percent }% получаемого урона и защита от оглушения на { $seconds } с
ability-dash = Рывок { $paces }
ability-stamina = Энергия { $stamina }
ability-cooldown = Раз в { $seconds } с

hunt-won = Охота удалась.
hunt-fallen = Оба охотника пали.
hunt-timed-out = Время вышло.
hunt-left = Охотники отступили.
hunt-again = Ещё попытка
hunt-watch = Смотреть запись
hunt-to-lair = Вернуться к логову
hunt-trophy-waits = Сумка полна. Трофей подождёт, пока ты его не заберёшь.
hunt-unpaid = Сегодня наград в этом логове больше не будет. Время всё равно идёт в зачёт.

hunt-cast = { $name } применяет умение «{ $ability }».
hunt-hit = { $ability }: { $target } получает { $damage } ед. урона.
hunt-critical = Крит! { $ability }: { $target } получает { $damage } ед. урона.
hunt-reacted = { $hit } { $reaction }!
hunt-blasted = Взрыв: { $target } получает { $damage } ед. урона.
hunt-immune = { $name } не получает урона: иммунитет.
hunt-healed = { $name } восстанавливает { $health } ед. здоровья.
hunt-stunned = { $name } получает оглушение.
hunt-swapped = { $name } выходит на поле.
hunt-window-opened = { $name } теряет ауру.
hunt-window-closed = { $name } восстанавливает ауру.
hunt-hatched =
    { $count ->
        [one] Вылупляется { $count } паучок.
        [few] Вылупляются { $count } паучка.
        [many] Вылупляются { $count } паучков.
       *[other] Вылупляется { $count } паучка.
    }

hero-in-hunt = Сначала твой герой должен закончить охоту.
no-boss-here = Охота начинается у логова босса.
unknown-lair = Такого логова нет.
unknown-companion = Напарником может быть только наёмник или другой твой герой.
hunt-over = Охота окончена.
hunt-command-unknown = Такой команды нет.
hunt-flood = Слишком много команд сразу.
hunter-fallen = Этот охотник пал.
hunter-in-reserve = Этот охотник в резерве.
hunter-stunned = Оглушение!
hunter-busy = Предыдущее умение ещё не завершено.
hunt-cooldown = Это умение ещё восстанавливается.
hunter-tired = Это умение требует { $stamina } ед. энергии.
hunt-out-of-range = Слишком далеко.
hunt-swap-wait = Снова меняться ещё рано.
hunt-too-late = Эта команда пришла слишком поздно.
hunt-too-early = Эта команда пришла слишком рано.
stale-tick = Охота тем временем ушла вперёд.
hunt-live = Эта охота идёт в другом окне.
hunt-not-finished = Запись появится, когда охота закончится.
not-a-socket = Этот адрес принимает только соединения WebSocket.
hunt-message-unreadable = Сервер не смог прочитать сообщение.
hunt-silent = Сервер давно не получал сообщений, поэтому охота на паузе.
hunt-socket-flood = Отправлено слишком много сообщений, поэтому охота на паузе.
hunt-connection-lost = Соединение потеряно. Охота на паузе и дождётся тебя.

ability-ember-rain = Дождь углей
ability-flame-breath = Огненное дыхание
ability-pounce = Наскок
ability-glacier-rift = Ледяной разлом
ability-whiteout = Буран
ability-hoof-quake = Удар копытом
ability-web-shot = Бросок паутины
ability-venom-spray = Брызги яда
ability-scything-legs = Лапы-косы
ability-nip = Укус
ability-arcane-dart = Волшебный дротик
ability-fire-orb = Сгусток огня
ability-frost-lance = Ледяное копьё
ability-blink = Скачок
ability-cleave = Широкий взмах
ability-thunder-strike = Громовой удар
ability-crushing-leap = Тяжёлый прыжок
ability-brace = Крепкая стойка
ability-hammer-blow = Удар молота
ability-sunfire = Огонь солнца
ability-heavens-bolt = Небесная молния
ability-aegis = Эгида
ability-ray = Луч
ability-votive-flame = Пламя обета
ability-winter-psalm = Зимний псалом
ability-mending = Исцеление
ability-quick-cut = Быстрый порез
ability-rime-knife = Ледяной нож
ability-spark-lunge = Искровой выпад
ability-tumble = Кувырок
ability-loose = Выстрел
ability-flaming-arrow = Горящая стрела
ability-storm-arrow = Грозовая стрела
ability-vault = Отскок
ability-chord = Аккорд
ability-cold-refrain = Холодный припев
ability-thunderclap = Раскат грома
ability-quickstep = Лёгкий шаг
ability-thorn = Шип
ability-hailstorm = Град
ability-call-lightning = Призыв молнии
ability-regrowth = Новые ростки
ability-gloom = Мрак
ability-hellfire = Адское пламя
ability-grave-chill = Могильный холод
ability-siphon = Кража жизни

### The screen of a match of Conquest, in Russian (model-written). A round is one turn for every seat.

planet = Планета. Стрелки вращают её, плюс и минус меняют масштаб, а Enter выбирает клетку в центре.
planet-flat = В этом браузере нет WebGL 2, поэтому планета нарисована проще.
planet-home = К столице
conquest-metal = Металл
conquest-crystal = Кристаллы
conquest-supply = Снабжение
conquest-turns = Ходы
match-tools = Исследования, журнал и партия
match-menu = Партия
match-watch = Смотреть запись
match-won = Победа
match-lost = Поражение
match-drawn = Ничья
match-fallen = Ты выбываешь
match-goes-on = Остальные играют дальше.
turn-round = Раунд { $round } из { $limit }
turn-yours = Твой ход
turn-of = Ход: { $seat }
turn-none = Партия окончена
turn-next = Далее ({ $count })
turn-end = Конец хода
away-now = Тебя нет на месте, и за тебя играет бот.
away-go = Отойти: пусть играет бот
away-return = Вернуться в игру
step-move = Идти: { $place }
step-aim = Цель: { $place }
theatre-eyes = Чьими глазами
theatre-next-turn = Следующий ход

cards = Выбрано
cards-hint = Коснись юнита или здания либо нажми «Далее». Потяни планету, чтобы повернуть её.
unit-health = Здоровье
unit-shield = Щит
unit-attack = Атака
unit-range = Дальность
unit-moves = Движение
unit-flight = Движение по воздуху
unit-size = Занимает места
unit-under-way = В пути.
unit-paused = Остановка: { $why }.
unit-building = Строит. Оставь юнита здесь до конца стройки.
unit-can-queue = Коснись клетки, чтобы поставить приказ в очередь на свой ход.
unit-spent = Его ход окончен.
unit-moves-left = Очков движения: { $moves }.
unit-fortified = В обороне.
unit-resting = Отдыхает.
unit-snared = В паутине.
unit-xp = Опыт: { $xp } из { $needed }.
unit-perks = Повышения: { $perks }.
pause-new-hostile = замечен новый враг
pause-hostile-nears = враг приближается
pause-attack-seen = замечена атака
pause-no-way = путь перекрыт
pause-cannot-build = там сейчас нельзя строить
perk-strike-does = Повышение: +1 к атаке
perk-vigour-does = Повышение: +{ $percent }% к здоровью
perk-swift-does = Повышение: +1 к движению
order-attack = Атаковать: { $target }
order-rest = Отдохнуть
order-rest-does = Завершает свой ход. Вернёт здоровья: { $health }
order-fortify = Укрепиться
order-fortify-does = Ждёт, пока не разбудят, и бьёт в ответ
order-resume = Продолжить
order-wake = Разбудить
order-wake-does = Отменяет его приказы
order-disband = Распустить…
order-disband-sure = Да, распустить
order-disband-does = Освобождает снабжение, но ничего не возвращает
order-resign = Сдаться…
order-resign-sure = Сдать партию
attack-destroys = Уничтожит цель
attack-leaves = У цели останется { $left }
attack-answered = У цели останется { $left }, ответный удар: { $damage }
cover-higher-ground = Возвышенность
cover-trees = Деревья
cover-river = За рекой
ability-aim = Коснись отмеченной клетки
ability-no-aim = Нет подходящей цели.
effect-rush =
    { $health ->
        [0] Движение +{ $moves } и атака +{ $attack } на этот ход.
       *[other] Движение +{ $moves } и атака +{ $attack } на этот ход. Отнимает { $health } ед. здоровья.
    }
effect-leap = Прыгает через любые преграды и ещё может атаковать. Дальность { $range }.
effect-mend = Лечит союзников на { $health }. Радиус { $radius }.
effect-blast = Урон каждому врагу: { $attack }. Дальность { $range }, радиус { $radius }.
effect-snare = Враги не смогут двигаться в свой следующий ход. Дальность { $range }, радиус { $radius }.
effect-hatch = Сразу даёт новых юнитов: { $unit } ×{ $count }.
errand-send = Отправить сюда: { $unit }
errand-now = Дойдёт за этот ход
errand-queued = Приказ в очередь. Клеток до цели: { $steps }
errand-build = Или пусть придёт сюда и построит:
gives-metal = металл +{ $amount } за ход
gives-crystal = кристаллы +{ $amount } за ход
gives-supply = снабжение +{ $amount }
gives-units = обучает юнитов
building-capital = Столица
building-unfinished = Ходов до конца стройки: { $turns }. Она идёт, только пока здесь стоит рабочий.
camp-bounty = Разрушь его ради добычи: металл +{ $metal }, кристаллы +{ $crystal }.
training-now = { $unit } · осталось ходов: { $turns }
training-besieged = Мешает враг поблизости. Нажми, чтобы отменить
training-cancel = Нажми, чтобы отменить и вернуть потраченное
training-queued = В очереди: { $units }
training-clear = Нажми, чтобы очистить очередь
training-queue = { $why } Нажми, чтобы поставить в очередь.

research = Исследования
research-now = Исследуется: { $research }. Осталось ходов: { $turns }.
research-none = Сейчас ничего не исследуется.
research-done = Исследовано: { $research }.
research-opens = Открывает: { $units }.
research-attack = Каждый боец получает +{ $attack } к атаке.
research-health = Каждый боец получает +{ $percent }% к здоровью.

log-title = После твоего хода
log-tour = Облёт событий
log-quiet = Ничего не замечено.
log-earlier = Ранее
log-next = Далее
log-stop = Стоп
piece-of = { $kind } ({ $owner })
piece-unseen = Нечто невидимое
tale-played-itself = { $seat }: у всех юнитов были приказы, и ход прошёл сам.
tale-moved = { $piece } перемещается.
tale-struck = { $attacker } → { $target }: урон { $damage }.
tale-destroyed = { $attacker } → { $target }: цель уничтожена.
tale-used = { $piece } применяет умение «{ $ability }».
tale-trained = { $piece } вступает в строй.
tale-begun = Стройка начата: { $piece }.
tale-finished = Построено: { $piece }.
tale-promoted = { $piece } получает повышение: { $perk }.
tale-disbanded = Юнит распущен: { $piece }.
tale-paused = { $piece } останавливается: { $why }.
tale-researched = { $seat }: завершено исследование «{ $research }».
tale-plundered = { $seat }: лагерь разграблен, металл +{ $metal }, кристаллы +{ $crystal }.
tale-resigned = { $seat }: партия сдана.
tale-out = { $seat }: вне игры.
tale-won = Команда { $team } побеждает в раунде { $round } { $how }.
tale-drawn = Партия заканчивается вничью в раунде { $round }.
ending-conquest = путём завоевания
ending-vents = за счёт удержания гейзеров
ending-score = по очкам

lesson = { $number }/{ $count } · { $title }
lesson-move = Движение
lesson-move-about = Нажми «Далее», чтобы выбрать юнита, и коснись отмеченной клетки. По пути юниты рассеивают туман.
lesson-build = Стройка
lesson-build-about = Поставь рабочего (инженера) на свободную клетку рядом со столицей. Затем выбери на его карточке «Ферма» или «Шахта»: обе дают металл.
lesson-train = Обучение
lesson-train-about = Касайся столицы, пока не появится её карточка, и выбери юнита. Больше рабочих — больше построек.
lesson-end-turn = Конец хода
lesson-end-turn-about = Нажми «Конец хода». Бот сделает ход, а потом тебе поступит металл. Не уводи рабочих со строек.
lesson-queue = Приказ в очередь
lesson-queue-about = Выбери морпеха, коснись клетки за пределами отметок и нажми «Отправить сюда». Он пойдёт сам и остановится, заметив опасность.
lesson-harvest = Добыча кристаллов
lesson-harvest-about = Пусть рабочий построит «Экстрактор». На синих осколках он даёт больше, на пятиугольном гейзере — больше всего, и ещё 1, если на нём стоит рабочий. Не хватает металла — заверши ход.
lesson-fortify = Оборона и отдых
lesson-fortify-about = Выбери юнита и нажми «Укрепиться» или «Отдохнуть». Стоя на месте, юнит лечится, а укрепившись, бьёт в ответ.
lesson-research = Исследования
lesson-research-about = Нажми на колбу вверху. Кристаллы нужны для умений и более сильных юнитов ступеней 2 и 3.
lesson-attack = Атака
lesson-attack-about = В пяти и более клетках от дома найди лагерь дикарей или врага. На каждой цели в пределах дальности показан твой урон: коснись её. Холмы, деревья и реки её защищают.
lesson-conquer = Завоевание
lesson-conquer-about = Построй новые поселения, собери армию и разрушь все поселения врага. Склады добавляют снабжение.

match-over = Партия окончена.
seat-out = Ты больше не участвуешь в партии.
not-your-turn = Сейчас не твой ход. Приказы можно только ставить в очередь.
turn-timed-out = Время на этот ход вышло.
stale-version = Положение в партии изменилось. Взгляни ещё раз.
turn-too-long = Приказов за один ход может быть не больше { $max }.
no-such-unit = У тебя нет такого юнита.
no-such-tile = В мире нет такой клетки.
not-of-faction = У твоей фракции такого нет.
unit-unable = Этот юнит так не умеет.
unit-stirred = Юнит, который уже двигался, не может отдыхать.
tile-out-of-reach = Юниту туда не добраться.
tile-full = На этой клетке нет места.
no-target-seen = Ты не видишь такой цели.
target-too-far = Цель слишком далеко.
building-guarded = Сначала нужно уничтожить юнитов в этом здании.
ability-unresearched = Сначала это нужно исследовать.
ability-resting = Ходов до готовности: { $turns }.
no-promotion = Юнит ещё не заслужил повышения.
tier-too-low = Для этого нужна ступень { $tier }.
too-little-metal = Не хватает металла: { $missing }.
too-little-crystal = Не хватает кристаллов: { $missing }.
too-little-supply = Не хватает снабжения: { $missing }.
tile-built = Здесь уже стоит здание.
wrong-ground = На такой местности это не построить.
outside-territory =
    Строить можно не дальше { $tiles ->
        [one] { $tiles } клетки
        [few] { $tiles } клеток
        [many] { $tiles } клеток
       *[other] { $tiles } клетки
    } от своего поселения.
settlement-too-near =
    Слишком близко к другому поселению. До него должно быть больше { $tiles ->
        [one] { $tiles } клетки
        [few] { $tiles } клеток
        [many] { $tiles } клеток
       *[other] { $tiles } клетки
    }.
cannot-train-here = У тебя там нет достроенного поселения или казармы.
no-shore = Суда строят только у моря.
already-training = Здесь уже обучается юнит.
not-training = Здесь никто не обучается.
training-queue-full = Юнитов в очереди здесь может быть не больше { $max }.
already-researching = Уже идёт другое исследование.
already-researched = Это уже исследовано.

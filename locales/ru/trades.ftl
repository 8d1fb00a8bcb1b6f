### Work at the frontier: trades, jobs, the bank and the fires, in Russian (model-written).

tab-city = Аутмарк
city-enter = Войти в Аутмарк
frontier-places = Места в городе
quarter-town = Площадь
quarter-work = Работа
quarter-bank = Банк
quarter-fires = Огни
quarter-orders = Заказы
quarter-people = Жители
minute-count = { $count } мин
days-hours = { $days } д { $hours } ч

join-title = Выбери профессию
join-about = Пока тебя нет, твой герой работает здесь, до { $hours } ч подряд. Научиться можно всему, но в навыках своей профессии работа идёт на { $speed }% быстрее, а изделий в { $double }% случаев выходит два.
join-walk = Чтобы вступить, дойди до города. Потом всем этим можно управлять откуда угодно.
join-as = Вступить как { $trade }
trade-change = Сменить профессию
trade-change-about =
    Уровни и вещи сохранятся. Сменить её снова можно через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }.
trade-change-to = Выбрать: { $trade }
trade-own = Твоя профессия
trade-miner = Рудокоп
trade-builder = Строитель
trade-homesteader = Фермер
trade-ranger = Следопыт
bonus-finds = { $discipline } приносит на { $percent }% больше находок.
bonus-labour = Труд на стройке: +{ $points } за действие.
bonus-plots = Два участка: две культуры сразу или одна на { $percent }% быстрее.

job = Твоя работа
job-none = У тебя нет работы.
job-choose = Выбрать работу
job-by = { $name } за работой
job-stop = Остановить
job-next = Дальше: { $job }
job-drop-next = Отменить следующую работу
job-count = { $done } из { $count }
job-so-far = Уже сделано: { $done }
job-until = Продлится до { $time }
job-resting = Отдых, пока ты не отметишься.
job-an-hour = { $count } в час
job-labour-an-hour = { $count } ед. труда в час
job-goes-an-hour = Действий в час: { $count }
job-xp-an-hour = { $xp } ед. опыта в час
job-to-level = Новый уровень через { $time }
job-finishes = Закончится через { $time }
job-speed = Скорость { $percent }%
job-materials-last = Материалов хватит на { $time }
job-takes = На одно действие нужно
job-finds = Может попасться: { $things }
job-fire-pays = Огонь достаточно жаркий: твоё топливо не тратится.
job-fire-cold = { $fire }: жара не хватает, и на каждое действие уходит один твой кряж.
job-limit = Ограничить количество
job-second = Второй участок
job-same-crop = Та же культура
job-begin = Начать сейчас
job-queue = В очередь
job-begun = Работа начата: { $job }
job-queued = В очереди: { $job }
job-running = Сейчас это твоя работа.
job-opens = Уровень { $level }
task-two-crops = { $first } и { $second }
task-tend = Поддержание огня: { $fire }
task-build = Стройка
task-quell = Борьба с угрозой: { $threat }
task-order = Заказ
task-order-of = Заказ: { $item }
work-skills = Навыки
work-tiers = Ступени
work-potion = Зелье
work-no-potion = Без зелья
work-potion-left = { $potion } (осталось действий: { $uses })
work-tool = Инструмент: { $tool }
work-no-tool = На стойке нет инструмента. Он нужен начиная со ступени { $tier }.
work-orders-wait =
    Для этого навыка есть { $count ->
        [one] { $count } заказ
        [few] { $count } заказа
        [many] { $count } заказов
       *[other] { $count } заказа
    }

report = Пока тебя не было
report-open = Отчёт
report-since = С { $time }
report-nothing = Пока ничего не готово. Работа засчитывается раз в минуту.
report-level = { $discipline }: достигнут уровень { $level }
report-labour = Труд на стройке: { $count }
report-marbles = За заказы и подземелья: { $marbles }
report-delivered = Из них сдано по заказам: { $count }
report-used = Израсходовано: { $things }
report-spilled = Не поместилось и ушло в запасы города: { $count }
report-stopped = { $time } · { $job }
report-check-in = Отметиться

frontier-bank = Банк Рубежа
frontier-bank-room = Ячейки: { $used } из { $slots }, по { $stack } в каждой
frontier-bank-hint = Выбери предмет, чтобы продать, подарить или пустить в дело.
frontier-marbles = Шарики
frontier-bag = С собой
frontier-bag-away = Перекладывать вещи и шарики между сумкой и этим банком можно только в Аутмарке.
frontier-deposit = Положить в банк
frontier-withdraw = Взять с собой
frontier-sell = Продать за { $marbles }
frontier-donate = Отдать городу
frontier-give = Подарить
frontier-give-to = Горожанину
frontier-given = Отдано: { $things }
frontier-sold = Продано: { $things }
rack = Стойка
rack-about = Здесь действуют инструменты, станки, ларь и мешок.
rack-on = Пустить в дело
rack-off = Вернуть в банк
potion-use = Пить за работой
parcels = Посылки
parcels-about = Они пришли, когда в банке не было места.
parcels-collect = Забрать
overflow = Когда банк полон
overflow-stockpile = Отправлять в запасы города
overflow-stop = Остановить работу

fires-about = На каждое изделие у огня сгорает один кряж той же ступени, если только огонь уже не настолько жаркий. Те, кто поддерживает нужный жар, делят между собой { $percent }% опыта за изделие.
fire-forge = Горн
fire-forge-about = Слитки. Пока жара хватает, на каждом сберегается ещё и один уголь, но не последний.
fire-kitchen = Кухонный очаг
fire-kitchen-about = Вся стряпня.
fire-kiln = Печь для обжига
fire-kiln-about = Кирпичи.
fire-still = Перегонный куб
fire-still-about = Зелья.
flame-red = Красное пламя
flame-gold = Золотое пламя
flame-white = Белое пламя
flame-blue = Синее пламя
flame-green = Зелёное пламя
flame-violet = Фиолетовое пламя
fire-out = Не горит
fire-burns = Жара хватает до ступени { $tier }, ещё { $time }
fire-own-pile = Твоя поленница: { $minutes } из { $most } мин
fire-log = Дрова
fire-log-burns = Один кряж горит { $minutes } мин
fire-tend = Топить

not-a-citizen = Сначала дойди до Аутмарка и вступи в ряды горожан.
already-a-citizen = Ты уже в числе горожан.
not-at-city = Это можно сделать только в Аутмарке.
taker-not-a-citizen = Этот герой ещё не работал на Рубеже.
unknown-trade = Такой профессии нет.
trade-bound = Снова менять профессию ещё рано. Дней между сменами: { $days }.
unknown-job = На Рубеже нет такой работы.
one-plot = Растить две разные культуры сразу может только фермер.
discipline-too-low = Для этого нужен навык «{ $discipline }» уровня { $level }.
no-tool = Для этого нужен инструмент на стойке. Навык: { $discipline }.
no-smithy = Для этого нужна исправная кузница уровня { $level }.
lacks-materials = В твоём банке не хватает материалов: { $item } ×{ $needs }.
discipline-halted = { $discipline }: работа стоит, пока кто-нибудь не справится с угрозой.
nothing-to-build = Ни одна постройка не ждёт рабочих рук.
no-such-threat = Город уже избавился от этой угрозы.
no-job = Такой работы нет, останавливать нечего.
job-done = Работа закончена.
job-unattended = Работа прервалась через { $hours } ч после твоей последней команды. Она продолжится, когда ты отметишься.
wrong-potion = Это зелье не для этого навыка.
not-at-market = Рынок покупает только добытое сырьё.
gift-to-own-bank = У твоих героев общий банк.
taker-bank-full = В банке получателя не хватает места.
bank-full = В банке Рубежа не хватает места.
not-for-the-rack = Это не инструмент, не станок, не ларь и не мешок.
bank-too-full = Для этого в твоём банке слишком много вещей. Нужно ячеек: { $needs }. Останется ячеек: { $slots }.
combat-too-low = Чтобы это надеть, нужен навык «Бой» уровня { $level }.
frontier-made = Снаряжение с Рубежа не принимает сфер.

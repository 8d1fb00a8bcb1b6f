### The arena, in Russian (model-written).

arena = Арена
arena-about = Герой против героя. Ты выходишь с полным здоровьем и ничего не теряешь.
arena-pay =
    Победа над героем твоего уровня приносит { $marbles ->
        [one] { $marbles } шарик
        [few] { $marbles } шарика
        [many] { $marbles } шариков
       *[other] { $marbles } шарика
    } и { $xp } ед. опыта.
arena-today = Побед с наградой сегодня: { $wins } из { $most }. Над чемпионом: { $champions } из { $mostChampions }.
arena-to-town = Путь в город { $town }
arena-to-duel = Вернуться к поединку

mode-rated = Рейтинговый поединок
mode-champion = Без рейтинга, против бота
mode-friendly = Дружеский поединок
mode-correspondence = По переписке

queue-join = Найти соперника
queue-leave = Отменить поиск
queue-waiting = Идёт поиск соперника
queue-window = Рейтинг ±{ $rating }, уровень ±{ $levels }.
queue-others = Ещё в очереди: { $count }.

champion = Бот-чемпион
champion-fight = Сразиться с чемпионом
champion-about = Никого нет? Чемпион — бот твоего уровня. Победа даёт награду, но не рейтинг.

bouts = Твои поединки
bouts-their-move = Ход соперника
bout-clock = Время до конца раунда
bout-choosing = Выбирает…
bout-chosen = Ход выбран
bout-sealed = Твой выбор запечатан. Раунд начнётся, когда выберет и соперник.
bout-missed = Пропуски: { $missed } из { $limit }
bout-to-arena = На арену
concede = Сдаться
concede-question = Признать поражение?
concede-hint = Если сдашься, поединок сразу закончится победой соперника.
rematch = Реванш
rematch-offered = Реванш предложен
rematch-accept = Принять реванш
rematch-unrated = { $label } (без рейтинга)
prize-rating = Рейтинг { $change }
withheld-friendly = Дружеский поединок не даёт ни награды, ни рейтинга.
withheld-early-concession = При такой ранней сдаче награды нет.
withheld-absent = За техническое поражение награды нет.
withheld-daily-limit = На сегодня арена уже выплатила все награды.
withheld-champion-limit = За победы над чемпионом сегодня наград больше не будет.
withheld-met-before = Вы сегодня уже встречались, поэтому этот поединок ценится меньше.
watch = Смотреть
watch-live = В эфире
watch-instead = Хочешь просто посмотреть? На трибуны
watch-note = Ты смотришь с трибун. Ходы скрыты, пока выбор не сделают обе стороны.

challenge = Вызвать друга
challenge-name = Имя героя-соперника
challenge-name-hint = Оставь поле пустым — получишь ссылку, по которой вызов сможет принять любой.
challenge-send = Вызвать
challenge-hero = Вызвать: { $name }
challenge-accept = Принять
challenge-decline = Отклонить
challenge-withdraw = Отозвать
challenges-in = Тебя вызывают
challenges-out = Твои вызовы
terms-live = В реальном времени
terms-correspondence = По переписке
terms-correspondence-hint = До { $time } на раунд. Оба героя тем временем свободны.
terms-equalised = На равных
terms-equalised-hint = Обе стороны бьются на уровне { $level }, без снаряжения.
terms-as-they-are = Свой уровень и снаряжение
invitation-until = Действует до { $moment }.
invitation-accept = Принять как { $name }
invitation-own = Это твой собственный вызов. Отправь ссылку другу.
invitation-taken = Этот вызов уже принят.
news-challenged = { $name } вызывает тебя на поединок.
news-challenge-dropped = { $name } отказывается от поединка.
news-turn = Твой ход в поединке по переписке.

stands = Трибуны
stands-live = Сейчас сражаются
stands-quiet = Сейчас никто не сражается.
stands-latest = Недавно на арене
leaders = Таблица лидеров
leaders-all = Все
leaders-empty = Здесь ещё никто не провёл рейтингового поединка.
standing-rating = Рейтинг
standing-deviation = Погрешность рейтинга
standing-record = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
profile = Профиль
profile-rank = { $rank }-е место
profile-online = В сети
profile-simulate = Испытать в лаборатории

same-account = Герои одного аккаунта не сражаются друг с другом.
unknown-hero = Героя с таким именем нет.
too-many-challenges =
    У героя может быть не больше { $max ->
        [one] { $max } открытого вызова
        [few] { $max } открытых вызовов
        [many] { $max } открытых вызовов
       *[other] { $max } открытого вызова
    }.
already-challenged = Этому герою твой вызов уже отправлен.
challenge-gone = Этот вызов больше не действует.
challenge-not-yours = Этот вызов брошен другому герою.
opponent-busy = Другой герой сейчас в поединке.

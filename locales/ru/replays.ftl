### The replay theatre and the daily duel, in Russian (model-written).

replay = Запись
replay-watch = Смотреть запись
replay-download = Скачать
replay-play = Пуск
replay-pause = Пауза
replay-previous = Предыдущий раунд
replay-next = Следующий раунд
replay-position = Сыграно раундов
replay-verified = Подтверждено
replay-verified-so-far = Пока подтверждено, но бой не окончен
replay-not-verified = Не подтверждено
replay-consistent = Твой браузер заново разыграл этот поединок: каждый раунд следует из команд и бросков костей.
skirmish-consistent = Твой браузер заново разыграл этот бой: каждая секунда следует из команд и бросков костей.
reel-position = Время воспроизведения
replay-dice-fixed = Кости — те самые, что были запечатаны во время твоей игры.
replay-dice-changed = Но кости не те, что были запечатаны во время твоей игры.
replay-dice-unseen = Браузер не видел, как запечатали кости, и не знает, когда определились броски.
replay-played-here = Поединок прошёл на этом сервере.
replay-not-played-here = На этом сервере такой записи нет, так что составить её мог кто угодно.
replay-other-rules = Правила в записи отличаются от правил этого сервера.
replay-link = Ссылка на этот раунд
replay-rolls = Броски этого раунда
replays = Записи

roll-pick = { $name } выбирает ход броском: { $roll } из { $faces }.
roll-critical = { $name } бросает на крит: { $roll } из { $faces }, нужно { $most } или меньше.
roll-variance = { $name } бросает на разброс: { $roll } из { $faces }, это { $percent }%.
roll-escape = { $name } бросает на побег: { $roll } из { $faces }, нужно { $most } или меньше.
roll-tie = Ловкость равна, и решает монета: начинает { $name }.

foyer = Архив записей
foyer-drop = Перетащи файл записи в любое место этой страницы. Твой браузер заново разыграет поединок, а файл никуда не отправится.
foyer-choose = Выбрать файл
foyer-latest = Последние поединки
foyer-empty = Завершённых поединков пока нет.

fork = Доиграть
fork-from = Доиграть с раунда { $round }
fork-about = Продолжи с этого места против бота. Ни наград, ни потерь, ни записи.
fork-as = Играть как { $name }
fork-fresh = Новые кости
fork-fresh-hint = Иначе они выпадут так же, как в поединке.
fork-with-same = С теми же костями
fork-with-fresh = С новыми костями
fork-original = В настоящем поединке: { $ending }
fork-again = Ещё попытка
fork-back = Вернуться к записи

review = Разбор
review-working = Идёт расчёт шансов
review-hint = Выбери раунд на графике. Шанс показывает, как часто бот побеждает с этого места, играя за обе стороны.
review-whole = Весь поединок
review-scale = { $name }: { $percent }%
review-legend = Все числа — пункты этого шанса: побеждает { $name }. Выбор сравнивается с выбором бота; лучший ход — это лучший ответ на то, что соперник сделал на самом деле.
review-chance = { $name }: шанс меняется с { $before }% до { $after }%.
review-choices = Ходы
review-choices-of = Ходы: { $name }
review-dice = Кости
review-doubted = Был ход сильнее
review-better =
    { $name } упускает ход «{ $skill }»: он сильнее примерно на { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
        [many] { $points } пунктов
       *[other] { $points } пункта
    }.
review-try = Попробовать

daily = Поединок дня
daily-rules = Одна задача в день, общая для всех. Кости открыты: каждая кнопка точно показывает, что принесёт раунд. Игра в лоб ведёт к поражению, но путь к победе есть. Отменяй ходы сколько угодно.
daily-solvers =
    { $count ->
        [0] Задачу пока никто не решил.
        [one] Задачу решил { $count } игрок.
        [few] Задачу решили { $count } игрока.
        [many] Задачу решили { $count } игроков.
       *[other] Задачу решили { $count } игрока.
    }
daily-next = Следующая появится { $moment }.
daily-begin = К поединку
daily-undo = Отменить последний ход
daily-about = О поединке дня
daily-restart = Начать заново
daily-lost = Путь к победе есть. Отмени ход или начни заново.
daily-sign-in = Войди, чтобы засчитать победу в серию
daily-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }. Твой рекорд: { $best }.

daily-over = Поединок того дня уже закрыт. Перезагрузи страницу, чтобы открыть сегодняшний.
daily-not-won = Эти ходы не приводят к победе.
too-many-pins =
    Герой может хранить не больше { $max ->
        [one] { $max } записи
        [few] { $max } записей
        [many] { $max } записей
       *[other] { $max } записи
    }.
always-kept = Запись с арены хранится сама, если сыгран хотя бы один раунд.
file-unreadable = Не удалось прочитать файл.
replay-too-long = В файле больше команд, чем бывает в любом бою или партии.
replay-too-large = Файл слишком велик для записи поединка.
replay-empty = Файл пуст.
replay-cut-off = Файл обрывается: строка { $line }, столбец { $column }.
replay-damaged = Файл повреждён: строка { $line }, столбец { $column }.
replay-version = Для этой записи нужна более новая версия Sandglass.
replay-rules = По правилам из этой записи играть невозможно.
replay-commitment = Секрет костей не совпадает со своей печатью.
replay-command = Раунд { $round } не сходится: такую команду нельзя было отдать.
replay-round = Раунд { $round } не сходится с записью.
replay-unfinished = Раунд { $round } не сходится: команды кончаются раньше поединка.
replay-surplus = Раунд { $round } не сходится: поединок закончился до него.
replay-outcome = Поединок кончается в раунде { $round }, но не так, как сказано в записи.

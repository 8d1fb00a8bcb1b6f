### Words that every screen uses, in Russian (model-written).

back = Назад
close = Закрыть
loading = Загрузка
list-more = Показать ещё
link = Ссылка
link-copy = Копировать
link-copied = Ссылка скопирована.
hours-minutes =
    { $minutes ->
        [0] { $hours } ч
       *[other] { $hours } ч { $minutes } мин
    }
search = Поиск…
search-nothing = С таким названием ничего нет.
to-title = Главный экран
trouble = Песок замер
update-ready = Sandglass обновился.
update-reload = Обновить
try-again = Повторить
percent = { $value }%
marbles =
    { $count ->
        [one] шарик
        [few] шарика
        [many] шариков
       *[other] шарика
    }
marble-count =
    { $count ->
        [one] { $count } шарик
        [few] { $count } шарика
        [many] { $count } шариков
       *[other] { $count } шарика
    }
level = Уровень { $level }
level-of = { $kind }, ур. { $level }
build = { $race }-{ $class }
bar-xp = Опыт { $xp } / { $next }
bar-xp-top = Опыт { $xp }

amount = Количество
amount-fewer = На один меньше
amount-more = На один больше
amount-most = Все

second-count = { $seconds } с
fight-on = Биться дальше
hurry = Быстрее
make-a-hero = Создать героя
tab-world = Мир
tab-bag = Сумка
tab-craft = Ремесло
tab-quests = Задания
tab-hero = Герой
tab-more = Ещё
tab-map = Карта
tab-duels = Поединки
tab-heroes = Все герои
tab-settings = Настройки

no-connection = Сервер не отвечает. Проверь соединение и попробуй снова.
outage = Нет связи. Пробуем снова…
outage-command = Нет связи. Не закрывай страницу: последнее действие выполнится, когда связь вернётся.
still-waiting = Это не выполнено: последнее действие ещё ждёт связи.
proxy-refused = Путь к серверу закрыт. Перезагрузи страницу.
client-outdated = Игра обновилась. Перезагрузи страницу.
part-missing = Не удалось загрузить эту часть игры. Попробуй снова или перезагрузи страницу.
worker-failed = Не удалось выполнить расчёт. Попробуй снова или перезагрузи страницу.
not-signed-in = Сначала войди в аккаунт.
token-invalid = Срок твоего сеанса истёк.
scope-too-small = В этом сеансе на это нет прав.
not-found = По этому адресу ничего нет.
not-yours = Это принадлежит другому игроку.
invalid-input = Серверу не подошли отправленные данные.
malformed-json = Сервер не смог прочитать отправленные данные.
body-too-large = Столько за один раз не отправить.
not-json = Сервер не смог прочитать отправленные данные.
idempotency-key-invalid = Сервер не смог прочитать отправленные данные.
idempotency-key-reused = Эта команда уже была отправлена в другом виде.
too-many-requests =
    Слишком много запросов. Попробуй снова через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }.
method-not-allowed = По этому адресу так сделать нельзя.
server-fault = На сервере произошёл сбой. Ничего не изменилось.
storage-unavailable = Сервер сейчас не может добраться до своих данных. Попробуй чуть позже.
body-too-slow = Соединение слишком медленное. Попробуй снова.
server-busy = Сервер занят. Попробуй чуть позже.
amount-zero = Введи целое число, не меньше 1.
amount-negative = Количество не может быть отрицательным.
amount-fractional = Количество должно быть целым числом.
amount-too-large = Количество не может быть больше { $max }.
nothing-chosen = Выбери хотя бы один предмет.
too-many-items =
    За раз можно выбрать не больше { $max ->
        [one] { $max } вида
        [few] { $max } видов
        [many] { $max } видов
       *[other] { $max } вида
    } предметов.
no-room = Столько не поместится.
transfer-to-self = Нельзя передать что-то себе же.
name-length =
    В имени должно быть от { $min } до { $max ->
        [one] { $max } символа
        [few] { $max } символов
        [many] { $max } символов
       *[other] { $max } символа
    }.
name-characters = Имя состоит из букв и цифр, а между ними могут стоять пробелы или знаки - _ . '
name-taken = Это имя или похожее на него уже занято.

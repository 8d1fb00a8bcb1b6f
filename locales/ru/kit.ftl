### Words that every screen uses, in Russian (model-written).

back = Назад
loading = Загрузка
to-title = Главный экран
trouble = Песок замер
try-again = Повторить
percent = { $value }%
marbles =
    { $count ->
        [one] шарик
        [few] шарика
        [many] шариков
       *[other] шарика
    }
level = Уровень { $level }
level-of = { $kind }, ур. { $level }
build = { $race }-{ $class }
bar-xp = Опыт { $xp } / { $next }
bar-xp-top = Опыт { $xp }

tab-world = Мир
tab-map = Карта
tab-hero = Герой
tab-duels = Поединки
tab-heroes = Отряд
tab-settings = Настройки

no-connection = Сервер не отвечает. Проверь соединение и попробуй снова.
client-outdated = Игра обновилась. Перезагрузи страницу.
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
too-many-attempts =
    Слишком много попыток. Попробуй снова через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }.
method-not-allowed = По этому адресу так сделать нельзя.
server-fault = На сервере произошёл сбой. Ничего не изменилось.
server-busy = Сервер занят. Попробуй чуть позже.
not-enough = Нужно { $needs }, а у тебя { $has }.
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

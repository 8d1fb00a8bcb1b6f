### The title screen, signing up and in, and the settings, in Russian (model-written).

title-promise = Все числа видны ещё до хода. Любой бой можно пересмотреть и проверить.
title-begin = Начать странствие
title-continue = Продолжить как { $name }
title-practice = Учебный поединок
title-hunt = Учебная охота
title-settings = Настройки и авторы
title-api = API для разработчиков

sign-up = Создать аккаунт
sign-up-has-account = У меня есть аккаунт
sign-up-done = Вход выполнен. Если код восстановления не сохранён, создай новый в настройках.
sign-in = Войти
sign-in-no-account = У меня ещё нет аккаунта
sign-in-forgotten = Не помню пароль
sign-out = Выйти
account-name = Имя аккаунта
account-name-hint = Его видишь только ты. У героев будут свои имена.
password = Пароль
password-hint =
    Минимум { $min ->
        [one] { $min } символ
        [few] { $min } символа
        [many] { $min } символов
       *[other] { $min } символа
    }.
password-current = Текущий пароль
password-new = Новый пароль
password-change = Сменить пароль
password-changed = Пароль изменён. На других устройствах выполнен выход, токены отозваны.

recover = Восстановить аккаунт
recover-hint = Его выдали тебе при регистрации.
recover-submit = Задать новый пароль
recovery-code = Код восстановления
recovery-code-why = Если забудешь пароль, вернуться можно будет только по этому коду. Он показывается один раз, так что сохрани его в надёжном месте.
recovery-code-save = Сохранить в файл
recovery-code-kept = Код сохранён
recovery-code-replace = Создать новый код
recovery-code-hint = Старый код перестанет действовать.

invite = Приглашение
invite-hint = На этот сервер пускают по приглашению. Код выдаёт его владелец.
sign-in-proxy = Продолжить
sign-in-or-password = Или с паролем:
sign-in-proxy-hint = Этот сайт уже знает, кто ты, так что пароль здесь не нужен.

tokens = Личные токены
tokens-about = С токеном твоя программа действует от твоего имени в тех пределах, что ты выберешь.
token = Токен
token-name = Для чего он?
token-scopes-label = Что ему разрешено
token-make = Создать токен
token-once = Скопируй «{ $name }» сейчас. Он показывается один раз.
token-copied = Токен скопирован.
token-made = Создан: { $time }
token-unused = Ещё не использовался
token-used = Использован: { $time }
token-revoke = Отозвать
token-revoke-named = Отозвать: { $name }
token-revoke-question = Отозвать «{ $name }»? Его программа перестанет работать.
token-keep = Оставить
token-revoked = Токен больше не действует.
scope-read = Чтение
scope-read-about = Видеть твоих героев, их дуэли и чат.
scope-play = Игра
scope-play-about = Создавать героев, ходить, собирать, мастерить, сражаться и писать в чат.
scope-trade = Торговля
scope-trade-about = Покупать, продавать, дарить, выбрасывать, делать ставки, ковать и разбирать вещи.

your-data = Твои данные
export = Выгрузить
export-about = В одном файле будут твои герои, их записи боёв, сообщения и сделки.
export-save = Сохранить файл
account-delete = Удалить этот аккаунт
account-delete-warning = Твои герои, всё их имущество и все их сообщения исчезнут навсегда. Записи боёв останутся, но без имён.
account-delete-name = Для подтверждения введи «{ $name }»
account-delete-password = Твой пароль
account-delete-submit = Удалить навсегда
account-deleted = Твой аккаунт удалён.

settings-language = Язык
settings-senses = Звук и отклик
sense-sound = Звук
sense-vibration = Вибрация

credits = Авторы
credits-icons = Значки и часть портретов (перекрашены и местами дорисованы) — Lorc, Delapouite и другие авторы:
credits-fonts = Шрифты Alegreya — Хуан Пабло дель Пераль, Huerta Tipográfica:
credits-translations = Переводы на немецкий, хорватский и русский написаны языковой моделью.

password-length =
    В пароле должно быть от { $min } до { $max ->
        [one] { $max } символа
        [few] { $max } символов
        [many] { $max } символов
       *[other] { $max } символа
    }.
wrong-credentials = Неверное имя или пароль.
wrong-recovery-code = Неверное имя или код восстановления.
wrong-password = Это не твой пароль.
session-ended = Сеанс завершён. Войди снова.
registration-closed = На этом сервере закрыта регистрация.
invite-invalid = Приглашение неверно, использовано или просрочено.
proxy-unvouched = Сайт не сообщил, кто ты. Скажи об этом владельцу сервера.
account-banned = Владелец сервера заблокировал этот аккаунт.
account-muted = Владелец сервера запретил тебе писать в чат и бросать вызовы.
deletion-unconfirmed = Это не имя твоего аккаунта.
token-scopes = Выбери хотя бы одно разрешение для токена.
too-many-tokens = У тебя уже предельное число токенов ({ $max }). Сначала отзови один.

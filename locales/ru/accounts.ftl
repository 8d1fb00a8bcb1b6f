### The title screen, signing up and in, and the settings, in Russian (model-written).

title-promise = Все числа видны ещё до хода. Любой бой можно пересмотреть и проверить.
title-begin = Начать странствие
title-continue = Продолжить как { $name }
title-practice = Учебный поединок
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
password-changed = Пароль изменён. На других твоих устройствах выполнен выход.

recover = Восстановить аккаунт
recover-hint = Его выдали тебе при регистрации.
recover-submit = Задать новый пароль
recovery-code = Код восстановления
recovery-code-why = Если забудешь пароль, вернуться можно будет только по этому коду. Он показывается один раз, так что сохрани его в надёжном месте.
recovery-code-save = Сохранить в файл
recovery-code-kept = Код сохранён
recovery-code-replace = Создать новый код
recovery-code-hint = Старый код перестанет действовать.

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

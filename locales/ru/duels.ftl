### The duel's board, its log and the history, in Russian (model-written).

duel-versus = Поединок: { $left } и { $right }
duel-round = Раунд { $round }
duel-your-move = Твой ход
duel-waiting = Песок течёт…
duel-over = Всё кончено
duel-monster = Монстр
duel-armour = брони
duel-critical = Крит
duel-fatigue = Усталость: в этом раунде обе стороны теряют { $percent }% от полного здоровья.
duel-to-map = Вернуться в мир
intent = { $name } может применить…
intent-certain = { $name } применит…

forecast-damage = урона
forecast-escape = на побег
forecast-health = здоровья
forecast-regen = здор. за раунд
forecast-lifted =
    { $count ->
        [one] эффект снят
        [few] эффекта снято
        [many] эффектов снято
       *[other] эффекта снято
    }
forecast-critical = Крит { $chance }
forecast-kill = Убить { $chance }
forecast-foe = врагу
forecast-own = тебе { $change }

tip-hint-mouse = Наведи курсор на умение, чтобы увидеть его действие. Щёлкни по нему или нажми его цифру, чтобы применить.
tip-hint-touch = Коснись умения, чтобы увидеть его действие. Коснись ещё раз, чтобы применить.
potion-costs-round = На зелье уходит весь раунд.
tip-sum = По здоровью, ±{ $variance }%
tip-critical = Крит, { $chance }
tip-lasting = Останется
tip-figure = { $what }: { $amount }.
tip-status =
    { $what } { $amount } на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
step-base = { $stat } × { $share }%
step-level = Уровни
step-resisted = Стойкость
step-exposed = Слабость
step-share = { $stat } { $points } × { $share }%
step-variance = Разброс
step-at-least-one = Удар отнимает не меньше 1
step-health-lost = Здоровье, отнятое ударом
step-missing-health = Не больше, чем недостаёт

log = Летопись боя
log-opening = { $left } и { $right } сходятся лицом к лицу.
log-acted = { $name } применяет умение «{ $skill }».
log-struck =
    { $name } получает { $damage } ед. урона{ $absorbed ->
        [0] .
       *[other] , броня поглощает { $absorbed }.
    }
log-critical =
    Крит! { $name } получает { $damage } ед. урона{ $absorbed ->
        [0] .
       *[other] , броня поглощает { $absorbed }.
    }
log-pricked = Шипы возвращают { $damage } ед. урона.
log-recoiled = Отдача отнимает { $damage } ед. здоровья.
log-healed = Это возвращает { $health } ед. здоровья.
log-guarded = Это даёт { $armour } ед. брони.
log-cleansed =
    { $count ->
        [0] Снимать нечего.
        [one] Снят { $count } эффект.
        [few] Снято { $count } эффекта.
        [many] Снято { $count } эффектов.
       *[other] Снято { $count } эффекта.
    }
log-gained =
    { $status } на { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
log-ticked =
    { $status }: { $name } получает { $damage } ед. урона{ $absorbed ->
        [0] .
       *[other] , броня поглощает { $absorbed }.
    }
log-regenerated = { $name } восстанавливает { $health } ед. здоровья.
log-fatigued = Усталость: { $name } теряет { $damage } ед. здоровья.
log-escaped = { $name } спасается бегством.
log-not-escaped = { $name } пытается сбежать, но путь отрезан.
log-fell = { $name } падает.
log-missed = { $name } не успевает сделать ход.
log-forfeited = { $name } пропускает слишком много раундов и получает техническое поражение.
log-conceded = { $name } сдаётся.
log-health = { $name }: здоровье { $health } / { $full }
outcome-won = { $name } побеждает.
outcome-draw = Победителя нет.
outcome-unfinished = Поединок ещё не окончен.

ending-victory = Победа
ending-escape = Побег
ending-defeat = Поражение
ending-draw = Ничья
spoils-xp = Опыт +{ $xp }
spoils-level = Достигнут уровень { $level }!
spoils-woke = Ты приходишь в себя в городе { $town }.
spoils-waiting = Сумка полна. Добыча подождёт, пока ты не освободишь место.

practice-hero = Странник
practice-pays-nothing = Это была лишь тренировка: ни наград, ни потерь.
practice-again = Ещё поединок

history = Прошлые поединки
history-empty = Поединков пока не было. Сойди с дороги — и они сами тебя найдут.
history-pin = Сохранить эту запись навсегда
history-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }

duel-finished = Поединок окончен.
duel-not-finished = Запись появится, когда поединок закончится.
stale-round = В поединке уже идёт раунд { $current }.
out-of-turn = Твой ход в этом раунде уже выбран.
action-not-in-kit = У твоего героя нет такого умения.
action-resting =
    Это умение отдыхает ещё { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
        [many] { $rounds } раундов
       *[other] { $rounds } раунда
    }.
flask-empty = Это зелье закончилось.

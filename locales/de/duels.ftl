### The duel's board, its log and the history, in German (model-written).

duel-versus = { $left } gegen { $right }
duel-round = Runde { $round }
duel-your-move = Dein Zug
duel-waiting = Sand rinnt…
duel-over = Vorbei
duel-monster = Monster
duel-armour = Rüstung
duel-critical = Kritisch
duel-fatigue = Erschöpfung: Beide verlieren in dieser Runde { $percent } % ihres vollen Lebens.
duel-to-map = Zurück in die Welt
intent = { $name } droht mit …
intent-certain = { $name } wird einsetzen …

forecast-damage = Schaden
forecast-escape = Flucht
forecast-health = Leben
forecast-regen = Leben je Runde
forecast-lifted =
    { $count ->
        [one] Zustand weg
       *[other] Zustände weg
    }
forecast-critical = Krit { $chance }
forecast-kill = K.o. { $chance }
forecast-foe = Gegner
forecast-own = du { $change }

tip-hint-mouse = Zeig auf eine Fähigkeit, um ihre Wirkung zu sehen. Klick sie an oder drück ihre Zahl, um sie einzusetzen.
tip-hint-touch = Tipp auf eine Fähigkeit, um ihre Wirkung zu sehen. Tipp noch einmal, um sie einzusetzen.
potion-costs-round = Trinken kostet die Runde.
tip-sum = Aufs Leben, ±{ $variance } %
tip-critical = Kritisch, { $chance }
tip-lasting = Nächste Runde
tip-figure = { $what }: { $amount }.
tip-status =
    { $what } { $amount } für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
step-base = { $share } % { $stat }
step-level = Stufen
step-resisted = Resistent
step-exposed = Anfällig
step-share = { $share } % von { $stat } { $points }
step-variance = Streuung
step-at-least-one = Ein Schlag nimmt mindestens 1
step-health-lost = Durch den Treffer verlorenes Leben
step-missing-health = Nicht mehr, als fehlt

log = Was bisher geschah
log-opening = { $left } und { $right } stehen sich gegenüber.
log-acted = { $name } setzt { $skill } ein.
log-struck =
    { $name } erleidet { $damage } Schaden{ $absorbed ->
        [0] .
       *[other] , die Rüstung fängt { $absorbed } ab.
    }
log-critical =
    Kritisch! { $name } erleidet { $damage } Schaden{ $absorbed ->
        [0] .
       *[other] , die Rüstung fängt { $absorbed } ab.
    }
log-pricked = Dornen werfen { $damage } Schaden zurück.
log-recoiled = Der Rückstoß kostet { $damage } Leben.
log-healed = Das heilt { $health } Leben.
log-guarded = Das gibt { $armour } Rüstung.
log-cleansed =
    { $count ->
        [0] Es gibt nichts aufzuheben.
        [one] Das hebt { $count } Zustand auf.
       *[other] Das hebt { $count } Zustände auf.
    }
log-gained =
    { $status } für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
log-ticked =
    { $status }: { $name } erleidet { $damage } Schaden{ $absorbed ->
        [0] .
       *[other] , die Rüstung fängt { $absorbed } ab.
    }
log-regenerated = { $name } erhält { $health } Leben zurück.
log-fatigued = Erschöpfung: { $name } verliert { $damage } Leben.
log-escaped = { $name } entkommt.
log-not-escaped = { $name } will fliehen, doch der Weg ist versperrt.
log-fell = { $name } fällt.
log-missed = { $name } lässt die Zeit verstreichen.
log-forfeited = { $name } hat zu viele Runden versäumt und verliert kampflos.
log-conceded = { $name } gibt auf.
log-health = { $name }: { $health } / { $full } Leben
outcome-won = { $name } gewinnt.
outcome-draw = Niemand gewinnt.
outcome-unfinished = Das Duell ist noch nicht vorbei.

ending-victory = Sieg
ending-escape = Entkommen
ending-defeat = Niederlage
ending-draw = Remis
spoils-xp = +{ $xp } EP
spoils-level = Stufe { $level } erreicht!
spoils-woke = Du erwachst in { $town }.
spoils-waiting = Deine Tasche ist voll. Die Beute wartet dort, bis du Platz schaffst.

practice-hero = Wanderer
practice-pays-nothing = Das war nur eine Übung: Nichts ist gewonnen, nichts verloren.
practice-again = Noch ein Duell

history = Bisherige Duelle
history-empty = Noch keine Duelle. Verlass die Straße, dann findet dich schon eins.
history-pin = Diese Aufzeichnung dauerhaft behalten
history-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }

duel-finished = Das Duell ist vorbei.
duel-not-finished = Die Aufzeichnung gibt es erst, wenn das Duell vorbei ist.
stale-round = Das Duell ist schon in Runde { $current }.
out-of-turn = Du hast für diese Runde schon gewählt.
action-not-in-kit = Dein Held hat diese Fähigkeit nicht.
action-resting =
    Diese Fähigkeit ruht noch { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
flask-empty = Von diesem Trank ist nichts mehr übrig.

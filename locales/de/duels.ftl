### The duel's board, its log, the history and replays, in German (model-written).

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

ending-victory = Sieg
ending-escape = Entkommen
ending-defeat = Niederlage
spoils-xp = +{ $xp } EP
spoils-level = Stufe { $level } erreicht!
spoils-woke = Du erwachst in { $town }.
spoils-waiting = Deine Tasche ist voll. Die Beute wartet dort, bis du Platz schaffst.

practice-hero = Wanderer
practice-pays-nothing = Das war nur eine Übung: Nichts ist gewonnen, nichts verloren.
practice-again = Noch ein Duell
practice-make-hero = Helden erstellen

history = Bisherige Duelle
history-empty = Noch keine Duelle. Verlass die Straße, dann findet dich schon eins.
history-more = Frühere Duelle
history-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }

replay = Aufzeichnung
replay-watch = Aufzeichnung ansehen
replay-download = Herunterladen
replay-play = Abspielen
replay-pause = Pause
replay-previous = Vorige Runde
replay-next = Nächste Runde
replay-position = Abgespielte Runden
replay-verified = Bestätigt
replay-not-verified = Nicht bestätigt
replay-consistent = Dein Browser hat dieses Duell nachgespielt: Jede Runde folgt aus den Befehlen und den Würfeln.
replay-dice-fixed = Es sind dieselben Würfel, die versiegelt waren, während du gespielt hast.
replay-dice-changed = Aber es sind nicht die Würfel, die versiegelt waren, während du gespielt hast.
replay-dice-unseen = Dein Browser hat die Versiegelung der Würfel nicht gesehen und weiß daher nicht, seit wann sie feststehen.

duel-finished = Das Duell ist vorbei.
duel-not-finished = Die Aufzeichnung gibt es erst, wenn das Duell vorbei ist.
stale-round = Das Duell ist schon in Runde { $current }.
out-of-turn = In dieser Runde hast du nichts zu wählen.
action-not-in-kit = Dein Held hat diese Fähigkeit nicht.
action-resting =
    Diese Fähigkeit ruht noch { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
flask-empty = Von diesem Trank ist nichts mehr übrig.
replay-too-large = Die Datei ist zu groß für eine Aufzeichnung.
replay-empty = Die Datei ist leer.
replay-cut-off = Die Datei bricht in Zeile { $line }, Spalte { $column } ab.
replay-damaged = Die Datei ist in Zeile { $line }, Spalte { $column } beschädigt.
replay-version = Diese Aufzeichnung braucht eine neuere Version von Sandglass.
replay-rules = Die Regeln in dieser Aufzeichnung sind nicht spielbar.
replay-commitment = Das Geheimnis der Würfel passt nicht zu seinem Siegel.
replay-command = Runde { $round } weicht ab: Ihr Befehl war so nicht möglich.
replay-round = Runde { $round } weicht von der Aufzeichnung ab.
replay-unfinished = Runde { $round } weicht ab: Die Befehle enden früher als das Duell.
replay-surplus = Runde { $round } weicht ab: Das Duell war schon vorher zu Ende.
replay-outcome = Das Duell endet in Runde { $round }, aber anders, als die Aufzeichnung sagt.

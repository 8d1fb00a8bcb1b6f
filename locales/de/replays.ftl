### The replay theatre and the daily duel, in German (model-written).

replay = Aufzeichnung
replay-watch = Aufzeichnung ansehen
replay-download = Herunterladen
replay-play = Abspielen
replay-pause = Pause
replay-previous = Vorige Runde
replay-next = Nächste Runde
replay-position = Abgespielte Runden
replay-verified = Bestätigt
replay-verified-so-far = Bis hierher bestätigt, aber unbeendet
replay-not-verified = Nicht bestätigt
replay-consistent = Dein Browser hat dieses Duell nachgespielt: Jede Runde folgt aus den Befehlen und den Würfeln.
skirmish-consistent = Dein Browser hat diesen Kampf nachgespielt: Jede Sekunde folgt aus den Befehlen und den Würfeln.
reel-position = Abgespielte Zeit
replay-dice-fixed = Es sind dieselben Würfel, die versiegelt waren, während du gespielt hast.
replay-dice-changed = Aber es sind nicht die Würfel, die versiegelt waren, während du gespielt hast.
replay-dice-unseen = Dein Browser hat die Versiegelung der Würfel nicht gesehen und weiß daher nicht, seit wann sie feststehen.
replay-played-here = Das Duell wurde auf diesem Server ausgetragen.
replay-not-played-here = Dieser Server kennt die Aufzeichnung nicht, jeder könnte sie also geschrieben haben.
replay-other-rules = Die Regeldaten der Aufzeichnung weichen von denen dieses Servers ab.
replay-link = Ein Link zu dieser Runde
replay-rolls = Die Würfel der Runde
replays = Archiv

roll-pick = { $name } würfelt den Zug aus: { $roll } von { $faces }.
roll-critical = { $name } würfelt auf einen kritischen Treffer: { $roll } von { $faces }, nötig ist { $most } oder weniger.
roll-variance = { $name } würfelt die Streuung aus: { $roll } von { $faces }, das ergibt { $percent } %.
roll-escape = { $name } würfelt auf Flucht: { $roll } von { $faces }, nötig ist { $most } oder weniger.
roll-tie = Bei gleichem Geschick entscheidet die Münze: { $name } beginnt.

foyer = Duellarchiv
foyer-drop = Zieh eine Datei mit einer Aufzeichnung irgendwo auf diese Seite. Dein Browser spielt sie nach, und die Datei wird nirgendwohin gesendet.
foyer-choose = Datei wählen
foyer-latest = Neueste Duelle
foyer-empty = Noch wurde kein Duell beendet.

fork = Eingreifen
fork-from = In Runde { $round } eingreifen
fork-about = Spiel von hier an gegen den Bot weiter. Nichts wird gewonnen, verloren oder aufgezeichnet.
fork-as = Als { $name } spielen
fork-fresh = Neue Würfel
fork-fresh-hint = Sonst fallen sie wie im Duell.
fork-with-same = Mit denselben Würfeln
fork-with-fresh = Mit neuen Würfeln
fork-original = Im echten Duell: { $ending }
fork-again = Noch ein Versuch
fork-back = Zurück zur Aufzeichnung

review = Analyse
review-working = Die Chancen werden berechnet
review-hint = Wähle eine Runde im Diagramm. Die Chance gibt an, wie oft ein Bot von dort aus gewinnt, wenn er beide Seiten spielt.
review-whole = Das ganze Duell
review-scale = { $name }: { $percent } %
review-legend = Alle Zahlen sind Punkte dieser Chance: { $name } gewinnt. Eine Wahl wird an der eines Bots gemessen; ein besserer Zug ist die beste Antwort auf das, was die Gegenseite wirklich tat.
review-chance = { $name }: Aus einer Chance von { $before } % werden { $after } %.
review-choices = Züge
review-choices-of = Züge: { $name }
review-dice = Würfel
review-doubted = Es gab einen besseren Zug
review-better =
    { $name } hatte einen besseren Zug: { $skill }, um etwa { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    }.
review-try = Ausprobieren

daily = Tagesduell
daily-rules = Jeden Tag ein Rätsel, für alle dasselbe. Die Würfel liegen offen: Jeder Knopf zeigt genau, was die Runde bringt. Wer einfach drauflosspielt, verliert, doch es gibt einen Weg zum Sieg. Nimm Züge zurück, sooft du willst.
daily-solvers =
    { $count ->
        [0] Noch hat es niemand gelöst.
        [one] { $count } Spieler hat es gelöst.
       *[other] { $count } Spieler haben es gelöst.
    }
daily-next = Das nächste kommt am { $moment }.
daily-begin = Zum Duell
daily-undo = Letzten Zug zurücknehmen
daily-about = Über das Tagesduell
daily-restart = Neu beginnen
daily-lost = Es gibt einen Weg zum Sieg. Nimm einen Zug zurück oder beginne neu.
daily-sign-in = Melde dich an, damit es für deine Serie zählt
daily-streak =
    Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Dein Rekord: { $best }.

daily-over = Das Duell dieses Tages ist vorbei. Lade die Seite neu, um das heutige zu spielen.
daily-not-won = Mit diesen Zügen ist das Duell nicht gewonnen.
too-many-pins =
    Ein Held kann höchstens { $max ->
        [one] { $max } Aufzeichnung
       *[other] { $max } Aufzeichnungen
    } behalten.
always-kept = Aufzeichnungen aus der Arena bleiben von selbst erhalten, sobald eine Runde gekämpft wurde.
file-unreadable = Die Datei ließ sich nicht lesen.
replay-too-long = Die Datei enthält mehr Befehle, als ein Kampf oder eine Partie haben kann.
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

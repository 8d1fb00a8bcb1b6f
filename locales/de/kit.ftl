### Words that every screen uses, in German (model-written).

back = Zurück
close = Schließen
loading = Lädt
list-more = Mehr anzeigen
link = Link
link-copy = Kopieren
link-copied = Der Link ist kopiert.
hours-minutes =
    { $minutes ->
        [0] { $hours } Std.
       *[other] { $hours } Std. { $minutes } Min.
    }
search = Suchen…
search-nothing = Nichts trägt diesen Namen.
to-title = Titelbildschirm
trouble = Der Sand steht still
update-ready = Sandglass wurde aktualisiert.
update-reload = Neu laden
try-again = Erneut versuchen
percent = { $value } %
marbles =
    { $count ->
        [one] Murmel
       *[other] Murmeln
    }
marble-count =
    { $count ->
        [one] { $count } Murmel
       *[other] { $count } Murmeln
    }
level = Stufe { $level }
level-of = { $kind }, Stufe { $level }
build = { $race }-{ $class }
bar-xp = { $xp } / { $next } EP
bar-xp-top = { $xp } EP

amount = Menge
amount-fewer = Eins weniger
amount-more = Eins mehr
amount-most = Alle

second-count = { $seconds } s
fight-on = Weiterkämpfen
hurry = Schneller
make-a-hero = Helden erstellen
tab-world = Welt
tab-bag = Tasche
tab-craft = Handwerk
tab-quests = Aufträge
tab-hero = Held
tab-more = Mehr
tab-map = Karte
tab-duels = Duelle
tab-heroes = Alle Helden
tab-settings = Optionen

no-connection = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch einmal.
outage = Keine Verbindung. Neuer Versuch …
outage-command = Keine Verbindung. Lass die Seite offen: Deine letzte Aktion wird ausgeführt, sobald die Verbindung wieder steht.
still-waiting = Das wurde nicht ausgeführt: Deine letzte Aktion wartet noch auf die Verbindung.
proxy-refused = Der Weg zum Server ist versperrt. Lade die Seite neu.
client-outdated = Das Spiel wurde aktualisiert. Lade die Seite neu.
part-missing = Dieser Teil des Spiels ließ sich nicht laden. Versuch es noch einmal oder lade die Seite neu.
worker-failed = Die Berechnung ließ sich nicht ausführen. Versuch es noch einmal oder lade die Seite neu.
not-signed-in = Melde dich zuerst an.
token-invalid = Deine Anmeldung ist abgelaufen.
scope-too-small = Mit dieser Anmeldung ist das nicht erlaubt.
not-found = Unter dieser Adresse gibt es nichts.
not-yours = Das gehört jemand anderem.
invalid-input = Der Server konnte mit den gesendeten Daten nichts anfangen.
malformed-json = Der Server konnte die gesendeten Daten nicht lesen.
body-too-large = So viel lässt sich nicht auf einmal senden.
not-json = Der Server konnte die gesendeten Daten nicht lesen.
idempotency-key-invalid = Der Server konnte die gesendeten Daten nicht lesen.
idempotency-key-reused = Dieser Befehl wurde schon in anderer Form gesendet.
too-many-requests =
    Zu viele Anfragen. Probier es in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } wieder.
method-not-allowed = Das geht unter dieser Adresse nicht.
server-fault = Auf dem Server ging etwas schief. Es wurde nichts geändert.
storage-unavailable = Der Server kommt gerade nicht an seine Daten. Versuch es gleich noch einmal.
body-too-slow = Die Verbindung ist zu langsam. Versuch es noch einmal.
server-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
amount-zero = Gib eine ganze Zahl ab 1 ein.
amount-negative = Die Menge darf nicht negativ sein.
amount-fractional = Die Menge muss eine ganze Zahl sein.
amount-too-large = Die Menge darf höchstens { $max } betragen.
nothing-chosen = Wähle mindestens einen Gegenstand.
too-many-items = Mehr als { $max } verschiedene Gegenstände gehen nicht auf einmal.
no-room = Für so viel ist kein Platz.
transfer-to-self = Du kannst dir nicht selbst etwas übergeben.
name-length = Ein Name hat { $min } bis { $max } Zeichen.
name-characters = Ein Name besteht aus Buchstaben und Ziffern, mit Leerzeichen oder - _ . ' dazwischen.
name-taken = Dieser Name oder ein zum Verwechseln ähnlicher ist schon vergeben.

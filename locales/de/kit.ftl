### Words that every screen uses, in German (model-written).

back = Zurück
loading = Lädt
to-title = Titelbildschirm
trouble = Der Sand steht still
try-again = Erneut versuchen
percent = { $value } %
marbles =
    { $count ->
        [one] Murmel
       *[other] Murmeln
    }
level = Stufe { $level }
level-of = { $kind }, Stufe { $level }
build = { $race }-{ $class }
bar-xp = { $xp } / { $next } EP
bar-xp-top = { $xp } EP

tab-world = Welt
tab-map = Karte
tab-hero = Held
tab-duels = Duelle
tab-heroes = Riege
tab-settings = Optionen

no-connection = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch einmal.
client-outdated = Das Spiel wurde aktualisiert. Lade die Seite neu.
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
too-many-attempts =
    Zu viele Versuche. Probier es in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } wieder.
method-not-allowed = Das geht unter dieser Adresse nicht.
server-fault = Auf dem Server ging etwas schief. Es wurde nichts geändert.
server-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
not-enough = Dafür brauchst du { $needs }, hast aber nur { $has }.
no-room = Für so viel ist kein Platz.
transfer-to-self = Du kannst dir nicht selbst etwas übergeben.
name-length = Ein Name hat { $min } bis { $max } Zeichen.
name-characters = Ein Name besteht aus Buchstaben und Ziffern, mit Leerzeichen oder - _ . ' dazwischen.
name-taken = Dieser Name oder ein zum Verwechseln ähnlicher ist schon vergeben.

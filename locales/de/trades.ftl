### Work at the frontier: trades, jobs, the bank and the fires, in German (model-written).

tab-city = Grenze
city-enter = Outmark betreten
frontier-places = Orte in der Stadt
place-town = Platz
place-work = Arbeit
place-bank = Bank
place-fires = Feuer
place-orders = Gesuche
place-people = Leute
minute-count = { $count } Min.
days-hours = { $days } Tg. { $hours } Std.

join-title = Ergreif einen Beruf
join-about = Dein Held arbeitet hier, während du fort bist, bis zu { $hours } Std. am Stück. Jeder kann alles lernen, doch die Fertigkeiten des eigenen Berufs gehen { $speed } % schneller, und beim Herstellen entstehen dort in { $double } % der Fälle zwei Stück.
join-walk = Geh zur Stadt, um beizutreten. Danach kannst du hier alles von überall aus erledigen.
join-as = Als { $trade } beitreten
trade-change = Beruf wechseln
trade-change-about =
    Stufen und Waren bleiben dir. Wieder wechseln kannst du nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }.
trade-change-to = { $trade } werden
trade-own = Dein Beruf
trade-miner = Bergmann
trade-builder = Baumeister
trade-homesteader = Bauer
trade-ranger = Waldläufer
bonus-finds = { $skill } bringt { $percent } % mehr Funde.
bonus-labour = Bauleistung auf der Baustelle: +{ $points } pro Durchgang.
bonus-plots = Zwei Parzellen: zwei Feldfrüchte zugleich oder eine { $percent } % schneller.

job = Deine Arbeit
job-none = Niemand ist bei der Arbeit.
job-choose = Arbeit wählen
job-by = { $name } ist bei der Arbeit
job-stop = Aufhören
job-next = Danach: { $job }
job-drop-next = Nächste Arbeit streichen
job-count = { $done } von { $count }
job-so-far = Bisher: { $done }
job-until = Läuft bis { $time }
job-resting = Pause, bis du dich meldest.
job-an-hour = { $count } pro Stunde
job-labour-an-hour = { $count } Bauleistung pro Stunde
job-goes-an-hour = Durchgänge pro Stunde: { $count }
job-xp-an-hour = { $xp } EP pro Stunde
job-to-level = Nächste Stufe in { $time }
job-speed = Tempo { $percent } %
job-materials-last = Das Material reicht { $time }
job-takes = Ein Durchgang braucht
job-finds = Mögliche Funde: { $things }
job-fire-pays = Das Feuer ist heiß genug und spart dir den Brennstoff.
job-fire-cold = { $fire }: nicht heiß genug, darum verbrennt jeder Durchgang ein Stück von deinem Holz.
job-limit = Nach einer Menge aufhören
job-second = Zweite Parzelle
job-same-crop = Dieselbe Feldfrucht
job-begin = Jetzt anfangen
job-queue = Danach einreihen
job-begun = Die Arbeit hat begonnen: { $job }
job-queued = Eingereiht: { $job }
job-opens = Stufe { $level }
task-two-crops = { $first } und { $second }
task-tend = Schüren: { $fire }
task-build = Baustelle
task-quell = Im Einsatz: { $threat }
task-order = Ein Gesuch
task-order-of = Gesuch: { $item }
work-skills = Fertigkeiten
work-tiers = Ränge
work-potion = Trank
work-no-potion = Keiner
work-potion-left = { $potion } (Durchgänge übrig: { $uses })
work-tool = Werkzeug: { $tool }
work-no-tool = Kein Werkzeug im Gestell. Ab Rang { $tier } brauchst du eins.
work-orders-wait =
    Für diese Fertigkeit { $count ->
        [one] wartet { $count } Gesuch
       *[other] warten { $count } Gesuche
    }

report = Während du fort warst
report-open = Bericht
report-since = Seit { $time }
report-nothing = Noch ist nichts fertig. Die Arbeit wird einmal pro Minute gezählt.
report-level = { $skill } hat Stufe { $level } erreicht
report-labour = Bauleistung auf der Baustelle: { $count }
report-marbles = Aus Gesuchen: { $marbles }
report-spilled = Aus Platzmangel an den Stadtvorrat gegangen: { $count }
report-stopped = { $time } · { $job }
report-check-in = Zurückmelden

frontier-bank = Grenzlandbank
frontier-bank-room = Plätze: { $used } von { $slots }, je { $stack } Stück
frontier-bank-hint = Wähle etwas, um es zu verkaufen, zu verschenken oder zu benutzen.
frontier-marbles = Murmeln
frontier-bag = Was du bei dir trägst
frontier-bag-away = Waren und Murmeln wechseln nur in Outmark zwischen deiner Tasche und dieser Bank.
frontier-deposit = In die Bank legen
frontier-withdraw = Mitnehmen
frontier-sell = Für { $marbles } verkaufen
frontier-donate = Der Stadt spenden
frontier-give = Schenken
frontier-give-to = An einen Bürger
frontier-done = Erledigt: { $things }
rack = Gestell
rack-about = Werkzeuge, Werkplätze, eine Truhe und ein Sack wirken von hier aus.
rack-on = Benutzen
rack-off = Zurück in die Bank
potion-use = Bei der Arbeit trinken
parcels = Pakete
parcels-about = Sie kamen an, als in der Bank kein Platz war.
parcels-collect = Annehmen
overflow = Wenn die Bank voll ist
overflow-stockpile = An den Stadtvorrat schicken
overflow-stop = Arbeit beenden

fires-about = Jede Herstellung an einem Feuer verbrennt ein Stück Holz ihres Rangs, es sei denn, das Feuer ist schon so heiß. Wer es heiß genug hält, teilt sich mit den anderen Heizern { $percent } % ihrer EP.
fire-forge = Esse
fire-forge-about = Gussbarren. Solange sie den Brennstoff stellt, spart sie bei jedem auch eine Kohle, nur nie die letzte.
fire-kitchen = Herdfeuer
fire-kitchen-about = Alles, was gekocht wird.
fire-kiln = Brennofen
fire-kiln-about = Klinker.
fire-still = Destille
fire-still-about = Tränke.
flame-red = Rote Flamme
flame-gold = Goldene Flamme
flame-white = Weiße Flamme
flame-blue = Blaue Flamme
flame-green = Grüne Flamme
flame-violet = Violette Flamme
fire-out = Kalt
fire-burns = Heiß genug bis Rang { $tier }, noch { $time }
fire-own-pile = Dein Stapel: { $minutes } von { $most } Min.
fire-log = Holz
fire-log-burns = Brenndauer pro Stück: { $minutes } Min.
fire-tend = Schüren

not-a-citizen = Geh zuerst nach Outmark und tritt der Stadt bei.
already-a-citizen = Du bist der Stadt schon beigetreten.
not-at-city = Das geht nur in Outmark.
taker-not-a-citizen = Dieser Held hat noch nicht im Grenzland gearbeitet.
unknown-trade = Diesen Beruf gibt es nicht.
trade-bound = Dein letzter Berufswechsel ist noch zu frisch. Tage zwischen zwei Wechseln: { $days }.
unknown-job = Keine Arbeit im Grenzland erzeugt oder verbrennt das.
one-plot = Nur ein Bauer kann zwei verschiedene Feldfrüchte zugleich anbauen.
skill-too-low = Dafür brauchst du { $discipline } auf Stufe { $level }.
no-tool = Dafür brauchst du ein Werkzeug im Gestell. Fertigkeit: { $discipline }.
no-smithy = Dafür braucht es eine intakte Schmiede der Stufe { $level }.
lacks-materials = In deiner Bank fehlt Material: { $item } ×{ $needs }.
skill-halted = { $discipline } ruht, bis sich jemand um die Bedrohung kümmert.
nothing-to-build = Kein Gebäude wartet auf Bauleute.
no-such-threat = Diese Bedrohung ist die Stadt los.
no-job = Es gibt keine solche Arbeit, die sich beenden ließe.
job-done = Die Arbeit ist getan.
job-unattended = Die Arbeit wurde { $hours } Std. nach deinem letzten Befehl unterbrochen. Sie geht weiter, wenn du dich meldest.
wrong-potion = Das ist kein Trank für diese Fertigkeit.
not-at-market = Der Markt kauft nur, was gesammelt wird.
gift-to-own-bank = Deine Helden teilen sich eine Bank.
taker-bank-full = In der Bank des Empfängers ist dafür kein Platz.
bank-full = In der Grenzlandbank ist dafür kein Platz.
not-for-the-rack = Das ist weder Werkzeug noch Werkplatz, Truhe oder Sack.
bank-too-full = Dafür liegt zu viel in deiner Bank. Nötige Plätze: { $needs }. Verbleibende Plätze: { $slots }.
combat-too-low = Das lässt sich erst ab Kampf { $level } tragen.
frontier-made = Ausrüstung aus dem Grenzland nimmt keine Sphären auf.

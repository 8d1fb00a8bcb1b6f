### The arena, in German (model-written).

arena = Arena
arena-about = Held gegen Held. Du trittst mit vollem Leben an und hast nichts zu verlieren.
arena-pay =
    Ein Sieg über einen Helden deiner Stufe bringt { $marbles ->
        [one] { $marbles } Murmel
       *[other] { $marbles } Murmeln
    } und { $xp } EP.
arena-today = Belohnte Siege heute: { $wins } von { $most }. Gegen den Champion: { $champions } von { $mostChampions }.
arena-to-town = Der Weg nach { $town }
arena-to-duel = Zurück zu deinem Duell

mode-rated = Gewertetes Duell
mode-champion = Ungewertet, gegen einen Bot
mode-friendly = Freundschaftsduell
mode-correspondence = Fernduell

queue-join = Gegner suchen
queue-leave = Suche beenden
queue-waiting = Gegner wird gesucht
queue-window = Wertung ±{ $rating }, Stufe ±{ $levels }.
queue-others = Weitere Wartende: { $count }.

champion = Champion-Bot
champion-fight = Gegen den Champion antreten
champion-about = Niemand da? Der Champion ist ein Bot deiner Stufe. Ein Sieg wird belohnt, aber nicht gewertet.

bouts = Deine Duelle
bouts-their-move = Gegner am Zug
bout-clock = Restzeit in dieser Runde
bout-choosing = Wählt…
bout-chosen = Hat gewählt
bout-sealed = Deine Wahl ist versiegelt. Die Runde läuft, sobald auch die Gegenseite gewählt hat.
bout-missed = { $missed } von { $limit } versäumt
bout-to-arena = Zur Arena
concede = Aufgeben
concede-question = Das Duell aufgeben?
concede-hint = Wenn du aufgibst, endet das Duell sofort, und dein Gegner gewinnt.
rematch = Revanche
rematch-offered = Revanche angeboten
rematch-accept = Revanche annehmen
rematch-unrated = { $label } (ungewertet)
prize-rating = Wertung { $change }
withheld-friendly = Ein Duell unter Freunden wird weder belohnt noch gewertet.
withheld-early-concession = Bei so früher Aufgabe gibt es keine Belohnung.
withheld-absent = Wer kampflos verliert, geht leer aus.
withheld-daily-limit = Mehr zahlt die Arena heute nicht aus.
withheld-champion-limit = Für den Champion gibt es heute keine Belohnung mehr.
withheld-met-before = Ihr seid heute schon gegeneinander angetreten, darum zählt dieses Duell weniger.
watch = Zuschauen
watch-live = Live
watch-instead = Nur zum Zusehen hier? Zur Tribüne
watch-note = Du schaust von der Tribüne zu. Die Züge siehst du erst, wenn beide gewählt haben.

challenge = Freunde herausfordern
challenge-name = Name des anderen Helden
challenge-name-hint = Lass das Feld leer, und du bekommst einen Link, über den jeder annehmen kann.
challenge-send = Herausfordern
challenge-hero = { $name } herausfordern
challenge-accept = Annehmen
challenge-decline = Ablehnen
challenge-withdraw = Zurückziehen
challenges-in = Du wirst herausgefordert
challenges-out = Deine Herausforderungen
terms-live = Live
terms-correspondence = Fernduell
terms-correspondence-hint = Bis zu { $time } je Runde. Beide Helden können derweil anderes tun.
terms-equalised = Gleiche Bedingungen
terms-equalised-hint = Beide kämpfen auf Stufe { $level }, ohne Ausrüstung.
terms-as-they-are = Eigene Stufe und Ausrüstung
invitation-until = Gilt bis { $moment }.
invitation-accept = Als { $name } annehmen
invitation-own = Das ist deine eigene Herausforderung. Schick den Link an einen Freund.
invitation-taken = Diese Herausforderung wurde schon angenommen.
news-challenged = { $name } fordert dich zum Duell.
news-challenge-dropped = { $name } sagt das Duell ab.
news-turn = Du bist in einem Fernduell am Zug.

stands = Tribüne
stands-live = Laufende Duelle
stands-quiet = Gerade kämpft niemand.
stands-latest = Zuletzt in der Arena
leaders = Rangliste
leaders-all = Alle
leaders-empty = Hier hat noch niemand ein gewertetes Duell bestritten.
standing-rating = Wertung
standing-deviation = Wie unsicher die Wertung ist
standing-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
profile = Profil
profile-rank = Rang { $rank }
profile-online = Online
profile-simulate = Im Labor testen

same-account = Zwei Helden desselben Kontos treten nie gegeneinander an.
unknown-hero = Kein Held trägt diesen Namen.
too-many-challenges =
    Ein Held kann höchstens { $max ->
        [one] { $max } offene Herausforderung
       *[other] { $max } offene Herausforderungen
    } haben.
already-challenged = Diesen Helden hast du schon herausgefordert.
challenge-gone = Diese Herausforderung gilt nicht mehr.
challenge-not-yours = Diese Herausforderung gilt einem anderen Helden.
opponent-busy = Der andere Held ist gerade im Duell.

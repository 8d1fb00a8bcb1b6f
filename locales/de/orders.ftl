### The board of work orders, in German (model-written).

orders-about =
    Ein Gesuch verwahrt Lohn und Zutaten und zahlt mit jeder Lieferung aus. Den Rest bekommst du zurück, wenn du es zurückziehst, oder nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }.
orders-none = Das Brett ist leer. Bitte um das, was du nicht selbst herstellen kannst.
order-news = { $name } hat ein Gesuch ausgehängt, das du übernehmen kannst: { $things }
order-delivered = Dein Gesuch ist erfüllt: { $things }
order-post = Gesuch aufgeben
order-pin = Ans Brett heften
order-posted = Dein Gesuch hängt am Brett.
order-crafting = Anfertigung
order-crafting-about = Ein Handwerker übernimmt es. Du kannst beliebige Zutaten beisteuern, den Rest gibt er dazu.
order-materials = Material
order-materials-about = Wer die Waren hat, kann sie abliefern.
order-item = Was du suchst
order-count = Wie viele
order-reward = Lohn in Murmeln, für alles zusammen
order-reward-held = In deiner Grenzlandbank: { $marbles }
order-no-reward = Ohne Lohn
order-reagent-held = Aus deiner Bank beisteuern: { $count }
order-by = Ausgehängt von { $name }
order-yours = Dein Gesuch
order-filled = { $filled } von { $count } geliefert
order-expires = Läuft in { $time } ab
order-reagents = Gestellte Zutaten: { $things }
order-in-hand = Ein Handwerker ist dran.
order-in-your-hands = Du hast es übernommen.
order-claim = Übernehmen und anfangen
order-fill = { $count } abliefern
order-paid = Abgeliefert: { $things }. Lohn: { $marbles }
order-cancel = Gesuch zurückziehen

board-full = Mehr offene Gesuche darfst du nicht haben: { $max }.
order-too-large = Höchste Stückzahl pro Gesuch: { $max }.
not-craftable = Kein Handwerk im Grenzland bringt das mit Sicherheit hervor.
not-a-reagent = So viel kann das Gesuch nicht verwenden: { $item }.
order-closed = Dieses Gesuch ist erfüllt, zurückgezogen oder abgelaufen.
own-order = Dein eigenes Gesuch kannst du nicht übernehmen.
not-your-order = Ein Gesuch kann nur zurückziehen, wer es ausgehängt hat.
order-claimed = Dieses Gesuch hat schon ein anderer Handwerker übernommen.
wrong-kind-of-order = Eine Anfertigung wird übernommen, Material wird abgeliefert.
order-not-claimed = Ein Gesuch wird zu deiner Arbeit, wenn du es übernimmst.

### Shops, the bank and the inn, in German (model-written).

town-enter = Stadt betreten
town-nearest = Die nächste Stadt ist { $town }
town-shops = Läden
town-prices = Preise hier: { $percent } % des Üblichen

vendor-weaponsmith = Waffen
vendor-weaponsmith-about = „Das spitze Ende zeigt zum Wolf.“
vendor-armourer = Rüstungen
vendor-armourer-about = „Noch nie kam einer zurück, um sich zu beschweren.“
vendor-merchant = Händler
vendor-merchant-about = „Was die Felder nicht hergeben, gibt’s bei mir.“
vendor-apothecary = Tränke
vendor-apothecary-about = „In einem Zug, Schätzchen, und nicht vorher dran riechen.“
vendor-skinner = Kürschner
vendor-skinner-about = „Du bringst das Zeug. Ich mach die Tasche größer.“
vendor-banker = Bank
vendor-banker-about = „Ein Tresor, acht Türen und kein einziges Monster.“
vendor-innkeeper = Gasthaus
vendor-innkeeper-about = „Heiße Suppe, trockenes Bett. Die Stiefel bleiben unten.“

buy = Kaufen
buy-and-wear = Kaufen und anlegen
sell = Verkaufen
sell-raw = Rohstoffe verkaufen
sell-waiting = Wartendes verkaufen
buy-back = Zurückkaufen
just-sold = Eben verkauft
deposit = Einzahlen
withdraw = Abheben
box-put = Einlagern
box-take = Entnehmen
inn-rest = Ausruhen
upgrade-to =
    Auf { $slots ->
        [one] { $slots } Platz
       *[other] { $slots } Plätze
    } erweitern

slot-count =
    { $slots ->
        [one] { $slots } Platz
       *[other] { $slots } Plätze
    }
bank-balance = Auf der Bank
bank-note = Eine Niederlage kostet { $percent } % der Murmeln, die du bei dir trägst. Hier sind sie sicher, und die Bank jeder Stadt zahlt sie aus.
box-hint = Wähle etwas aus deiner Tasche, um es einzulagern. An dein Schließfach kommst du in jeder Stadt.
inn-note = Eine Nacht hier heilt dich ganz. Je schwerer du verletzt bist, desto mehr kostet sie.

news-bought = Gekauft: { $things }
news-sold = Der Verkauf bringt { $things }
news-deposited = Zur Bank gebracht: { $things }
news-withdrew = Von der Bank geholt: { $things }
news-upgraded =
    { $what }: { $slots ->
        [one] { $slots } Platz
       *[other] { $slots } Plätze
    }

not-in-town = Das geht nur in einer Stadt.
vendor-elsewhere = Diesen Laden gibt es in dieser Stadt nicht.
not-stocked = Das führt dieser Laden nicht.
not-just-sold = Zurückkaufen kannst du nur, was du hier eben verkauft hast.
top-rung = Größer geht es nicht.
size-changed = Die Größe hat sich geändert. Plätze jetzt: { $slots }.

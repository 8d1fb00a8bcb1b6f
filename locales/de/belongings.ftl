### The bag, potions and gear, and gifts, in German (model-written).

pack-bag = Tasche
pack-potions = Tränke
pack-gear = Ausrüstung
pack-hint-bag = Wähle einen Gegenstand, um zu sehen, wozu er gut ist.
pack-hint-potions = Im Duell kostet ein Trank die Runde.
pack-hint-gear = Wähle ein Teil, um es mit dem zu vergleichen, was du trägst.
pack-fullness = { $used } von { $slots }
ladder-bag = Rucksack
ladder-kit = Trankbeutel
ladder-box = Schließfach

slot-helmet = Helm
slot-armour = Rüstung
slot-belt = Gürtel
slot-pants = Hose
slot-feet = Füße
slot-main-hand = Haupthand
slot-off-hand = Nebenhand
slot-ring = Ring
slot-amulet = Amulett
slot-trinket = Talisman

compare-against = Verglichen mit: { $item }
compare-empty = Verglichen mit leerem Platz
compare-now = Jetzt
compare-then = Dann

equip = Anlegen
unequip = Ablegen
drink = Trinken
discard = Wegwerfen…
discard-all = { $count } endgültig wegwerfen
collect = Abholen
waiting =
    { $count ->
        [one] { $count } Gegenstand wartet auf Platz
       *[other] { $count } Gegenstände warten auf Platz
    }

gift-title = Ein Geschenk für { $name }
gift-hint = Verschenke hier Murmeln oder wähle etwas aus deiner Tasche.
gift-marbles = Murmeln schenken
gift-item = Schenken
gift-company = Andere Helden hier

news-equipped = Angelegt: { $things }
news-unequipped = Abgelegt: { $things }
news-healed = Leben +{ $health }
news-discarded = Weggeworfen: { $things }
news-collected = Abgeholt: { $things }
news-gave = { $name } erhält: { $things }
news-received = Ein Geschenk von { $name }: { $things }

unknown-item = Diesen Gegenstand gibt es nicht.
not-enough-marbles =
    Dafür brauchst du { $needs ->
        [one] { $needs } Murmel
       *[other] { $needs } Murmeln
    }, hast aber nur { $has }.
not-enough-goods = { $item }: Du brauchst { $needs }, hast aber nur { $has }.
bag-full = Deine Tasche ist voll. Verkaufe oder verarbeite erst etwas, oder wirf etwas weg.
kit-full = Dafür ist in deinem Trankbeutel kein Platz.
box-full = Dafür ist in deinem Schließfach kein Platz.
not-gear = Das lässt sich nicht anlegen.
wrong-slot = Das passt dort nicht hin.
slot-empty = Dort trägst du nichts.
nothing-waiting = Es gibt nichts abzuholen.
not-a-potion = Das kann man nicht trinken.
potion-for-duels = Dieser Trank wirkt nur im Duell.
full-health = Du hast schon volles Leben.
gift-to-self = Du kannst dir nicht selbst etwas schenken.
hero-not-here = Dieser Held ist nicht auf diesem Feld.
taker-full = Der andere Held hat dafür keinen Platz.

### A hero's own field, in German (model-written).

homestead = Hof
homestead-of = Hof von { $name }
homestead-enter = Zu deinem Hof
homestead-away = Du bist nicht daheim. Umsehen kannst du dich von hier, arbeiten nur vor Ort.
homestead-hint = Wähle ein Gebäude, einen Bauplatz oder eine Parzelle.

settle-title = Dein eigenes Feld
settle-about = Kauf bei einem Händler eine Landurkunde, stell dich auf ein freies Feld außerhalb der Städte und besiedle es. Dort greift dich nichts an, und alle sehen es auf ihrer Karte.
settle-closed = Straßen, Brücken, Flüsse, die Mine und die Zitadelle lassen sich nicht besiedeln.
settle-buy = Landurkunde kaufen
settle-here = Dieses Feld besiedeln
settle-move = Hof hierher verlegen
settle-move-about = Das kostet deine Landurkunde. Alle Gebäude, Bäume und Vorräte ziehen mit um.

site-cottage = Häuschen
site-workshop = Werkstatt
site-orchard = Garten
site-storehouse = Lager
site-empty = Noch nicht gebaut
building-cottage = Häuschen
building-cottage-about = Eine Nacht hier heilt dich ganz und kostet nichts.
building-workshop = Werkstatt
building-workshop-about = Stell daheim Dinge her wie in der Stadt.
building-garden = Gärtchen
building-garden-about = Ein Flechtzaun um die ersten Parzellen.
building-orchard = Heckengarten
building-orchard-about = Platz für mehr Bäume. Was schon wächst, bleibt stehen.
building-walled-orchard = Mauergarten
building-walled-orchard-about = Warme Steinmauern um so viele Parzellen wie nur möglich. Was schon wächst, bleibt stehen.
building-shed = Schuppen
building-shed-about = Hält deine Waren trocken und kostet keine Miete.
building-barn = Scheune
building-barn-about = Ersetzt den Schuppen. Was eingelagert ist, bleibt.
building-warehouse = Lagerhaus
building-warehouse-about = Ersetzt die Scheune. Was eingelagert ist, bleibt.
plot-count =
    { $count ->
        [one] { $count } Parzelle
       *[other] { $count } Parzellen
    }
building-next = Als Nächstes: { $building }
building-worth =
    Diese Waren brächten beim Verkauf { $count ->
        [one] { $count } Murmel
       *[other] { $count } Murmeln
    }.
building-raise = Bauen
home-sleep = Schlafen
home-craft = Zu den Rezepten
home-rungs = Nur auf einem Hof herzustellen
storehouse-put = Ins Lager legen
storehouse-hint = Wähle etwas aus deiner Tasche, um es einzulagern, oder etwas von hier, um es zu entnehmen.

plot = Parzelle { $number }
plot-bare = Unbepflanzt
plot-withered = Nicht angewachsen: { $seed }
plot-sown =
    Noch { $moves ->
        [one] { $moves } Schritt
       *[other] { $moves } Schritte
    }, bis du siehst, ob es anwächst
plot-sown-about = Die Chance lag bei { $percent } %, und das Los ist schon gefallen. Jeder Schritt auf der Karte zählt.
plot-ripe = Erntereif: { $things }
plot-picked = Für heute abgeerntet
plot-seed = Samen oder Setzling
plot-no-seeds = Du hast weder Samen noch Setzlinge dabei. Du findest sie auf Wiesen, auf Hügeln und in Wäldern.
plot-soil =
    Muttererde: je { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    } mehr, bis höchstens { $cap } %. Du hast { $held }.
plot-chance = Chance, dass es anwächst
plot-reveal =
    Nach { $moves ->
        [one] { $moves } Schritt
       *[other] { $moves } Schritten
    } weißt du es.
plot-plant = Pflanzen
plot-pick = Früchte pflücken
plot-fell = Baum fällen
plot-uproot = Ausreißen…
plot-uproot-sure = Ohne Ertrag ausreißen
crop-fruit =
    Trägt täglich: { $things }. Am Baum bleiben die Früchte von höchstens { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }.
crop-timber = Bringt beim Fällen: { $things }.
crop-worth-fruit =
    Ertrag in Murmeln: gepflanzt im Schnitt { $worth } in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }, verkauft { $sold }.
crop-worth-timber = Ertrag in Murmeln: gepflanzt im Schnitt { $worth }, verkauft { $sold }.
crop-soil-fewer = Weniger Erde
crop-soil-more = Mehr Erde
origin-tree = Gezogen aus: { $seed }

news-settled = Dieses Feld gehört jetzt dir.
news-built = Gebaut: { $building }
news-planted = Gepflanzt: { $seed }
news-took = Auf deinem Hof angewachsen: { $seed }
news-withered = Auf deinem Hof verdorrt: { $seed }
news-harvested = Geerntet: { $things }
news-stored = Ins Lager gebracht: { $things }
news-retrieved = Aus dem Lager geholt: { $things }

no-deed = Zum Siedeln brauchst du eine Landurkunde. Die gibt es beim Händler.
field-not-open = Besiedeln lässt sich nur ein freies Feld außerhalb der Städte.
field-occupied = Dieses Feld ist schon besiedelt. Deine Urkunde behältst du.
no-homestead = Du hast keinen Hof.
not-at-home = Das geht nur auf deinem Hof.
no-cottage = Dafür brauchst du ein Häuschen.
no-storehouse = Dafür brauchst du ein Lager.
storehouse-full = Dafür ist in deinem Lager kein Platz.
unknown-building = Dieses Gebäude gibt es nicht.
already-built = Das ist schon gebaut.
tier-out-of-order = Zuerst kommt: { $building }.
no-such-plot = Diese Parzelle gibt es auf deinem Hof nicht.
not-a-seed = Das lässt sich nicht pflanzen.
plot-taken = Dort wächst schon etwas.
too-much-soil = Mehr Erde als { $max } erhöht die Chance nicht.
plot-empty = Dort wächst nichts.
still-growing = Es wächst noch. Verbleibende Schritte: { $moves }.
nothing-ripe = Dieser Baum ist für heute abgeerntet. Um 00:00 UTC trägt er wieder.
rung-at-home = Die nächste Größe lässt sich nur auf einem Hof herstellen.
rung-in-town = Die Größen davor verkauft der Kürschner.
no-workbench = Herstellen kannst du in einer Stadt oder in der Werkstatt deines Hofs.

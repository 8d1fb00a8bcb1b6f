### The forge, in German (model-written).

forge = Schmiede
forge-about = Sphären wandern ins Feuer, Ausrüstung kommt heraus.
forge-go = Zur Schmiede bringen
forge-annexes = Kostenlos für alle
item-orb = Sphäre
item-orb-about = Besiegte Monster lassen Sphären fallen. Die Schmiede jeder Stadt macht Ausrüstung daraus.
pouch = Beutel
orbs =
    { $count ->
        [one] Sphäre
       *[other] Sphären
    }
orb-count =
    { $count ->
        [one] { $count } Sphäre
       *[other] { $count } Sphären
    }
item-not-bought = Kein Laden kauft das an
forge-order = Deine Bestellung
forge-by-orbs = Auf gut Glück
forge-by-orbs-about = Gib aus, so viel du willst, und erhalte den besten von { $candidates } Versuchen. Mehr Sphären verschlechtern die Chancen nie.
forge-by-grade = Güte kaufen
forge-by-grade-about = Zahl den Preis und erhalte genau diese Güte. Ein Satz umfasst alle sieben Plätze, und ein Teil hat den Anteil seines Platzes an den Punkten.
forge-set-points = Punkte im ganzen Satz: { $points }
forge-spend = Einsatz an Sphären
forge-overspend = Ab { $price } Sphären steigen die Chancen nicht mehr. Dafür kannst du Güte S auch direkt kaufen.
forge-odds = Die Chancen auf jede Güte
forge-one-in = 1 von { $count }
forge-slot = Platz
forge-form = Art
forge-any = Beliebig
forge-form-serves = Die Punkte fließen in: { $shares }
forge-strike = Schmieden
forge-waiting = Der Amboss ist heiß. Was du schmiedest, erscheint hier.
forge-candidates = Das Beste aus
forge-worn = Du trägst dieses Teil.
forge-gone = Das Teil ist nicht mehr in deiner Tasche.
salvage = Zerlegen
salvage-about = Ein Teil bringt { $percent } % vom Preis seiner Güte zurück. Das lässt sich nicht rückgängig machen.
salvage-nothing = Du hast keine Ausrüstung übrig.
salvage-marked = Auswahl zerlegen
salvage-dust = Rest für die nächste Sphäre: { $orbs }
news-salvaged-dust = Zerlegt: { $things }. Das zählt für deine nächste Sphäre.
news-salvaged = Zerlegt: { $things }. Du erhältst { $orbs }.
goal-forge = Teile geschmiedet
goal-forge-of = Ein Teil der Güte { $what } schmieden
goal-salvage = Teile zerlegt
quest-first-sparks = Die ersten Funken
quest-first-sparks-about = Monster lassen Sphären fallen. Gib eine in der Schmiede einer Stadt aus und zerleg ein Teil, das du entbehren kannst.
achievement-masterwork = Meisterstück

grade-or-orbs = Wähle entweder eine Güte oder eine Anzahl Sphären.
too-many-orbs =
    In ein Teil kannst du höchstens { $max ->
        [one] { $max } Sphäre
       *[other] { $max } Sphären
    } stecken.
no-such-form = Ein Teil dieser Art passt nicht an diesen Platz.
not-salvageable = Nur Ausrüstung lässt sich zerlegen.
not-bought = Das kauft kein Laden an: { $item }.

### Walking the kingdom, and its map, in German (model-written).

walk-north = Schritt nach Norden
walk-east = Schritt nach Osten
walk-south = Schritt nach Süden
walk-west = Schritt nach Westen
walk-steps =
    { $count ->
        [one] { $count } Schritt gehen
       *[other] { $count } Schritte gehen
    }
walk-no-way = Dorthin führt kein Weg.
walk-challenge = Herausfordern
route-risk = Unterwegs: Überfall { $chance }, bis Stufe { $level }
route-safe = Der Weg dorthin ist sicher.

map-open = Ganze Karte öffnen
map-legend = Legende
map-hint = Wähle ein Feld, um zu sehen, was dort ist. Je weiter weg von Coristar, desto stärker die Monster.
map-levels = Stufen { $low }–{ $high }
map-route =
    Weg zeigen: { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }

action-search = Suchen
action-chop = Fällen
found-nothing = Diesmal nichts

field-position = Feld { $x }, { $y }
field-reward =
    Bringt { $xp } EP und { $marbles ->
        [one] { $marbles } Murmel
       *[other] { $marbles } Murmeln
    }
field-weakened = { $percent } % Kraft
field-step-heals = Ein Schritt heilt { $percent } %
field-town-heals = Heilt dich bis auf { $percent } %
field-safe = Sicher
field-blocked = Unpassierbar
field-is-quiet = Heute ruhig
field-ambush = Überfall { $percent } %

field-sea = Glasmeer
field-sea-about = In der Dämmerung so still, als könnte es dich tragen. Kann es nicht.
field-lake = See
field-lake-about = Kalt, klar und tiefer, als jedes Seil im Königreich reicht.
field-river = Fluss
field-river-about = Seicht genug zum Waten. Pass auf deine Zehen auf.
field-bridge = Brücke
field-bridge-about = Alte Planken, trockene Füße und kein Zoll.
field-beach = Strand
field-beach-about = Muscheln, Treibholz und sehr viele kleine Fußspuren.
field-meadow = Wiese
field-meadow-about = Langes Gras, und darin etwas mit langen Ohren.
field-farmland = Ackerland
field-farmland-about = Gerste in Streifen und eine Vogelscheuche, die aufgegeben hat.
field-steppe = Steppe
field-steppe-about = Dürres Gras bis zum Horizont. Der Wind schmeckt nach Sand.
field-oak-wood = Eichenwald
field-oak-wood-about = Alte Stämme, weiches Moos, und weiter drinnen atmet etwas Großes.
field-birch-wood = Birkenhain
field-birch-wood-about = Weiße Stämme, fahles Licht. Hier kann dich alles sehen.
field-pine-forest = Kiefernwald
field-pine-forest-about = Die Nadeln schlucken jeden Schritt, und nicht nur deine.
field-blackwood = Finsterwald
field-blackwood-about = Hier singt kein Vogel. Ganze Bäume liegen da, geknickt wie Strohhalme.
field-marsh = Moor
field-marsh-about = Schilf, Blasen und Lichter, denen du besser nicht folgst.
field-ruins = Ruinen
field-ruins-about = Wer hier gewohnt hat, ist nicht ganz ausgezogen.
field-hills = Hügel
field-hills-about = Oben eine schöne Aussicht und in jeder Senke ein Versteck.
field-rocky-ground = Geröllfeld
field-rocky-ground-about = Was die Berge fallen ließen, von Rost durchzogen.
field-mountains = Gebirge
field-mountains-about = Schroffer Fels und alter Schnee. Kein Weg führt hinüber.
field-desert = Wüste
field-desert-about = Jedes Jahr kriechen die Dünen von der Zitadelle aus ein Stück weiter.
field-oasis = Oase
field-oasis-about = Palmen und süßes Wasser. Hier halten sogar die Skorpione Frieden.
field-road = Straße
field-road-about = Bewacht, mehr oder weniger, und sie führt immer in eine Stadt.
field-town = Stadt
field-town-about = Mauern, Laternen und eine Bank zum Ausruhen.
field-mine = Luikach-Mine
field-mine-about = In der Tiefe klingen noch die Hacken, dabei sind die Bergleute längst tot.
field-frontier = Outmark
field-frontier-about = Die junge Stadt am Rand des Königreichs, an der alle gemeinsam bauen.
field-citadel = Sandzitadelle
field-citadel-about = Hier thront der Oberherr und zählt die Stunden des Königreichs, Korn für Korn.

town-coristar = Coristar
town-coristar-about = Rote Dächer inmitten der Gerste. An diesem Tor beginnt jede Reise.
town-angalash = Angalash
town-angalash-about = Blaue Kuppeln am letzten Brunnen vor der Wüste.
town-saltmere = Saltmere
town-saltmere-about = Ein Hafen, der nach Teer und dem Wetter von morgen riecht.
town-thornwick = Thornwick
town-thornwick-about = Bei Dämmerung verriegelt man hier die Türen, und keine davon geht zum Finsterwald.
town-highmark = Highmark
town-highmark-about = Eine Festung der Bergleute, mit dem Gebirge als Rückwand.
town-eldenford = Eldenford
town-eldenford-about = Um eine Furt herum gewachsen. Jede Neuigkeit kommt hier durch.
town-mossgate = Mossgate
town-mossgate-about = Steht auf Pfählen und versinkt nicht schneller, als man nachbaut.
town-larkhollow = Larkhollow
town-larkhollow-about = Hölzerne Hallen auf einer Lichtung, im Morgengrauen voller Vogellärm.

path-length = Dieser Weg ist zu lang, um ihn am Stück zu gehen.
hero-moved = Dein Held ist inzwischen weitergezogen.
off-the-map = Hier endet das Königreich.
field-impassable = Dort kommt niemand durch.
no-lair-here = Hier ist niemand, den du herausfordern könntest.
field-quiet = Auf diesem Feld bleibt es bis morgen ruhig.
field-used = Dieses Feld hast du heute schon abgeerntet.
nothing-to-search = Hier gibt es nichts zu suchen.
nothing-to-chop = Hier gibt es nichts zu fällen.

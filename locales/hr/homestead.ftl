### A hero's own field, in Croatian (model-written).

homestead = Imanje
homestead-of = Imanje: { $name }
homestead-enter = Idi na svoje imanje
homestead-away = Nisi kod kuće. Odavde možeš gledati, a raditi tek kad stigneš.
homestead-hint = Odaberi građevinu, gradilište ili parcelu.

settle-title = Tvoje vlastito polje
settle-about = Kupi vlasnički list od bilo kojeg trgovca, stani na slobodno polje izvan grada i naseli ga. Ondje te ništa neće napasti, a svi će ga vidjeti na svojoj karti.
settle-closed = Ceste, mostovi, rijeke, rudnik i citadela ne mogu se naseliti.
settle-buy = Kupi vlasnički list
settle-here = Naseli ovo polje
settle-move = Preseli imanje ovamo
settle-move-about = Na to trošiš vlasnički list. S tobom se sele sve građevine, stabla i spremljene stvari.

site-cottage = Kućica
site-workshop = Radionica
site-orchard = Voćnjak
site-storehouse = Spremište
site-empty = Još nije sagrađeno
building-cottage = Kućica
building-cottage-about = San ovdje potpuno te izliječi, i to besplatno.
building-workshop = Radionica
building-workshop-about = Izrađuj kod kuće, baš kao u gradu.
building-garden = Vrt
building-garden-about = Pleter oko prvih parcela.
building-orchard = Voćnjak sa živicom
building-orchard-about = Mjesta za više stabala. Što već raste, ostaje.
building-walled-orchard = Obzidani voćnjak
building-walled-orchard-about = Topli kameni zidovi oko najvećeg broja parcela. Što već raste, ostaje.
building-shed = Šupa
building-shed-about = Čuva ti robu na suhom i ne traži najamninu.
building-barn = Ambar
building-barn-about = Zamjenjuje šupu. Što je spremljeno, ostaje.
building-warehouse = Skladište
building-warehouse-about = Zamjenjuje ambar. Što je spremljeno, ostaje.
plot-count =
    { $count ->
        [one] { $count } parcela
        [few] { $count } parcele
       *[other] { $count } parcela
    }
building-next = Slijedi: { $building }
building-worth =
    Ta bi se roba prodala za { $count ->
        [one] { $count } pikulu
        [few] { $count } pikule
       *[other] { $count } pikula
    }.
building-raise = Sagradi
home-sleep = Spavaj
home-craft = Na recepte
home-rungs = Izrađuje se samo na imanju
storehouse-put = Stavi u spremište
storehouse-hint = Odaberi u torbi što želiš spremiti ili ovdje što želiš izvaditi.

plot = Parcela { $number }
plot-bare = Gola zemlja
plot-withered = Nije se primilo: { $seed }
plot-sown =
    Još { $moves ->
        [one] { $moves } korak
        [few] { $moves } koraka
       *[other] { $moves } koraka
    } pa ćeš vidjeti je li se primilo
plot-sown-about = Izgledi su bili { $percent } %, a kocka je već bačena. Broji se svaki korak na karti.
plot-ripe = Dozrelo: { $things }
plot-picked = Za danas obrano
plot-seed = Sjemenka ili sadnica
plot-no-seeds = Nemaš ni sjemenki ni sadnica. Ima ih na livadama, brežuljcima i u šumama.
plot-soil =
    Plodna zemlja: svaka dodaje { $points ->
        [one] { $points } postotni bod
        [few] { $points } postotna boda
       *[other] { $points } postotnih bodova
    }, najviše do { $cap } %. Imaš { $held }.
plot-chance = Izgledi da se primi
plot-reveal =
    Saznat ćeš za { $moves ->
        [one] { $moves } korak
        [few] { $moves } koraka
       *[other] { $moves } koraka
    }.
plot-plant = Posadi
plot-pick = Uberi plodove
plot-fell = Posijeci stablo
plot-uproot = Iščupaj…
plot-uproot-sure = Iščupaj, bez ikakva uroda
crop-fruit =
    Svaki dan rodi: { $things }. Na stablu se skupi urod za najviše { $days ->
        [one] { $days } dan
        [few] { $days } dana
       *[other] { $days } dana
    }.
crop-timber = Sječom daje: { $things }.
crop-worth-fruit =
    Zarada u pikulama: sadnjom prosječno { $worth } za { $days ->
        [one] { $days } dan
        [few] { $days } dana
       *[other] { $days } dana
    }, prodajom { $sold }.
crop-worth-timber = Zarada u pikulama: sadnjom prosječno { $worth }, prodajom { $sold }.
crop-soil-fewer = Manje zemlje
crop-soil-more = Više zemlje
origin-tree = Iz sadnje: { $seed }

news-settled = Ovo je polje sada tvoje.
news-built = Sagrađeno: { $building }
news-planted = Posađeno: { $seed }
news-took = Na tvom se imanju primilo: { $seed }
news-withered = Na tvom je imanju uvenulo: { $seed }
news-harvested = Urod: { $things }
news-stored = U spremište: { $things }
news-retrieved = Iz spremišta: { $things }

no-deed = Za naseljavanje treba vlasnički list, a prodaje ga trgovac.
field-not-open = Naseliti se može samo slobodno polje izvan grada.
field-occupied = Ovo je polje već naseljeno. Vlasnički ti list ostaje.
no-homestead = Nemaš imanje.
not-at-home = To se može samo na tvom imanju.
no-cottage = Za to treba kućica.
no-storehouse = Za to treba spremište.
storehouse-full = U spremištu nema mjesta za to.
unknown-building = Ta građevina ne postoji.
already-built = To je već sagrađeno.
tier-out-of-order = Najprije je na redu: { $building }.
no-such-plot = Na tvom imanju nema te parcele.
not-a-seed = To se ne može posaditi.
plot-taken = Ondje već nešto raste.
too-much-soil = Više zemlje od { $max } ne bi povećalo izglede.
plot-empty = Ondje ništa ne raste.
still-growing = Još raste. Preostalo koraka: { $moves }.
nothing-ripe = Ovo je stablo danas već obrano. Ponovno će roditi u 00:00 UTC.
rung-at-home = Sljedeća se veličina izrađuje samo na imanju.
rung-in-town = Veličine prije ove prodaje kožar.
no-workbench = Izrađivati možeš u gradu ili u radionici na svom imanju.

### Skills, statuses and monsters, in Croatian (model-written).

skill-always-ready = Uvijek spremno
skill-cooldown =
    Nakon uporabe miruje { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }
skill-resting =
    Miruje { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }

chip-damage = Šteta
chip-heal = Liječenje
chip-recoil = Trzaj
chip-armour = Oklop
chip-cleanse = Čišćenje
chip-flee = Bijeg
chip-buff = { $stat }+

clause-blow =
    Nanosi { $element ->
        [fire] štetu vatrom
        [frost] štetu mrazom
        [nature] štetu prirodom
        [shadow] štetu sjenom
       *[physical] fizičku štetu
    } u iznosu od { $share } % tvoje { $stat ->
        [damage] Snage
       *[spell] Magije
    }.
clause-heal = Liječi te za { $share } % tvoje Magije.
clause-mend = Vraća ti { $percent } % punog zdravlja.
clause-boost =
    { $stat } +{ $percent } % na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
clause-recoil = Stoji te { $share } % punog zdravlja i može te ubiti.
clause-guard = Daje { $share } % tvoje Obrane kao oklop protiv idućih udaraca. Oklop na kraju svake runde slabi za { $decay } %.
clause-cleanse = Uklanja tvoja štetna stanja.
clause-flee = Završava dvoboj ako umakneš: izgledi su od { $min } % do { $max } %, ovisno o Okretnosti. Ne uspiješ li, runda ti propada.
clause-burn =
    Protivnik gori { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }, uz štetu od { $share } % tvoje Magije po rundi.
clause-poison =
    Truje protivnika na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }, uz štetu od { $share } % tvoje Snage po rundi. Oklop upija najviše { $soak } % te štete.
clause-bleed =
    Protivnik krvari { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }, uz štetu od { $share } % tvoje Snage po rundi. Oklop upija najviše { $soak } % te štete.
clause-curse =
    Proklinje protivnika na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }, uz štetu od { $share } % tvoje Magije po rundi, i smanjuje mu liječenje na { $healing } %.
clause-regen =
    Liječi te { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }, za { $share } % tvoje Magije po rundi.
clause-chill =
    Protivnik gubi { $percent } % Okretnosti na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
clause-sunder =
    Protivnik gubi { $percent } % Obrane na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
clause-vulnerable =
    Protivnik { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    } trpi { $percent } % više štete od udaraca.
clause-weaken =
    Protivnikovi udarci { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    } nanose { $percent } % manje štete.
clause-thorns =
    Protivnik { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    } trpi { $percent } % štete koju ti nanesu njegovi udarci.
clause-buff =
    { $stat } +{ $points } na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.

status-burn = Gorenje
status-burn-now =
    Trpi { $amount ->
        [one] { $amount } bod
        [few] { $amount } boda
       *[other] { $amount } bodova
    } štete od vatre po rundi.
status-poison = Otrov
status-poison-now =
    Trpi { $amount ->
        [one] { $amount } bod
        [few] { $amount } boda
       *[other] { $amount } bodova
    } štete od prirode po rundi, dijelom i kroz oklop.
status-bleed = Krvarenje
status-bleed-now =
    Trpi { $amount ->
        [one] { $amount } bod
        [few] { $amount } boda
       *[other] { $amount } bodova
    } fizičke štete po rundi, dijelom i kroz oklop.
status-curse = Kletva
status-curse-now =
    Trpi { $amount ->
        [one] { $amount } bod
        [few] { $amount } boda
       *[other] { $amount } bodova
    } štete od sjene po rundi i slabije se liječi.
status-regen = Obnova
status-regen-now =
    Obnavlja { $amount ->
        [one] { $amount } bod
        [few] { $amount } boda
       *[other] { $amount } bodova
    } zdravlja po rundi.
status-chill = Studen
status-chill-now = Ima { $amount } % manje Okretnosti.
status-sunder = Proboj
status-sunder-now = Ima { $amount } % manje Obrane.
status-vulnerable = Ranjivost
status-vulnerable-now = Trpi { $amount } % više štete od udaraca.
status-weaken = Nemoć
status-weaken-now = Udarcima nanosi { $amount } % manje štete.
status-thorns = Trnje
status-thorns-now = Uzvraća { $amount } % štete od udaraca.
status-buff = Pojačanje
status-buff-now = Povećano za { $amount }.
status-rounds =
    Traje još { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.

monster-bunny = Zečić
monster-mudcrab = Muljni rak
monster-wolf = Vuk
monster-goblin = Goblin
monster-skeleton = Kostur
monster-bog-hag = Močvarna baba
monster-chirreaja = Chirreaja
monster-giant = Div
monster-dune-scorpion = Pješčani škorpion
monster-overlord = Gospodar
monster-frostfang = Mrazozub
monster-barrow-king = Kralj humaka
monster-elder-treant = Drevni drvodiv
monster-thunder-roc = Gromovna ptica
monster-basilisk = Bazilisk
monster-tomb-warden = Čuvar grobnice
monster-sand-wyrm = Pješčani zmaj
monster-elite = elita

skill-heavy-blow = Teški udarac
skill-absolve = Odrješenje
skill-flee = Bijeg

skill-slash = Zasjek
skill-rend = Paranje
skill-shield-breaker = Štitolom
skill-shield-wall = Zid štitova

skill-smite = Sveti udarac
skill-judgement = Presuda
skill-rebuke = Ukor
skill-cleansing-light = Svjetlo čistoće

skill-sacred-flame = Sveti plamen
skill-requiem = Rekvijem
skill-censure = Izopćenje
skill-purify = Pročišćenje

skill-frostbolt = Ledeno koplje
skill-fireball = Vatrena kugla
skill-frost-nova = Prasak mraza
skill-ice-barrier = Ledeni bedem

skill-stab = Ubod
skill-ambush = Zasjeda
skill-expose = Slaba točka
skill-smoke-bomb = Dimna bomba

skill-quick-shot = Brzi hitac
skill-venom-arrow = Otrovna strijela
skill-frost-trap = Ledena zamka
skill-camouflage = Prikrivanje

skill-sharp-note = Oštra nota
skill-winter-ballad = Zimska balada
skill-dirge = Tužaljka
skill-refrain = Pripjev

skill-vine-lash = Bič od loze
skill-swarm = Roj
skill-entangle = Sputavanje
skill-barkskin = Hrastova koža

skill-shadow-bolt = Strijela sjene
skill-soul-fire = Oganj duše
skill-hex = Urok
skill-dark-pact = Mračni savez

skill-nibble = Grickanje
skill-thump = Udar šapom

skill-pinch = Štipanje
skill-shell-up = U ljušturu

skill-bite = Ugriz
skill-savage = Razdiranje
skill-howl = Zavijanje

skill-shiv = Bodež
skill-firepot = Vatreni lonac
skill-dirty-trick = Prljavi trik

skill-bone-slash = Koštani zasjek
skill-grave-chill = Grobna studen
skill-reassemble = Slaganje kostiju

skill-mire-bolt = Hitac mulja
skill-evil-eye = Zlo oko
skill-leech = Pijavica

skill-maul = Komadanje
skill-screech = Krik
skill-bristle = Kostriješenje

skill-club-sweep = Zamah toljagom
skill-stomp = Gaženje
skill-brace = Čvrst stav

skill-pincer = Kliješta
skill-sting = Žalac
skill-burrow = Ukopavanje

skill-sand-blade = Pješčana oštrica
skill-sandstorm = Pješčana oluja
skill-scorch = Žega
skill-sands-of-time = Pijesak vremena

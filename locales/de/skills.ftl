### Skills, statuses and monsters, in German (model-written).

skill-always-ready = Immer bereit
skill-cooldown =
    Ruht nach dem Einsatz { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
skill-resting =
    Ruht { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }

chip-damage = Schaden
chip-heal = Heilung
chip-recoil = Rückstoß
chip-armour = Rüstung
chip-cleanse = Reinigung
chip-flee = Fluchtwurf
chip-buff = { $stat }+

clause-blow =
    Verursacht { $element ->
        [fire] Feuerschaden
        [frost] Frostschaden
        [nature] Naturschaden
        [shadow] Schattenschaden
       *[physical] physischen Schaden
    } in Höhe von { $share } % deiner { $stat ->
        [damage] Stärke
       *[spell] Magie
    }.
clause-heal = Heilt dich um { $share } % deiner Magie.
clause-mend = Stellt { $percent } % deines vollen Lebens wieder her.
clause-boost =
    { $stat } +{ $percent } % für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
clause-recoil = Kostet { $share } % deines vollen Lebens und kann dich töten.
clause-guard = Gibt { $share } % deiner Abwehr als Rüstung gegen spätere Treffer. Rüstung sinkt am Ende jeder Runde um { $decay } %.
clause-cleanse = Hebt deine schädlichen Zustände auf.
clause-flee = Beendet das Duell, wenn du entkommst: Die Chance liegt je nach Geschick bei { $min } % bis { $max } %. Ein Fehlschlag kostet die Runde.
clause-burn =
    Verbrennt den Gegner { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang mit { $share } % deiner Magie je Runde.
clause-poison =
    Vergiftet den Gegner { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang mit { $share } % deiner Stärke je Runde. Rüstung fängt höchstens { $soak } % davon ab.
clause-bleed =
    Der Gegner blutet { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang und verliert je Runde Leben in Höhe von { $share } % deiner Stärke. Rüstung fängt höchstens { $soak } % davon ab.
clause-curse =
    Verflucht den Gegner { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang mit { $share } % deiner Magie je Runde und senkt seine Heilung auf { $healing } %.
clause-regen =
    Heilt dich { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang um { $share } % deiner Magie je Runde.
clause-chill =
    Der Gegner verliert für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } { $percent } % seines Geschicks.
clause-sunder =
    Der Gegner verliert für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } { $percent } % seiner Abwehr.
clause-vulnerable =
    Der Gegner erleidet { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang { $percent } % mehr Schaden durch Treffer.
clause-weaken =
    Die Treffer des Gegners verursachen { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang { $percent } % weniger Schaden.
clause-thorns =
    Der Gegner erleidet { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } lang { $percent } % des Schadens, den seine Treffer dir zufügen.
clause-buff =
    { $stat } +{ $points } für { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.

status-burn = Brand
status-burn-now = Erleidet { $amount } Feuerschaden je Runde.
status-poison = Gift
status-poison-now = Erleidet { $amount } Naturschaden je Runde, teils durch die Rüstung hindurch.
status-bleed = Blutung
status-bleed-now = Erleidet { $amount } physischen Schaden je Runde, teils durch die Rüstung hindurch.
status-curse = Fluch
status-curse-now = Erleidet { $amount } Schattenschaden je Runde und heilt schlechter.
status-regen = Erholung
status-regen-now = Erhält { $amount } Leben je Runde zurück.
status-chill = Kälte
status-chill-now = Hat { $amount } % weniger Geschick.
status-sunder = Bresche
status-sunder-now = Hat { $amount } % weniger Abwehr.
status-vulnerable = Verwundbar
status-vulnerable-now = Erleidet { $amount } % mehr Schaden durch Treffer.
status-weaken = Geschwächt
status-weaken-now = Verursacht mit Treffern { $amount } % weniger Schaden.
status-thorns = Dornen
status-thorns-now = Wirft { $amount } % des Schadens durch Treffer zurück.
status-buff = Bonus
status-buff-now = Um { $amount } erhöht.
status-rounds =
    Noch { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.

monster-bunny = Häschen
monster-mudcrab = Schlammkrabbe
monster-wolf = Wolf
monster-goblin = Goblin
monster-skeleton = Skelett
monster-bog-hag = Moorhexe
monster-chirreaja = Chirreaja
monster-giant = Riese
monster-dune-scorpion = Dünenskorpion
monster-overlord = Oberherr
monster-frostfang = Frostzahn
monster-barrow-king = Gruftkönig
monster-elder-treant = Uralter Baumhirte
monster-thunder-roc = Donnervogel
monster-basilisk = Basilisk
monster-tomb-warden = Grabwächter
monster-sand-wyrm = Sandwyrm
monster-elite = Elite

skill-heavy-blow = Wuchtschlag
skill-absolve = Absolution
skill-flee = Flucht

skill-slash = Hieb
skill-rend = Aufschlitzen
skill-shield-breaker = Schildbrecher
skill-shield-wall = Schildwall

skill-smite = Heiliger Hieb
skill-judgement = Richturteil
skill-rebuke = Maßregelung
skill-cleansing-light = Reinigendes Licht

skill-sacred-flame = Heilige Flamme
skill-requiem = Requiem
skill-censure = Bannspruch
skill-purify = Läuterung

skill-frostbolt = Frostblitz
skill-fireball = Feuerball
skill-frost-nova = Frostnova
skill-ice-barrier = Eisbarriere

skill-stab = Dolchstoß
skill-ambush = Hinterhalt
skill-expose = Wunder Punkt
skill-smoke-bomb = Rauchbombe

skill-quick-shot = Schnellschuss
skill-venom-arrow = Giftpfeil
skill-frost-trap = Frostfalle
skill-camouflage = Tarnung

skill-sharp-note = Scharfer Ton
skill-winter-ballad = Winterballade
skill-dirge = Klagelied
skill-refrain = Refrain

skill-vine-lash = Rankenhieb
skill-swarm = Schwarm
skill-entangle = Umschlingen
skill-barkskin = Rindenhaut

skill-shadow-bolt = Schattenblitz
skill-soul-fire = Seelenfeuer
skill-hex = Verhexung
skill-dark-pact = Dunkler Pakt

skill-nibble = Knabbern
skill-thump = Klopfer

skill-pinch = Kneifen
skill-shell-up = Einpanzern

skill-bite = Biss
skill-savage = Zerfleischen
skill-howl = Geheul

skill-shiv = Messerstich
skill-firepot = Feuertopf
skill-dirty-trick = Fieser Trick

skill-bone-slash = Knochenhieb
skill-grave-chill = Grabeskälte
skill-reassemble = Knochen richten

skill-mire-bolt = Moorgeschoss
skill-evil-eye = Böser Blick
skill-leech = Aussaugen

skill-maul = Prankenhieb
skill-screech = Kreischen
skill-bristle = Sträuben

skill-club-sweep = Keulenschwung
skill-stomp = Stampfer
skill-brace = Fester Stand

skill-pincer = Scherengriff
skill-sting = Stachel
skill-burrow = Eingraben

skill-sand-blade = Sandklinge
skill-sandstorm = Sandsturm
skill-scorch = Versengen
skill-sands-of-time = Sand der Zeit

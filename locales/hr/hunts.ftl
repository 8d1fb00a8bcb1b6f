### Hunts, in Croatian (model-written).

hunts = Lov
hunts-about = Dva lovca protiv bossa, a na bojištu je uvijek samo jedan.
hunt-lairs = Jazbine
hunt-enter = Idi do jazbine
hunt-party = Lovci
hunt-companion = Suborac
hunt-hire = Plaćenik: { $class }
hunt-begin = Kreni u lov
hunt-practise = Vježbaj
hunt-no-risk = Oba lovca kreću s punim zdravljem, a poraz ništa ne stoji. Plaćenik ne traži plaću.
hunt-immune-to = Imunost:
hunt-bounties-left = Preostale nagrade za pobjedu ovdje danas: { $left } od { $all }
hunt-board = Najbolja vremena
hunt-board-empty = Ovdje još nitko nije pobijedio.
hunt-board-with = { $build } · Suborac: { $companion }
hunt-history = Tvoji lovovi
hunt-history-empty = Ovaj junak još nije bio u lovu.
origin-lair = Trofej: { $boss }
goal-hunt = Pobjede u lovu
goal-hunt-of = Pobijedi u lovu: { $what }
achievement-fire-tamer = Krotitelj vatre
achievement-master-of-the-hunt = Majstor lova

lair-salamander = Pepelna udolina
lair-salamander-about = Trava prestaje pred krugom pepela, a kamenje je toplo i u ponoć.
lair-rimehorn = Krug inja
lair-rimehorn-about = U ovim ruševinama led ne kopni otkako je nešto u njima zaleglo.
lair-brood-queen = Svileni svod
lair-brood-queen-about = Sa svakog luka visi svila, a svila se miče.
creature-salamander = Plamteći daždevnjak
creature-salamander-about = Vatra mu ne može ništa, ali mraz i munja svaki put reagiraju s njegovim plamenom. Kad se plamen nakratko ugasi, pogodi ga mrazom pa munjom.
creature-rimehorn = Injorog
creature-rimehorn-about = Ledena mu koža upija veći dio svakog udarca dok je munja ne razbije. Kad naiđe mećava, sigurno je samo uz njegove noge.
creature-brood-queen = Kraljica legla
creature-brood-queen-about = Leglo je štiti dok je i jedan paučić živ. Zapali paučiće pa prijeđi na munju i eksplozije će ih sve pomesti.
creature-broodling = Paučić
creature-broodling-about = Malen, hitar i nikad sam.
item-ember-scale = Užarena ljuska
item-rime-horn = Rog s injem
item-queen-silk = Kraljičina svila
item-ember-charm = Užareni amulet
item-frost-horn = Ledeni lovački rog
item-queen-mantle = Kraljičin plašt

hunt-start = Kreni
hunt-paused = Zaustavljeno.
hunt-resume = Nastavi
hunt-leave = Odustani
hunt-leave-question = Odustati od ovog lova?
hunt-pauses-left = Preostale stanke za najbolje vrijeme: { $count }
hunt-unranked = Ovaj lov još može donijeti nagradu, ali njegovo vrijeme više ne ulazi na ljestvicu.
hunt-connecting = Povezivanje…
hunt-awaited = Lov još traje drugdje. Čeka se da se zaustavi…
hunt-keys = Krećeš se strelicama ili tipkama W A S D. Tipke od 1 do 4 pokreću vještine, Tab mijenja lovca, a Esc zaustavlja igru.
hunt-advice = Izađi iz crvenih oznaka prije nego što se ispune. Vještine ciljaju najbližeg protivnika i ponavljaju se dok ih držiš. Obnavljaju se i u pričuvi. Gumb pokazuje štetu nakon protivnikove obrane.
hunt-reactions = Reakcije
hunt-swap = Zamjena
hunt-lasting = { $what } { $seconds } s
hunt-no-aura = Bez aure
hunt-window-in = Aura se gasi za { $seconds } s
hunt-window-open = Svaki se element prima: { $seconds } s
hunt-warded = Leglo je štiti: −{ $percent } %
hunt-card-active = Na bojištu
hunt-card-reserve = U pričuvi
hunt-card-fallen = Izvan stroja
hunt-key-ready = Spremno
hunt-key-far = Daleko
hunt-key-tired = Umor
hunt-float-immune = Imunost
element-lightning = Munja
affliction-stunned = Ošamućenost
affliction-guarded = Zaštita
affliction-shattered = Lom
reaction-quench = Gašenje
reaction-melt = Topljenje
reaction-shatter = Lom
reaction-explosion = Eksplozija
reaction-multiplies = šteta ×{ $times }
reaction-cuts = Obrana −{ $percent } % na { $seconds } s
reaction-blasts =
    još { $percent } % štete svima u krugu od { $paces ->
        [one] { $paces } koraka
        [few] { $paces } koraka
       *[other] { $paces } koraka
    }

ability-damage = Šteta { $damage }
ability-range = Domet { $paces }
ability-area = Polumjer { $paces }
ability-leap = Skok do mete
ability-stun = Ošamućuje na { $seconds } s
ability-heal = Liječi { $percent } %
ability-guard = −{ $percent } % primljene štete i bez ošamućivanja na { $seconds } s
ability-dash = Trk { $paces }
ability-stamina = Energija { $stamina }
ability-cooldown = Jednom u { $seconds } s

hunt-won = Lov je uspio.
hunt-fallen = Oba su lovca pala.
hunt-timed-out = Vrijeme je isteklo.
hunt-left = Lovci su odustali.
hunt-again = Pokušaj ponovno
hunt-watch = Pogledaj snimku
hunt-to-lair = Natrag do jazbine
hunt-trophy-waits = Torba je puna, pa trofej čeka da ga pokupiš.
hunt-unpaid = U ovoj jazbini danas više nema nagrada. Vrijeme se ipak računa.

hunt-cast = { $name } rabi vještinu { $ability }.
hunt-hit =
    { $ability }: { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
hunt-critical =
    Kritično! { $ability }: { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
hunt-reacted = { $hit } { $reaction }!
hunt-blasted =
    Eksplozija: { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
hunt-immune = { $name } ne trpi štetu: imunost.
hunt-healed =
    { $name } obnavlja { $health ->
        [one] { $health } bod
        [few] { $health } boda
       *[other] { $health } bodova
    } zdravlja.
hunt-stunned = { $name } ošamućeno tetura.
hunt-swapped = { $name } izlazi na bojište.
hunt-window-opened = { $name } gubi auru.
hunt-window-closed = { $name } ponovno ima auru.
hunt-hatched =
    { $count ->
        [one] Izliježe se { $count } paučić.
        [few] Izliježu se { $count } paučića.
       *[other] Izliježe se { $count } paučića.
    }

hero-in-hunt = Tvoj junak najprije mora završiti lov.
no-boss-here = Lov počinje kod bossove jazbine.
unknown-lair = Ta jazbina ne postoji.
unknown-companion = Suborac mora biti plaćenik ili neki drugi tvoj junak.
hunt-over = Lov je završen.
hunt-command-unknown = Ta naredba ne postoji.
hunt-flood = Previše naredbi odjednom.
hunter-fallen = Taj je lovac pao.
hunter-in-reserve = Taj je lovac u pričuvi.
hunter-stunned = Lovac je ošamućen!
hunter-busy = Prethodna vještina još traje.
hunt-cooldown = Ta se vještina još obnavlja.
hunter-tired =
    Ta vještina troši { $stamina ->
        [one] { $stamina } bod
        [few] { $stamina } boda
       *[other] { $stamina } bodova
    } energije.
hunt-out-of-range = Predaleko.
hunt-swap-wait = Prerano je za novu zamjenu.
hunt-too-late = Ta je naredba stigla prekasno.
hunt-too-early = Ta je naredba stigla prerano.
stale-tick = Lov je u međuvremenu odmaknuo.
hunt-live = Ovaj se lov igra u drugom prozoru.
hunt-not-finished = Snimka će biti dostupna kad lov završi.
not-a-socket = Ova adresa prima samo WebSocket veze.
hunt-message-unreadable = Poslužitelj nije mogao pročitati poruku.
hunt-silent = Poslužitelj neko vrijeme nije ništa primio, pa je lov pauziran.
hunt-socket-flood = Poslano je previše poruka, pa je lov pauziran.
hunt-connection-lost = Veza je prekinuta. Lov je pauziran i čeka te.

ability-ember-rain = Kiša žeravice
ability-flame-breath = Plameni dah
ability-pounce = Naskok
ability-glacier-rift = Ledeni procjep
ability-whiteout = Mećava
ability-hoof-quake = Udar kopitom
ability-web-shot = Hitac paučine
ability-venom-spray = Mlaz otrova
ability-scything-legs = Zamah nogama
ability-nip = Griz
ability-arcane-dart = Čarobna strelica
ability-fire-orb = Plamena kugla
ability-frost-lance = Koplje mraza
ability-blink = Treptaj
ability-cleave = Rasijecanje
ability-thunder-strike = Gromovni udarac
ability-crushing-leap = Razorni skok
ability-brace = Čvrst stav
ability-hammer-blow = Udarac maljem
ability-sunfire = Sunčev oganj
ability-heavens-bolt = Nebeska munja
ability-aegis = Egida
ability-ray = Zraka
ability-votive-flame = Zavjetni plamen
ability-winter-psalm = Zimski psalam
ability-mending = Vidanje
ability-quick-cut = Brzi rez
ability-rime-knife = Nož od inja
ability-spark-lunge = Iskreći ispad
ability-tumble = Kolut
ability-loose = Hitac
ability-flaming-arrow = Plamena strijela
ability-storm-arrow = Olujna strijela
ability-vault = Preskok
ability-chord = Akord
ability-cold-refrain = Hladni pripjev
ability-thunderclap = Prasak groma
ability-quickstep = Plesni korak
ability-thorn = Trn
ability-hailstorm = Tuča
ability-call-lightning = Zov munje
ability-regrowth = Novi izdanak
ability-gloom = Tmina
ability-hellfire = Pakleni oganj
ability-grave-chill = Grobna studen
ability-siphon = Crpljenje

### Conquest: the war table, the world maker, lobbies, and the names of things, in Croatian (model-written).

conquest = Osvajanje
war-table = Ratni stol
hall-solo = Solo, protiv botova
hall-solo-about = Ne treba ti račun, a kad se igra otvori, ni mreža.
hall-friends = S prijateljima
hall-friends-about = Od dva do osam mjesta, potez u minuti ili potez na tjedan. Pobjednici dobivaju titulu.
hall-host = Otvori partiju kao { $name }
listing-yours = Runda { $round }: tvoj potez
listing-waiting = Runda { $round }: čekanje
listing-players = { $players } · mjesta: { $seats }
title-times = { $title } ×{ $times }
title-conqueror = Osvajač
title-kingbreaker = Rušitelj prijestolja
title-ventlord = Gospodar gejzira
title-regent = Regent

solo-continue = Nastavi igru
solo-guided = Prva partija uz upute
solo-guided-sure = Pritisni opet za zamjenu partije
solo-new = Novi svijet
save-import = Uvezi partiju
save-export = Izvezi partiju
save-one = Ovaj preglednik čuva samo jednu partiju. Izvezi je ako je želiš zadržati uz novu.
save-replaced = Ovo će zamijeniti tvoju spremljenu partiju.
save-refused = { $why } Ništa nije zamijenjeno.
save-none = U ovom pregledniku nema spremljene partije.
save-elsewhere = Partija je nastavljena u drugoj kartici. Ovo je trenutačno stanje.
save-unstored = Preglednik nije spremio partiju. Izvezi je prije nego što zatvoriš ovu stranicu.
offline-kept = Na ovoj se adresi partija otvara i bez mreže.
offline-not-kept = Možeš nastaviti i bez mreže, ali bez nje ne možeš ponovno otvoriti ovu stranicu.

maker = Izrada svijeta
maker-size = Veličina (polja)
maker-climate = Klima
maker-seats = Mjesta
maker-sea = More: { $percent } %
maker-another = Drugi svijet
maker-faction = Frakcija
maker-bots = Botovi
maker-secret = Partija će dobiti drugi svijet s ovim postavkama, koji još nitko nije vidio.
maker-open = Otvori predvorje
world-with-tiles = { $size } ({ $tiles })
world-small = Mali
world-medium = Srednji
world-large = Veliki
world-huge = Golemi
climate-cold = Hladna
climate-temperate = Umjerena
climate-dry = Suha
climate-lush = Vlažna
wits-gentle = Blagi bot
wits-keen = Lukavi bot
wits-random = Smušeni bot

joining-sign-in = Imaš pozivnicu za partiju Osvajanja. Prijavi se ili otvori račun da zauzmeš svoje mjesto.
joining-about = Imaš pozivnicu za partiju Osvajanja. Tko će zauzeti mjesto?
joining-as = Pridruži se kao { $name }
match-sign-in = Za otvaranje ove partije prijavi se ili upotrijebi link na svoje mjesto.
match-lobby = Predvorje
match-chat = Chat
chat-team = Samo mojem timu
chat-team-mark = (tim)
lobby-seats = Mjesta
lobby-world = Svijet: { $size } · Klima: { $climate } · More: { $sea } %
lobby-invite = Tko god ima ovaj link, može zauzeti slobodno mjesto:
lobby-begin = Započni partiju
lobby-wait = Partiju započinje domaćin.
lobby-leave = Napusti predvorje
lobby-team = Tim
lobby-sitter = Tko igra
team-number = Tim { $number }
seat-open = Slobodno mjesto
seat-for-a-friend = Prijatelj
seat-you = ti
seat-is-out = izvan igre
seat-away = na stanci
seat-score = bodovi: { $score }
seat-of-faction = { $faction } { $number }
seat-link = Link za drugi uređaj
seat-link-about = Link otvara samo ovo mjesto i ništa drugo s tvojeg računa. Zadrži ga za sebe. Novi link poništava stari.
vote = Tvoj glas
vote-deadline = Vrijeme za potez
vote-limit = Najviše rundi
vote-goal = Cilj
vote-how = Svaku brojku određuje srednji glas po redu, a cilj najveći broj glasova.
vote-deadline-rule = Vrijeme za potez: { $time }.
goal-conquest = Osvajanje
goal-capitals = Prijestolnice
goal-vents = Gejziri
goal-conquest-rule = Tko ostane bez naselja, ispada.
goal-capitals-rule = Tko izgubi prijestolnicu, ispada.
goal-vents-rule = Pobijedi osvajanjem ili tako da na kraju runde imaš ekstraktore na { $vents } od 12 gejzira.
goal-limit-rule = Nakon { $turns }. runde pobjeđuje onaj tko ima najviše bodova.
span-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minute
       *[other] { $count } minuta
    }
span-hours =
    { $count ->
        [one] { $count } sat
        [few] { $count } sata
       *[other] { $count } sati
    }
span-days =
    { $count ->
        [one] { $count } dan
        [few] { $count } dana
       *[other] { $count } dana
    }

faction-marines = Marinci
faction-marines-about = Marinci pucaju izdaleka, a prate ih bolničari i teško topništvo.
faction-swarmers = Rojnici
faction-swarmers-about = Rojnici su brojni i brzi, a oporavljaju se i u pokretu.
faction-vanguards = Predvodnici
faction-vanguards-about = Predvodnici su malobrojni, ali snažni, a štitovi im se obnavljaju.
the-wild = divljina
unit-engineer = Inženjer
unit-tug = Tegljač
unit-marine = Marinac
unit-medic = Bolničar
unit-gunship = Jurišni helikopter
unit-siege-tank = Opsadni tenk
unit-dreadnought = Bojni brod
unit-drone = Trut
unit-paddler = Veslač
unit-swarmer = Rojnik
unit-drifter = Lebdač
unit-spitter = Pljuvač
unit-weaver = Tkalac
unit-brood-titan = Titan legla
unit-artificer = Graditelj
unit-skiff = Čamac
unit-vanguard = Predvodnik
unit-seer = Vidjelac
unit-lancer = Kopljanik
unit-colossus = Kolos
structure-settlement = Naselje
structure-farm = Farma
structure-mine = Rudnik
structure-harvester = Ekstraktor
structure-platform = Platforma
structure-barracks = Vojarna
structure-depot = Skladište
structure-pylon = Pilon
structure-camp = Tabor
research-tier-2 = Stupanj 2
research-tier-3 = Stupanj 3
research-stim-packs = Stimulansi
research-adrenal-glands = Adrenalinske žlijezde
research-phase-drives = Fazni pogoni
research-plating = Oklop
research-weapons = Oružje
research-siege-craft = Opsadno umijeće
unit-ability-stim = Stimulans
unit-ability-field-aid = Prva pomoć
unit-ability-barrage = Baražna paljba
unit-ability-frenzy = Mahnitost
unit-ability-web = Mreža
unit-ability-hatch = Leglo
unit-ability-blink = Skok
unit-ability-storm = Oluja
unit-ability-restore = Obnova
perk-strike = Udar
perk-vigour = Izdržljivost
perk-swift = Brzina

biome-sea = More
biome-snow = Snijeg
biome-tundra = Tundra
biome-grassland = Travnjak
biome-steppe = Stepa
biome-desert = Pustinja
biome-jungle = Džungla
terrain-unexplored = Neistraženo
terrain-hills = brda
terrain-mountains = planine
terrain-forest = šuma
terrain-river = rijeka
terrain-rich = kristalna žila
terrain-vent = kristalni gejzir

too-many-matches = Najveći broj nedovršenih partija u kojima možeš igrati: { $max }.
invitation-unknown = Ta pozivnica nije valjana ili je partija već počela.
already-seated = U toj partiji već igra drugi tvoj junak.
match-seats = Broj mjesta u svijetu ove veličine: od 2 do { $max }.
match-figure = Taj broj mora biti od { $min } do { $max }.
match-begun = Partija je već počela.
match-not-begun = Partija još nije počela.
match-running = Snimka je dostupna tek kad partija završi.
match-full = Sva su mjesta zauzeta.
no-such-faction = Nema takve frakcije.
no-such-seat = U partiji nema takvog mjesta ili tima.
not-the-host = To može samo domaćin partije.
seat-taken = To je mjesto zauzeo drugi igrač.
seats-open = Na svakom mjestu mora biti igrač ili bot.
one-team = Za partiju su potrebna dva tima.
changes-gone = Mnogo se toga dogodilo. Partija se ponovno učitava.
not-a-save = Ta je datoteka snimka, ali nije spremljena solo partija.
replay-turn = Potez { $turn } razlikuje se od zabilježenog.
replay-order = Naredba { $order } odstupa: nije ju bilo moguće izdati.

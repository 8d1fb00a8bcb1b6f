### Party fights at the frontier: the screens, the log, and what can be refused, in Croatian (model-written).

quarter-fight = Borba
war-tabs = Protiv koga i kako
war-tab-expeditions = Ekspedicije
war-tab-frontier = Pograničje
war-tab-prayer = Molitva
war-tab-past = Prošle borbe
troubles-about =
    Jačina ovih protivnika prati najslabije oružje u tvojoj skupini. Pobjeda nad manjom prijetnjom vrijedi kao { $goes ->
        [one] { $goes } radnja
        [few] { $goes } radnje
       *[other] { $goes } radnji
    } na njezinu uklanjanju.
city-fight-it = Ili se bori
task-fight = Borba: { $enemy }
task-bury = Pokapanje: { $item }
task-offer = Prinošenje: { $item }
job-win-percent = Pobjede: { $percent } %
job-wins-an-hour =
    { $count ->
        [one] { $count } pobjeda
        [few] { $count } pobjede
       *[other] { $count } pobjeda
    } na sat
job-points-an-hour = Bodova molitve na sat: { $count }
job-devotion-an-hour = Pobožnost na sat: { $count }
job-batch = Komada po radnji: { $count }
report-fights = Dobivene borbe: { $wins }. Nokauti: { $knockouts }.
roster-in-dungeon = U tamnici
job-after-dungeon = Ova borba čeka dok ne završi tvoj pohod.

damage-slashing = Sječenje
damage-blunt = Gnječenje
damage-piercing = Probadanje
damage-magic = Magija
enemy-weak = Slabost: { $kind }, +{ $percent } %
enemy-resists = Otpor: { $kind }, −{ $percent } %
enemy-fight = Bori se
enemy-figures = Zdravlje { $health } · šteta { $damage } u razmacima od { $seconds } s
enemy-estimate =
    { $count ->
        [0] Procjena za automatsku borbu bez suboraca.
        [one] Procjena za automatsku borbu uz { $count } plaćenika.
        [few] Procjena za automatsku borbu uz { $count } plaćenika.
       *[other] Procjena za automatsku borbu uz { $count } plaćenika.
    }
enemy-drops = Mogući plijen od svakoga
onslaught-on-all = šteta svima: { $damage }
onslaught-every = jednom u { $seconds } s
onslaught-interrupt = Prekini!
onslaught-brace = Čvrst stav!

fighter-own = Tvoj borac
fighter-lent = Oružje posuđeno od grada
fighter-swing = { $kind }, jednom u { $seconds } s · pogodak { $hit } % · kritično { $critical } %
fighter-armour = Oklop
fighter-ward = Zaštita
fighter-gear-note = Ovdje vrijedi samo pogranična oprema, i to ona koju tvoj junak ima na sebi. Vještine ovise o oružju.
fighter-food = Hrana: što je bolja, odmor je kraći
fighter-remedy = Eliksir zdravlja: jedan po borbi, ispod { $percent } %
fighter-nothing = Ništa
reach-enemy = Jedan protivnik
reach-enemies = Svi protivnici
reach-own = Ti
reach-ally = Jedan suborac
reach-party = Cijela skupina
reach-retinue = Ti i plaćenici
knack-damage = šteta { $damage }
knack-heals = liječi { $health }
knack-absorbs = upija { $damage }
knack-interrupts = prekida čaranje
knack-taunts = navlači ih na tebe
knack-arrows = strijele: { $count }
knack-cooldown = obnavlja se za { $seconds } s
knack-needs-shield = Treba štit
sway-stunned = Ošamućenost
sway-stunned-about = ošamućuje na { $seconds } s
sway-slowed = Usporenost
sway-slowed-about = zamasi traju { $measure } % dulje tijekom { $seconds } s
sway-bleeding = Krvarenje
sway-bleeding-about = još { $measure } jednom u { $pulse } s tijekom { $seconds } s
sway-marked = Biljeg
sway-marked-about = trpi { $measure } % više štete tijekom { $seconds } s
sway-seamed = Pukotina
sway-seamed-about = uklanja otpor na { $seconds } s
sway-barricaded = Barikada
sway-barricaded-about = −{ $measure } % primljene štete na { $seconds } s
sway-walled = Zid štitova
sway-walled-about = −{ $measure } % primljene štete na { $seconds } s
sway-braced = Čvrst stav
sway-braced-about = −{ $measure } % primljene štete i bez zamaha na { $seconds } s
sway-mending = Sitost
sway-mending-about = liječi { $measure } % jednom u { $pulse } s tijekom { $seconds } s
sway-frenzied = Nezaustavljivost
sway-frenzied-about = +{ $measure } % štete na { $seconds } s
party-bonus-power = Šteta +{ $percent } %
party-bonus-haste = Brzina zamaha +{ $percent } %
party-bonus-accuracy = Izgledi za pogodak +{ $percent } %
party-bonus-critical = Izgledi za kritični udarac +{ $percent } %
party-bonus-health = Zdravlje +{ $percent } %
party-bonus-armour = Oklop +{ $percent } %
party-bonus-ward = Zaštita +{ $percent } %
party-bonus-regeneration = Obnavlja { $percent } % zdravlja u 20 s

prayer-points = Bodovi molitve: { $points }
prayers-about = Odaberi ih najviše { $most }. Svaku izgovaraš u svakoj borbi, dok imaš bodova. Nove bodove dobivaš pokapanjem kostiju.
prayer-cost = Bodova po borbi: { $points }
prayer-bones = Kosti iz tvoje banke
prayer-bury = Pokopaj
prayer-offer = Prinesi

parties-out = Skupine u borbi
parties-none = Nitko se ne bori. Odaberi protivnika pa ti se drugi mogu pridružiti.
party-tag-in = Pridruži se
party-needs-help = Čeka drugog borca.
party-closed = Ne prima nove članove.
party-leave = Napusti
party-hire = Plaćenici iz grada, svaki za { $percent } % plijena
party-hirelings =
    { $count ->
        [one] { $count } plaćenik
        [few] { $count } plaćenika
       *[other] { $count } plaćenika
    }
hireling-slashing = Unajmljeni stražar
hireling-blunt = Unajmljeni razbijač
hireling-piercing = Unajmljeni strijelac
hireling-magic = Unajmljeni vidar
party-waits-for-more = Za ovo trebaju barem dva borca. Pričekaj da ti se pridruži prijatelj ili unajmi plaćenike.
party-waits-to-begin = Prijatelji se mogu pridružiti sve dok ne kreneš.
party-waits-for = Čekaju se oni koji ne prate borbu: { $names }
party-next-in = Sljedeća borba za { $seconds } s
party-in-next = Sudjeluješ od sljedeće borbe.

party-fight = Borba
party-enemies = Protivnici
party-allies = Tvoja skupina
party-abilities = Tvoje vještine
party-log = Tijek borbe
party-auto = Auto
party-you = Ti
party-by-hand = Pokreći ručno: { $ability }
party-after = → { $name }
party-absorbs = Barijera { $damage }
party-gone-away = Izvan skupine
party-enraged-sign = Bijes
party-enrages-in = Bijes za { $time }
party-float-missed = Promašaj
party-float-blocked = Blokirano
party-float-interrupted = Prekinuto
party-elite = { $name } (elita)
party-one-of = { $name } { $number }
party-hit =
    { $name } pogađa, a { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
party-hit-with =
    { $name } rabi vještinu { $ability }, a { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
party-critical = { $hit } Kritično!
party-missed = { $name } promašuje, a { $target } prolazi bez ogrebotine.
party-began = { $name } sprema napad: { $ability }.
party-interrupted = { $name } prekida napad: { $ability }.
party-bled =
    { $name } krvari i trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
party-drank =
    { $name } ispija eliksir i obnavlja { $health ->
        [one] { $health } bod
        [few] { $health } boda
       *[other] { $health } bodova
    } zdravlja.
party-enraged = { $name } počinje bjesnjeti.
party-reinforced = Stižu novi protivnici: { $count }.
party-left = { $name } napušta borbu.
party-won = Pobjeda.
party-fallen = Skupina je pala.
party-timed-out = Skupina se povlači.
fights-none = Još nemaš nijednu dovršenu skupnu borbu. Ovdje svaku možeš ponovno pogledati, pa i one vođene dok te nije bilo.
fight-knocked-out = Tvoj je junak nokautiran.
fight-by-hand = Odigrano ručno.
fight-between = Od { $from } do { $until }

dungeon-terms = Boraca: od 2 do { $most } · Borba { $level } · Okršaja: { $pulls }
dungeon-pay = Nagrada za čišćenje
dungeon-enter = Uđi
dungeon-begin = Kreni u pohod
dungeon-leave-question = Napustiti pohod? Nećeš mu se moći ponovno pridružiti.
dungeon-pull = Okršaj { $pull } od { $pulls }
dungeon-pull-of = { $dungeon }, okršaj { $pull }
dungeon-wipes = Porazi: { $wipes } od { $most }
dungeon-cleared = Tamnica je očišćena!
dungeon-lost = Pohod je završen: previše poraza.

job-knocked-out = Uzastopni nokauti: { $count }. Pokušaj sa slabijim protivnikom, s boljom opremom ili u skupini.
hero-in-dungeon = Tvoj junak najprije mora izaći iz tamnice.
press-late = Prekasno.
ally-down = U ovoj si borbi izvan stroja.
ability-not-learned = U ovoj borbi nemaš tu vještinu.
ability-cooling = Ta se vještina još obnavlja.
no-arrows = Za to trebaju strijele iz tvoje banke: { $needs }.
no-such-target = Ondje nema nikoga.
party-gone = Ta je borba završila, a skupina se razišla.
party-full = Najveći broj boraca u skupini: { $max }.
run-begun = Taj je pohod počeo i više mu se nitko ne može pridružiti.
already-in-party = Već si u toj skupini.
no-party = Nisi ni u jednoj skupini.
account-in-dungeon = Jedan je od tvojih junaka u tamnici.
no-run = Skupina nema pohoda u koji bi krenula.
party-too-small = Za to trebaju barem dva borca. Pričekaj prijatelja ili unajmi plaćenike.
unknown-dungeon = Ta tamnica ne postoji.
too-many-presses = Ova borba ne može primiti više naredbi.
not-food = To nije za jelo.
not-a-health-potion = To nije pogranični eliksir zdravlja.
unknown-ability = Ta vještina ne postoji.
unknown-prayer = Ta molitva ne postoji.
too-many-prayers = Najviše molitava odjednom: { $max }.

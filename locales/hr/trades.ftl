### Work at the frontier: trades, jobs, the bank and the fires, in Croatian (model-written).

tab-city = Outmark
city-enter = Uđi u Outmark
frontier-places = Mjesta u gradu
quarter-town = Trg
quarter-work = Posao
quarter-bank = Banka
quarter-fires = Vatre
quarter-orders = Narudžbe
quarter-people = Ljudi
minute-count = { $count } min
days-hours = { $days } d { $hours } h

join-title = Odaberi zanimanje
join-about = Tvoj junak ovdje radi dok te nema, do { $hours } h u komadu. Svatko može naučiti sve, ali umijeća vlastitog zanimanja idu { $speed } % brže, a { $double } % izrada u njima daje dva komada.
join-walk = Da se pridružiš, dođi do grada. Poslije ovime možeš upravljati odakle god želiš.
join-as = Pridruži se kao { $trade }
trade-change = Promijeni zanimanje
trade-change-about =
    Razine i roba ostaju. Sljedeća je promjena moguća za { $days ->
        [one] { $days } dan
        [few] { $days } dana
       *[other] { $days } dana
    }.
trade-change-to = Postani { $trade }
trade-own = Tvoje zanimanje
trade-miner = Rudar
trade-builder = Graditelj
trade-homesteader = Ratar
trade-ranger = Lugar
bonus-finds = { $discipline } donosi { $percent } % više nalaza.
bonus-labour = Rad na gradilištu: +{ $points } po radnji.
bonus-plots = Dvije parcele: dva usjeva odjednom ili jedan { $percent } % brže.

job = Tvoj posao
job-none = Nemaš posla.
job-choose = Odaberi posao
job-by = { $name } radi
job-stop = Prekini
job-next = Slijedi: { $job }
job-drop-next = Odustani od sljedećeg posla
job-count = { $done } od { $count }
job-so-far = Dosad: { $done }
job-until = Traje do { $time }
job-resting = Odmor, dok se ne javiš.
job-an-hour = { $count } na sat
job-labour-an-hour = Rad na sat: { $count }
job-goes-an-hour = Radnji na sat: { $count }
job-xp-an-hour = { $xp } XP na sat
job-to-level = Sljedeća razina za { $time }
job-finishes = Gotovo za { $time }
job-speed = Brzina { $percent } %
job-materials-last = Materijala ima za { $time }
job-takes = Za jednu radnju treba
job-finds = Mogući nalazi: { $things }
job-fire-pays = Vatra je dovoljno jaka, pa ne trošiš ogrjev.
job-fire-cold = { $fire }: vatra je preslaba, pa svaka radnja troši jedno tvoje drvo.
job-limit = Stani nakon zadane količine
job-second = Druga parcela
job-same-crop = Isti usjev
job-begin = Počni odmah
job-queue = Stavi u red
job-begun = Posao je počeo: { $job }
job-queued = Čeka u redu: { $job }
job-running = To je sada tvoj posao.
job-opens = Razina { $level }
task-two-crops = { $first } i { $second }
task-tend = Loženje: { $fire }
task-build = Gradilište
task-quell = Uklanjanje prijetnje: { $threat }
task-order = Narudžba
task-order-of = Narudžba: { $item }
work-skills = Umijeća
work-tiers = Stupnjevi
work-potion = Napitak
work-no-potion = Bez napitka
work-potion-left = { $potion } (preostalo radnji: { $uses })
work-tool = Alat: { $tool }
work-no-tool = Na stalku nema alata. Treba za poslove od stupnja { $tier } nadalje.
work-orders-wait =
    Na ovo umijeće { $count ->
        [one] čeka { $count } narudžba
        [few] čekaju { $count } narudžbe
       *[other] čeka { $count } narudžbi
    }

report = Dok te nije bilo
report-open = Izvještaj
report-since = Od { $time }
report-nothing = Još ništa nije dovršeno. Rad se obračunava jednom u minuti.
report-level = { $discipline }: dosegnuta razina { $level }
report-labour = Rad na gradilištu: { $count }
report-marbles = Od narudžbi i iz tamnica: { $marbles }
report-delivered = Od toga isporučeno po narudžbama: { $count }
report-used = Potrošeno: { $things }
report-spilled = Poslano u gradske zalihe jer nije bilo mjesta: { $count }
report-stopped = { $time } · { $job }
report-check-in = Javi se

frontier-bank = Pogranična banka
frontier-bank-room = Mjesta: { $used } od { $slots }, po { $stack } na svakom
frontier-bank-hint = Odaberi što želiš prodati, darovati ili upotrijebiti.
frontier-marbles = Pikule
frontier-bag = Što nosiš
frontier-bag-away = Robu i pikule možeš premještati između torbe i ove banke samo u Outmarku.
frontier-deposit = Stavi u banku
frontier-withdraw = Ponesi
frontier-sell = Prodaj ({ $marbles })
frontier-donate = Daruj gradu
frontier-give = Daruj
frontier-give-to = Građaninu
frontier-given = Darovano: { $things }
frontier-sold = Prodano: { $things }
rack = Stalak
rack-about = Odavde djeluju alati, radne postaje, škrinja i vreća.
rack-on = Upotrijebi
rack-off = Vrati u banku
potion-use = Pij na poslu
parcels = Paketi
parcels-about = Stigli su dok u banci nije bilo mjesta.
parcels-collect = Preuzmi ih
overflow = Kad je banka puna
overflow-stockpile = Šalji u gradske zalihe
overflow-stop = Prekini posao

fires-about = Svaka izrada na vatri troši jedno drvo svojega stupnja, osim ako je vatra već toliko jaka. Oni koji je drže dovoljno jakom dijele { $percent } % XP-a te izrade.
fire-forge = Kovačka vatra
fire-forge-about = Ingoti. Dok pokriva ogrjev, na svakom štedi i jedan ugljen, ali nikad posljednji.
fire-kitchen = Kuhinjska vatra
fire-kitchen-about = Sve kuhanje.
fire-kiln = Ciglarska peć
fire-kiln-about = Cigle.
fire-still = Kotao
fire-still-about = Napitci.
flame-red = Crveni plamen
flame-gold = Zlatni plamen
flame-white = Bijeli plamen
flame-blue = Plavi plamen
flame-green = Zeleni plamen
flame-violet = Ljubičasti plamen
fire-out = Ne gori
fire-burns = Pokriva ogrjev do stupnja { $tier }, još { $time }
fire-own-pile = Tvoja hrpa: { $minutes } od { $most } min
fire-log = Drva
fire-log-burns = Jedno drvo gori { $minutes } min
fire-tend = Loži

not-a-citizen = Najprije dođi u Outmark i pridruži mu se.
already-a-citizen = Već pripadaš ovom gradu.
not-at-city = To se može samo u Outmarku.
taker-not-a-citizen = Taj junak još nije radio na pograničju.
unknown-trade = To zanimanje ne postoji.
trade-bound = Prerano je za novu promjenu zanimanja. Dana između promjena: { $days }.
unknown-job = Na pograničju nema takva posla.
one-plot = Samo ratar može uzgajati dva različita usjeva odjednom.
discipline-too-low = Za to treba { $discipline } na razini { $level }.
no-tool = Za to treba alat na stalku. Umijeće: { $discipline }.
no-smithy = Za to treba ispravna kovačnica razine { $level }.
lacks-materials = U banci ti nedostaje materijala: { $item } ×{ $needs }.
discipline-halted = { $discipline } stoji dok netko ne ukloni prijetnju.
nothing-to-build = Nijedna građevina ne čeka radnike.
no-such-threat = Grad se riješio te prijetnje.
no-job = Nema takva posla koji bi se prekinuo.
job-done = Posao je gotov.
job-unattended = Posao je stao { $hours } h nakon tvoje posljednje naredbe. Nastavit će se kad se javiš.
wrong-potion = To nije napitak za ovo umijeće.
not-at-market = Tržnica otkupljuje samo ono što se skuplja.
gift-to-own-bank = Tvoji junaci dijele jednu banku.
taker-bank-full = U primateljevoj banci nema mjesta za to.
bank-full = U pograničnoj banci nema mjesta za to.
not-for-the-rack = To nije ni alat, ni radna postaja, ni škrinja, ni vreća.
bank-too-full = Za to ti je banka prepuna. Potrebno mjesta: { $needs }. Ostalo bi mjesta: { $slots }.
combat-too-low = Da to nosiš, treba ti Borba na razini { $level }.
frontier-made = Oprema s pograničja ne prima kugle.

### The arena, in Croatian (model-written).

arena = Arena
arena-about = Junak protiv junaka. Ulaziš s punim zdravljem i ništa ne gubiš.
arena-pay =
    Pobjeda nad junakom tvoje razine donosi { $marbles ->
        [one] { $marbles } pikulu
        [few] { $marbles } pikule
       *[other] { $marbles } pikula
    } i { $xp } XP.
arena-today = Nagrađene pobjede danas: { $wins } od { $most }. Protiv prvaka: { $champions } od { $mostChampions }.
arena-to-town = Put do grada { $town }
arena-to-duel = Natrag u dvoboj

mode-rated = Dvoboj za rejting
mode-champion = Bez rejtinga, protiv bota
mode-friendly = Prijateljski dvoboj
mode-correspondence = Dopisni dvoboj

queue-join = Nađi protivnika
queue-leave = Prekini traženje
queue-waiting = Traži se protivnik
queue-window = Rejting ±{ $rating }, razina ±{ $levels }.
queue-others = Ostalih na čekanju: { $count }.

champion = Bot prvak
champion-fight = Bori se s prvakom arene
champion-about = Nema nikoga? Prvak je bot tvoje razine. Pobjeda donosi nagradu, ali ne i rejting.

bouts = Tvoji dvoboji
bouts-their-move = Protivnikov potez
bout-clock = Preostalo vrijeme u ovoj rundi
bout-choosing = Bira…
bout-chosen = Odabrano
bout-sealed = Tvoj je izbor zapečaćen. Runda se igra kad i protivnik izabere.
bout-missed = Propušteno { $missed } od { $limit }
bout-to-arena = U arenu
concede = Predaj se
concede-question = Predaješ dvoboj?
concede-hint = Predajom dvoboj odmah završava, a protivnik pobjeđuje.
rematch = Uzvrat
rematch-offered = Uzvrat je ponuđen
rematch-accept = Prihvati uzvrat
rematch-unrated = { $label } (bez rejtinga)
prize-rating = Rejting { $change }
withheld-friendly = Prijateljski dvoboj ne donosi ni nagradu ni rejting.
withheld-early-concession = Za tako ranu predaju nema nagrade.
withheld-absent = Poraz bez borbe ne donosi ništa.
withheld-daily-limit = Arena je za danas isplatila sve nagrade.
withheld-champion-limit = Za pobjede nad prvakom danas više nema nagrade.
withheld-met-before = Danas ste se već sreli pa ovaj dvoboj vrijedi manje.
watch = Gledaj
watch-live = Uživo
watch-instead = Samo gledaš? Na tribine
watch-note = Gledaš s tribina. Potezi se vide tek kad ih odaberu obje strane.

challenge = Izazovi prijatelja
challenge-name = Ime drugog junaka
challenge-name-hint = Ostavi prazno i dobit ćeš link preko kojega svatko može prihvatiti izazov.
challenge-send = Izazovi
challenge-hero = Izazovi: { $name }
challenge-accept = Prihvati
challenge-decline = Odbij
challenge-withdraw = Povuci
challenges-in = Izazivaju te
challenges-out = Tvoji izazovi
terms-live = Uživo
terms-correspondence = Dopisno
terms-correspondence-hint = Do { $time } po rundi. Oba su junaka u međuvremenu slobodna.
terms-equalised = Pod jednakim uvjetima
terms-equalised-hint = Obje se strane bore na razini { $level }, bez opreme.
terms-as-they-are = Vlastita razina i oprema
invitation-until = Vrijedi do { $moment }.
invitation-accept = Prihvati kao { $name }
invitation-own = Ovo je tvoj izazov. Pošalji link prijatelju.
invitation-taken = Ovaj je izazov već prihvaćen.
news-challenged = { $name } te izaziva na dvoboj.
news-challenge-dropped = { $name } odustaje od izazova.
news-turn = Na potezu si u dopisnom dvoboju.

stands = Tribine
stands-live = Dvoboji u tijeku
stands-quiet = Trenutačno se nitko ne bori.
stands-latest = Najnovije iz arene
leaders = Ljestvica
leaders-all = Sve
leaders-empty = Ovdje se još nitko nije borio za rejting.
standing-rating = Rejting
standing-deviation = Koliko je rejting nepouzdan
standing-record = Pobjede: { $wins }, neriješeno: { $draws }, porazi: { $losses }
profile = Profil
profile-rank = { $rank }. mjesto
profile-online = Na mreži
profile-simulate = Iskušaj u laboratoriju

same-account = Junaci s istog računa nikad se ne bore međusobno.
unknown-hero = Nema junaka s tim imenom.
too-many-challenges =
    Junak može imati najviše { $max ->
        [one] { $max } otvoren izazov
        [few] { $max } otvorena izazova
       *[other] { $max } otvorenih izazova
    }.
already-challenged = Taj junak već ima tvoj izazov.
challenge-gone = Taj izazov više ne vrijedi.
challenge-not-yours = Taj je izazov upućen drugom junaku.
opponent-busy = Drugi je junak upravo u dvoboju.

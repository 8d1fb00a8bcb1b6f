### The replay theatre and the daily duel, in Croatian (model-written).

replay = Snimka
replay-watch = Pogledaj snimku
replay-download = Preuzmi
replay-play = Pokreni
replay-pause = Stanka
replay-previous = Prethodna runda
replay-next = Sljedeća runda
replay-position = Odigrane runde
replay-verified = Potvrđeno
replay-verified-so-far = Potvrđeno dosad, ali nedovršeno
replay-not-verified = Nije potvrđeno
replay-consistent = Tvoj je preglednik ponovno odigrao ovaj dvoboj: svaka runda slijedi iz naredbi i kocaka.
skirmish-consistent = Tvoj je preglednik ponovno odigrao ovu borbu: svaka sekunda slijedi iz naredbi i kocaka.
reel-position = Proteklo vrijeme
replay-dice-fixed = Kocke su iste one koje su bile zapečaćene tijekom tvoje igre.
replay-dice-changed = No kocke nisu one koje su bile zapečaćene tijekom tvoje igre.
replay-dice-unseen = Preglednik nije vidio pečaćenje kocaka pa ne zna kada su određene.
replay-played-here = Dvoboj je odigran na ovom poslužitelju.
replay-not-played-here = Ove snimke nema na ovom poslužitelju pa ju je mogao napisati bilo tko.
replay-other-rules = Pravila u snimci razlikuju se od pravila ovog poslužitelja.
replay-link = Link na ovu rundu
replay-rolls = Kocke ove runde
replays = Snimke

roll-pick = { $name } kockom bira potez: { $roll } od { $faces }.
roll-critical = { $name } baca za kritični udarac: { $roll } od { $faces }, a treba { $most } ili manje.
roll-variance = { $name } baca za odstupanje: { $roll } od { $faces }, što daje { $percent } %.
roll-escape = { $name } baca za bijeg: { $roll } od { $faces }, a treba { $most } ili manje.
roll-tie = Okretnost je jednaka pa odlučuje novčić: počinje { $name }.

foyer = Arhiv snimaka
foyer-drop = Ispusti datoteku snimke bilo gdje na ovoj stranici. Tvoj će je preglednik ponovno odigrati, a datoteka se nikamo ne šalje.
foyer-choose = Odaberi datoteku
foyer-latest = Najnoviji dvoboji
foyer-empty = Još nijedan dvoboj nije završen.

fork = Uskoči
fork-from = Uskoči u { $round }. rundi
fork-about = Nastavi odavde protiv bota. Ništa se ne dobiva, ne gubi i ne bilježi.
fork-as = Igraj kao { $name }
fork-fresh = Nove kocke
fork-fresh-hint = Inače padaju kao u dvoboju.
fork-with-same = S istim kockama
fork-with-fresh = S novim kockama
fork-original = U pravom dvoboju: { $ending }
fork-again = Pokušaj ponovno
fork-back = Natrag na snimku

review = Analiza
review-working = Računaju se izgledi
review-hint = Odaberi rundu na grafikonu. Izgledi pokazuju koliko često bot odande pobjeđuje kad igra za obje strane.
review-whole = Cijeli dvoboj
review-scale = { $name }: { $percent } %
review-legend = Sve su brojke bodovi ove šanse: pobjeđuje { $name }. Izbor se uspoređuje s onim koji bi napravio bot; bolji potez je najbolji odgovor na ono što je druga strana doista učinila.
review-chance = { $name }: izgledi se mijenjaju s { $before } % na { $after } %.
review-choices = Potezi
review-choices-of = Potezi: { $name }
review-dice = Kocke
review-doubted = Postojao je bolji potez
review-better =
    { $name } propušta bolji potez: { $skill }, bolji za otprilike { $points ->
        [one] { $points } postotni bod
        [few] { $points } postotna boda
       *[other] { $points } postotnih bodova
    }.
review-try = Isprobaj

daily = Dvoboj dana
daily-rules = Jedna zagonetka na dan, ista za sve. Kocke su otkrivene: svaki gumb točno pokazuje što runda donosi. Običnom igrom gubiš, ali put do pobjede postoji. Poteze vraćaj koliko god želiš.
daily-solvers =
    { $count ->
        [0] Zagonetku još nitko nije riješio.
        [one] Zagonetku je riješio { $count } igrač.
        [few] Zagonetku su riješila { $count } igrača.
       *[other] Zagonetku je riješilo { $count } igrača.
    }
daily-next = Sljedeća stiže { $moment }.
daily-begin = U dvoboj
daily-undo = Vrati zadnji potez
daily-about = O dvoboju dana
daily-restart = Počni ispočetka
daily-lost = Put do pobjede postoji. Vrati potez ili počni ispočetka.
daily-sign-in = Prijavi se da ti se ovo ubroji u niz
daily-streak =
    Niz: { $days ->
        [one] { $days } dan
        [few] { $days } dana
       *[other] { $days } dana
    }. Tvoj rekord: { $best }.

daily-over = Dvoboj tog dana je završio. Ponovno učitaj stranicu za današnji.
daily-not-won = Ti potezi ne donose pobjedu.
too-many-pins =
    Junak može sačuvati najviše { $max ->
        [one] { $max } snimku
        [few] { $max } snimke
       *[other] { $max } snimaka
    }.
always-kept = Snimka iz arene čuva se sama čim se odigra jedna runda.
file-unreadable = Datoteku nije bilo moguće pročitati.
replay-too-long = U datoteci je više naredbi nego što ih ijedna borba ili partija može imati.
replay-too-large = Datoteka je prevelika da bi bila snimka.
replay-empty = Datoteka je prazna.
replay-cut-off = Datoteka se prekida u retku { $line }, stupcu { $column }.
replay-damaged = Datoteka je oštećena u retku { $line }, stupcu { $column }.
replay-version = Za ovu snimku treba novija inačica igre Sandglass.
replay-rules = Po pravilima iz ove snimke ne može se igrati.
replay-commitment = Tajna kocaka ne odgovara svojem pečatu.
replay-command = Runda { $round } odstupa: njezinu naredbu nije bilo moguće zadati.
replay-round = Runda { $round } odstupa od zabilježenoga.
replay-unfinished = Runda { $round } odstupa: naredbe prestaju prije kraja dvoboja.
replay-surplus = Runda { $round } odstupa: dvoboj je završio prije nje.
replay-outcome = Dvoboj završava u { $round }. rundi, ali ne onako kako snimka kaže.

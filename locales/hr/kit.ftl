### Words that every screen uses, in Croatian (model-written).

back = Natrag
close = Zatvori
loading = Učitavanje
list-more = Prikaži još
link = Link
link-copy = Kopiraj
link-copied = Link je kopiran.
hours-minutes =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
search = Traži…
search-nothing = Nema ničega pod tim imenom.
to-title = Početni zaslon
trouble = Pijesak je stao
update-ready = Sandglass je ažuriran.
update-reload = Osvježi
try-again = Pokušaj ponovno
percent = { $value } %
marbles =
    { $count ->
        [one] pikula
        [few] pikule
       *[other] pikula
    }
marble-count =
    { $count ->
        [one] { $count } pikula
        [few] { $count } pikule
       *[other] { $count } pikula
    }
level = Razina { $level }
level-of = { $kind }, razina { $level }
build = { $race } · { $class }
bar-xp = { $xp } / { $next } XP
bar-xp-top = { $xp } XP

amount = Količina
amount-fewer = Jedan manje
amount-more = Jedan više
amount-most = Sve

second-count = { $seconds } s
fight-on = Nastavi borbu
hurry = Brže
make-a-hero = Stvori junaka
tab-world = Svijet
tab-bag = Torba
tab-craft = Izrada
tab-quests = Zadatci
tab-hero = Junak
tab-more = Više
tab-map = Karta
tab-duels = Dvoboji
tab-heroes = Svi junaci
tab-settings = Postavke

no-connection = Poslužitelj ne odgovara. Provjeri vezu i pokušaj ponovno.
outage = Nema veze. Pokušavam ponovno…
outage-command = Nema veze. Ne zatvaraj stranicu: tvoja će se zadnja radnja izvršiti čim se veza vrati.
still-waiting = To nije izvršeno: tvoja zadnja radnja još čeka vezu.
proxy-refused = Put do poslužitelja je zatvoren. Ponovno učitaj stranicu.
client-outdated = Igra je ažurirana. Ponovno učitaj stranicu.
part-missing = Ovaj se dio igre nije mogao učitati. Pokušaj opet ili ponovno učitaj stranicu.
worker-failed = Izračun nije uspio. Pokušaj opet ili ponovno učitaj stranicu.
not-signed-in = Najprije se prijavi.
token-invalid = Tvoja je prijava istekla.
scope-too-small = S ovom prijavom to nije dopušteno.
not-found = Na ovoj adresi nema ničega.
not-yours = To pripada drugom igraču.
invalid-input = Poslužitelj nije mogao upotrijebiti poslane podatke.
malformed-json = Poslužitelj nije mogao pročitati poslane podatke.
body-too-large = Toliko se ne može poslati odjednom.
not-json = Poslužitelj nije mogao pročitati poslane podatke.
idempotency-key-invalid = Poslužitelj nije mogao pročitati poslane podatke.
idempotency-key-reused = Ta je naredba već poslana u drugom obliku.
too-many-requests =
    Previše zahtjeva. Pokušaj ponovno za { $seconds ->
        [one] { $seconds } sekundu
        [few] { $seconds } sekunde
       *[other] { $seconds } sekundi
    }.
method-not-allowed = To se na ovoj adresi ne može učiniti.
server-fault = Poslužitelj je zakazao i ništa nije promijenjeno.
storage-unavailable = Poslužitelj trenutačno ne može do svojih podataka. Pokušaj ponovno za koji trenutak.
body-too-slow = Veza je prespora. Pokušaj ponovno.
server-busy = Poslužitelj je zauzet. Pokušaj ponovno za koji trenutak.
amount-zero = Upiši cijeli broj, 1 ili veći.
amount-negative = Količina ne može biti negativna.
amount-fractional = Količina mora biti cijeli broj.
amount-too-large = Količina može biti najviše { $max }.
nothing-chosen = Odaberi barem jednu stvar.
too-many-items = Previše različitih stvari odjednom: najviše { $max }.
no-room = Za toliko nema mjesta.
transfer-to-self = Ne možeš nešto predati sebi.
name-length =
    Ime mora imati od { $min } do { $max ->
        [one] { $max } znaka
        [few] { $max } znaka
       *[other] { $max } znakova
    }.
name-characters = Ime čine slova i znamenke, a između njih smiju stajati razmaci ili - _ . '
name-taken = To ime, ili neko nalik na njega, već je zauzeto.

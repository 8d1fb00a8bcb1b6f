### The title screen, signing up and in, and the settings, in Croatian (model-written).

title-promise = Vidi svaku brojku prije poteza. Pogledaj snimku svake borbe i provjeri je.
title-begin = Kreni u pustolovinu
title-continue = Nastavi kao { $name }
title-practice = Probni dvoboj
title-hunt = Probni lov
title-settings = Postavke i zasluge
title-api = API za autore alata

sign-up = Registriraj se
sign-up-has-account = Već imam račun
sign-up-done = Prijava je uspjela. Ako kôd za oporavak nije spremljen, izradi novi u postavkama.
sign-in = Prijavi se
sign-in-no-account = Još nemam račun
sign-in-forgotten = Ne sjećam se lozinke
sign-out = Odjavi se
account-name = Korisničko ime
account-name-hint = Vidiš ga samo ti. Tvoji junaci dobivaju vlastita imena.
password = Lozinka
password-hint =
    Najmanje { $min ->
        [one] { $min } znak
        [few] { $min } znaka
       *[other] { $min } znakova
    }.
password-current = Trenutačna lozinka
password-new = Nova lozinka
password-change = Promijeni lozinku
password-changed = Lozinka je promijenjena. Ostali su ti uređaji odjavljeni, a tokeni opozvani.

recover = Oporavak računa
recover-hint = To je kôd dobiven pri registraciji.
recover-submit = Postavi novu lozinku
recovery-code = Kôd za oporavak
recovery-code-why = Zaboraviš li lozinku, ovaj ti je kôd jedini put natrag. Prikazuje se samo ovaj put, zato ga spremi na sigurno.
recovery-code-save = Spremi kao datoteku
recovery-code-kept = Kôd je na sigurnom
recovery-code-replace = Izradi novi kôd
recovery-code-hint = Stari kôd prestaje vrijediti.

invite = Pozivnica
invite-hint = Na ovaj se poslužitelj ulazi s pozivnicom. Kôd ćeš dobiti od domaćina.
sign-in-proxy = Nastavi
sign-in-or-password = Ili s lozinkom:
sign-in-proxy-hint = Ovo web-mjesto već zna tko si, pa ti ovdje ne treba lozinka.

tokens = Osobni tokeni
tokens-about = S tokenom tvoj program djeluje u tvoje ime, u granicama koje odabereš.
token = Token
token-name = Čemu služi?
token-scopes-label = Što smije
token-make = Izradi token
token-once = Kopiraj „{ $name }” sada. Prikazuje se samo ovaj put.
token-copied = Token je kopiran.
token-made = Izrađen: { $time }
token-unused = Još nije korišten
token-used = Zadnja upotreba: { $time }
token-revoke = Opozovi
token-revoke-named = Opozovi: { $name }
token-revoke-question = Opozvati „{ $name }”? Njegov će alat prestati raditi.
token-keep = Zadrži
token-revoked = Token više ne vrijedi.
scope-read = Čitanje
scope-read-about = Vidi tvoje junake, njihove dvoboje i chat.
scope-play = Igra
scope-play-about = Stvara junake, hoda, skuplja, izrađuje, bori se i razgovara.
scope-trade = Trgovanje
scope-trade-about = Kupuje, prodaje, daruje, baca, kocka, kuje i rastavlja.

your-data = Tvoji podaci
export = Izvezi
export-about = Jedna datoteka sadrži tvoje junake, njihove snimke, poruke i poslove.
export-save = Spremi datoteku
account-delete = Izbriši ovaj račun
account-delete-warning = Tvoji junaci, sva njihova imovina i sve njihove poruke nestat će zauvijek. Snimke ostaju, bez njihovih imena.
account-delete-name = Za potvrdu upiši „{ $name }”
account-delete-password = Tvoja lozinka
account-delete-submit = Izbriši zauvijek
account-deleted = Tvoj je račun izbrisan.

settings-language = Jezik
settings-senses = Zvuk i dodir
sense-sound = Zvuk
sense-vibration = Vibracija

credits = Zasluge
credits-icons = Ikone i neke portrete, ovdje prebojene i mjestimice doslikane, izradili su Lorc, Delapouite i suradnici:
credits-fonts = Pisma Alegreya izradio je Juan Pablo del Peral, Huerta Tipográfica:
credits-translations = Prijevode na njemački, hrvatski i ruski napisao je jezični model.

password-length =
    Lozinka mora imati od { $min } do { $max ->
        [one] { $max } znaka
        [few] { $max } znaka
       *[other] { $max } znakova
    }.
wrong-credentials = Ime ili lozinka nisu točni.
wrong-recovery-code = Ime ili kôd za oporavak nisu točni.
wrong-password = To nije tvoja lozinka.
session-ended = Tvoja prijava više ne vrijedi. Prijavi se ponovno.
registration-closed = Ovaj poslužitelj ne prima nove račune.
invite-invalid = Pozivnica je pogrešna, iskorištena ili istekla.
proxy-unvouched = Web-mjesto nije javilo tko si. Obavijesti domaćina.
account-banned = Domaćin je zabranio pristup ovom računu.
account-muted = Domaćin te utišao, pa ne možeš ni razgovarati ni izazivati.
deletion-unconfirmed = To nije ime tvojeg računa.
token-scopes = Odaberi barem jedno što token smije.
too-many-tokens = Imaš najveći dopušteni broj tokena ({ $max }). Najprije opozovi jedan.

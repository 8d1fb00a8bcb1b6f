### The title screen, signing up and in, and the settings, in Croatian (model-written).

title-promise = Vidi svaku brojku prije poteza. Pogledaj snimku svake borbe i provjeri je.
title-begin = Kreni u pustolovinu
title-continue = Nastavi kao { $name }
title-practice = Probni dvoboj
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
password-changed = Lozinka je promijenjena, a tvoji su ostali uređaji odjavljeni.

recover = Oporavak računa
recover-hint = To je kôd dobiven pri registraciji.
recover-submit = Postavi novu lozinku
recovery-code = Kôd za oporavak
recovery-code-why = Zaboraviš li lozinku, ovaj ti je kôd jedini put natrag. Prikazuje se samo ovaj put, zato ga spremi na sigurno.
recovery-code-save = Spremi kao datoteku
recovery-code-kept = Kôd je na sigurnom
recovery-code-replace = Izradi novi kôd
recovery-code-hint = Stari kôd prestaje vrijediti.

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

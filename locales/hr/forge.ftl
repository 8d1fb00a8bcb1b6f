### The forge, in Croatian (model-written).

forge = Kovačnica
forge-about = Kugle idu u vatru, a iz nje izlazi oprema.
forge-go = Odnesi u kovačnicu
forge-annexes = Besplatno za sve
item-orb = Kugla
item-orb-about = Kugle ispadaju poraženim čudovištima. Kovačnica u svakom gradu pretvara ih u opremu.
pouch = Kesa
orbs =
    { $count ->
        [one] kugla
        [few] kugle
       *[other] kugli
    }
orb-count =
    { $count ->
        [one] { $count } kugla
        [few] { $count } kugle
       *[other] { $count } kugli
    }
item-not-bought = Nijedan trgovac to ne kupuje
forge-order = Tvoja narudžba
forge-by-orbs = Okušaj sreću
forge-by-orbs-about = Uloži koliko želiš i dobivaš najbolji od { $candidates } pokušaja. Više kugli nikad ne kvari izglede.
forge-by-grade = Kupi razred
forge-by-grade-about = Plati cijenu i dobivaš točno taj razred. Komplet obuhvaća svih sedam mjesta, a jedan komad nosi udio bodova svojega mjesta.
forge-set-points = Bodovi u kompletu: { $points }
forge-spend = Ulog u kuglama
forge-overspend = Izgledi prestaju rasti kad broj kugli dosegne { $price }, a za toliko možeš odmah kupiti razred S.
forge-odds = Izgledi za svaki razred
forge-one-in = 1 od { $count }
forge-slot = Mjesto
forge-form = Vrsta
forge-any = Svejedno
forge-form-serves = Raspodjela bodova: { $shares }
forge-strike = Iskuj
forge-waiting = Nakovanj je vruć. Ovdje će se pojaviti što iskuješ.
forge-candidates = Najbolje od
forge-worn = To sada nosiš.
forge-gone = To više nije u tvojoj torbi.
salvage = Rastavljanje
salvage-about = Komad vraća { $percent } % cijene svojeg razreda. To se ne može poništiti.
salvage-nothing = Nemaš viška opreme.
salvage-marked = Rastavi označeno
salvage-dust = Ostatak za sljedeću kuglu: { $orbs }
news-salvaged-dust = Rastavljeno: { $things }. To se pribraja sljedećoj kugli.
news-salvaged = Rastavljeno: { $things }. Povrat: { $orbs }.
goal-forge = Iskovani komadi
goal-forge-of = Iskuj komad razreda { $what }
goal-salvage = Rastavljeni komadi
quest-first-sparks = Prve iskre
quest-first-sparks-about = Čudovištima ispadaju kugle. Potroši jednu u gradskoj kovačnici i rastavi komad opreme koji ti ne treba.
achievement-masterwork = Remek-djelo

grade-or-orbs = Odaberi ili razred ili broj kugli.
too-many-orbs =
    U jedan komad možeš uložiti najviše { $max ->
        [one] { $max } kuglu
        [few] { $max } kugle
       *[other] { $max } kugli
    }.
no-such-form = Ta vrsta opreme ne ide na to mjesto.
not-salvageable = Rastaviti se može samo oprema.
not-bought = Ovo ne kupuje nijedan trgovac: { $item }.

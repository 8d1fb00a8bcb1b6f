### The skills that rise with work, in the kingdom and at the frontier, in Croatian (model-written).

training = Umijeća
training-about = Rastu radom, od razine 1 do { $top }.
discipline-mining = Rudarstvo
discipline-mining-about = Raste sa svakim kopanjem, čak i kad ništa ne nađeš, te radom na pograničju.
discipline-farming = Poljodjelstvo
discipline-farming-about = Raste gradnjom, sadnjom i berbom te radom na pograničju.
discipline-gambling = Kockanje
discipline-gambling-about = Povećava dopušteni ulog, ali nikad izglede.
discipline-woodcutting = Sječa drva
discipline-woodcutting-about = Drvo za platice i za svaku vatru.
discipline-hunting = Lovstvo
discipline-hunting-about = Krzna za kožara i meso za lonac.
discipline-fishing = Ribolov
discipline-fishing-about = Najbrži način da se nahrani grad.
discipline-smithing = Kovaštvo
discipline-smithing-about = Ingoti, okovi, oklopi i sav alat.
discipline-jewelcrafting = Draguljarstvo
discipline-jewelcrafting-about = Dragulj iz stijene, umetnut u prsten.
discipline-construction = Graditeljstvo
discipline-construction-about = Tesarstvo, zidarstvo i rad na gradilištu.
discipline-cooking = Kuharstvo
discipline-cooking-about = Pečena riba nahrani triput više ljudi.
discipline-leatherworking = Kožarstvo
discipline-leatherworking-about = Koža, ljepilo i lukovi.
discipline-tailoring = Krojaštvo
discipline-tailoring-about = Tkanine, konopi, halje i vreće.
discipline-herblore = Travarstvo
discipline-herblore-about = Napitci koji ubrzavaju rad ili štede materijal.
discipline-firekeeping = Loženje
discipline-firekeeping-about = Vatra koju ložiš svima štedi ogrjev.
discipline-combat = Borba
discipline-combat-about = Raste u skupnim borbama i na obuci. Svaka razina donosi zdravlje i moć.
discipline-prayer = Molitva
discipline-prayer-about = Raste kad pokapaš kosti i kad moliš.
discipline-reconnaissance = Izviđanje
discipline-reconnaissance-about = Otkriva kada stiže sljedeći napad, koliko je jak i gdje napadači taboruju.
training-at-frontier = Radi na pograničju
training-to-next = { $xp } XP do razine { $level }
training-xp = { $discipline } +{ $xp } XP
news-trained = { $discipline }: razina { $level }!

training-next = Slijedi na razini { $level }: { $perk }
training-complete = Imaš sve što te razine donose.
training-quicker = Sa svakom razinom rad vrijedi više.
perk-area = Otvara se: { $area }
perk-prayer = Molitva: { $prayer }
perk-tier = Pogranični poslovi stupnja { $tier }
perk-gear-tier = Pogranična oprema stupnja { $tier }
perk-shaft = Otvara se okno: { $shaft }
perk-extra-digs =
    { $count ->
        [one] { $count } dodatno kopanje
        [few] { $count } dodatna kopanja
       *[other] { $count } dodatnih kopanja
    } dnevno na svakom ulazu
perk-green-thumb =
    +{ $count ->
        [one] { $count } postotni bod
        [few] { $count } postotna boda
       *[other] { $count } postotnih bodova
    } na izglede da se sjemenka primi
perk-stake-limit =
    Ulozi do { $count ->
        [one] { $count } pikule
        [few] { $count } pikule
       *[other] { $count } pikula
    }

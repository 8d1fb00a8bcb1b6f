### Walking the kingdom, and its map, in Croatian (model-written).

walk-north = Korak na sjever
walk-east = Korak na istok
walk-south = Korak na jug
walk-west = Korak na zapad
walk-steps =
    Prijeđi { $count ->
        [one] { $count } korak
        [few] { $count } koraka
       *[other] { $count } koraka
    }
walk-no-way = Onamo ne vodi nijedan put.
walk-challenge = Izazovi
route-risk = Putem: zasjeda { $chance }, do razine { $level }
route-safe = Put do ondje je siguran.

map-open = Otvori cijelu kartu
map-legend = Legenda
map-hint = Odaberi bilo koje polje da vidiš što je ondje. Što dalje od Coristara, to su čudovišta jača.
map-levels = Razine { $low }–{ $high }
map-route =
    Pokaži put: { $count ->
        [one] { $count } korak
        [few] { $count } koraka
       *[other] { $count } koraka
    }

action-search = Pretraži
action-chop = Sijeci
found-nothing = Ovaj put ništa

field-position = Polje { $x }, { $y }
field-reward =
    Donosi { $xp } XP i { $marbles ->
        [one] { $marbles } pikulu
        [few] { $marbles } pikule
       *[other] { $marbles } pikula
    }
field-weakened = { $percent } % jačine
field-step-heals = Korak liječi { $percent } %
field-town-heals = Liječi te do { $percent } %
field-safe = Sigurno
field-blocked = Neprohodno
field-is-quiet = Danas mirno
field-ambush = Zasjeda { $percent } %

field-sea = Stakleno more
field-sea-about = U sumrak je tako mirno da se čini kako bi te moglo držati. Ne bi.
field-lake = Jezero
field-lake-about = Hladno, bistro i dublje nego što seže ijedno uže u kraljevstvu.
field-river = Rijeka
field-river-about = Dovoljno plitka da je pregaziš. Čuvaj nožne prste.
field-bridge = Most
field-bridge-about = Stare daske, suhe noge, a mostarine nema.
field-beach = Žal
field-beach-about = Školjke, naplavljeno drvlje i silno mnoštvo sitnih tragova.
field-meadow = Livada
field-meadow-about = Duga trava, a u njoj nešto dugih ušiju.
field-farmland = Oranice
field-farmland-about = Ječam u prugama i strašilo koje je diglo ruke.
field-steppe = Stepa
field-steppe-about = Suha trava sve do obzora. Vjetar ima okus pijeska.
field-oak-wood = Hrastik
field-oak-wood-about = Stara debla, meka mahovina, a dublje u šumi diše nešto veliko.
field-birch-wood = Brezik
field-birch-wood-about = Bijela debla i blijedo svjetlo. Ovdje te sve vidi.
field-pine-forest = Borova šuma
field-pine-forest-about = Iglice gutaju svaki korak, i to ne samo tvoj.
field-blackwood = Crna šuma
field-blackwood-about = Ovdje ne pjeva nijedna ptica. Cijela stabla leže slomljena kao slamke.
field-marsh = Močvara
field-marsh-about = Trska, mjehurići i svjetla za kojima ti je bolje ne ići.
field-ruins = Ruševine
field-ruins-about = Tko god da je ovdje živio, nije sasvim otišao.
field-hills = Brežuljci
field-hills-about = Lijep pogled s vrha i skrovište u svakoj udolini.
field-rocky-ground = Kamenjar
field-rocky-ground-about = Ono što je planinama ispalo, prošarano hrđom.
field-mountains = Planine
field-mountains-about = Strme litice i stari snijeg. Prijelaza nema.
field-desert = Pustinja
field-desert-about = Dine svake godine otpužu malo dalje od Citadele.
field-oasis = Oaza
field-oasis-about = Palme i slatka voda. Ovdje čak i škorpioni poštuju primirje.
field-road = Cesta
field-road-about = Čuvana je, više-manje, i uvijek vodi u neki grad.
field-town = Grad
field-town-about = Zidine, svjetiljke i klupa za predah.
field-mine = Rudnik Luikach
field-mine-about = U dubini još odzvanjaju pijuci, iako su rudari odavno mrtvi.
field-frontier = Outmark
field-frontier-about = Mladi grad na rubu kraljevstva, koji svi grade zajedno.
field-citadel = Pješčana citadela
field-citadel-about = Ovdje stoluje Gospodar i broji sate kraljevstva, zrno po zrno.

town-coristar = Coristar
town-coristar-about = Crveni krovovi usred ječma. Svako putovanje počinje na ovim vratima.
town-angalash = Angalash
town-angalash-about = Plave kupole uz posljednji zdenac prije pustinje.
town-saltmere = Saltmere
town-saltmere-about = Luka koja miriše na katran i sutrašnje vrijeme.
town-thornwick = Thornwick
town-thornwick-about = Vrata se ovdje u sumrak zabravljuju, a nijedna ne gledaju na Crnu šumu.
town-highmark = Highmark
town-highmark-about = Rudarska utvrda kojoj su planine stražnji zid.
town-eldenford = Eldenford
town-eldenford-about = Izrastao je oko riječnoga gaza i kroza nj prolaze sve vijesti.
town-mossgate = Mossgate
town-mossgate-about = Stoji na stupovima i ne tone brže nego što ga dograđuju.
town-larkhollow = Larkhollow
town-larkhollow-about = Drveni dvori na proplanku, u zoru puni ptičje graje.

path-length = Taj je put predug da se prijeđe odjednom.
hero-moved = Tvoj se junak u međuvremenu pomaknuo.
off-the-map = Ovdje kraljevstvo završava.
field-impassable = Onuda nitko ne može proći.
no-lair-here = Ovdje nemaš koga izazvati.
field-quiet = Ovo je polje mirno do sutra.
field-used = Ovo je polje za danas iskorišteno.
nothing-to-search = Ovdje nemaš što tražiti.
nothing-to-chop = Ovdje nemaš što sjeći.

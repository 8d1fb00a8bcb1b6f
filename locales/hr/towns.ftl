### Shops, the bank and the inn, in Croatian (model-written).

town-enter = Uđi u grad
town-nearest = Najbliži grad: { $town }
town-shops = Trgovine
town-prices = Ovdašnje cijene: { $percent } % uobičajenih

vendor-weaponsmith = Oružje
vendor-weaponsmith-about = „Oštri kraj ide prema vuku.”
vendor-armourer = Oklopi
vendor-armourer-about = „Još se nitko nije vratio da se požali.”
vendor-merchant = Trgovac
vendor-merchant-about = „Što ti polja ne daju, dat ću ti ja.”
vendor-apothecary = Napitci
vendor-apothecary-about = „Popij naiskap, zlato, i nemoj prije mirisati.”
vendor-skinner = Kožar
vendor-skinner-about = „Ti doneseš robu, ja proširim torbu.”
vendor-banker = Banka
vendor-banker-about = „Jedan trezor, osmera vrata i nijedno čudovište.”
vendor-innkeeper = Krčma
vendor-innkeeper-about = „Topla juha, suha postelja. Čizme ostaju dolje.”

buy = Kupi
buy-and-wear = Kupi i stavi
sell = Prodaj
sell-raw = Prodaj sirovine
sell-waiting = Prodaj što čeka
buy-back = Otkupi
just-sold = Upravo prodano
deposit = Uplati
withdraw = Podigni
box-put = Spremi u sef
box-take = Izvadi
inn-rest = Odmori se
upgrade-to =
    Proširi na { $slots ->
        [one] { $slots } mjesto
        [few] { $slots } mjesta
       *[other] { $slots } mjesta
    }

slot-count =
    { $slots ->
        [one] { $slots } mjesto
        [few] { $slots } mjesta
       *[other] { $slots } mjesta
    }
bank-balance = U banci
bank-note = Poraz te stoji { $percent } % pikula koje nosiš. Ove su na sigurnom, a isplaćuje ih banka u svakom gradu.
box-hint = Odaberi u torbi što želiš spremiti. Sef možeš otvoriti u svakom gradu.
inn-note = Jedna noć ovdje potpuno te izliječi. Što su rane teže, to je noćenje skuplje.

news-bought = Kupljeno: { $things }
news-sold = Utržak: { $things }
news-deposited = U banku: { $things }
news-withdrew = Iz banke: { $things }
news-upgraded =
    { $what }: { $slots ->
        [one] { $slots } mjesto
        [few] { $slots } mjesta
       *[other] { $slots } mjesta
    }

not-in-town = To se može samo u gradu.
vendor-elsewhere = U ovom gradu nema takva trgovca.
not-stocked = Ovaj trgovac to ne prodaje.
not-just-sold = Otkupiti možeš samo ono što je ovdje upravo prodano.
top-rung = Od ovoga nema većega.
size-changed = Veličina se promijenila. Broj mjesta sada: { $slots }.

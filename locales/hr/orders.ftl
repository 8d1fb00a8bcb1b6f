### The board of work orders, in Croatian (model-written).

orders-about =
    Narudžba čuva nagradu i sastojke, a isplaćuje kako se ispunjava. Ostatak ti se vraća ako je otkažeš ili za { $days ->
        [one] { $days } dan
        [few] { $days } dana
       *[other] { $days } dana
    }.
orders-none = Ploča je prazna. Zatraži ono što ne možeš izraditi.
order-news = { $name } objavljuje narudžbu koju možeš preuzeti: { $things }
order-delivered = Tvoja je narudžba ispunjena: { $things }
order-post = Objavi narudžbu
order-pin = Pribij na ploču
order-posted = Tvoja je narudžba na ploči.
order-crafting = Za izradu
order-crafting-about = Preuzima je jedan majstor. Možeš priložiti bilo koje sastojke, a on dodaje ostalo.
order-materials = Materijal
order-materials-about = Robu može predati svatko tko je ima.
order-item = Što želiš
order-count = Koliko
order-reward = Nagrada u pikulama, za sve zajedno
order-reward-held = U tvojoj pograničnoj banci: { $marbles }
order-no-reward = Bez nagrade
order-reagent-held = Priloži iz svoje banke: { $count }
order-by = Naručuje: { $name }
order-yours = Tvoja narudžba
order-filled = Isporučeno { $filled } od { $count }
order-expires = Istječe za { $time }
order-reagents = Priloženi sastojci: { $things }
order-in-hand = Majstor već radi na njoj.
order-in-your-hands = Na njoj radiš ti.
order-claim = Preuzmi i počni
order-fill = Predaj { $count }
order-paid = Predano: { $things }. Isplata: { $marbles }
order-cancel = Otkaži narudžbu

board-full = Već imaš najveći dopušteni broj otvorenih narudžbi: { $max }.
order-too-large = Najviše komada u jednoj narudžbi: { $max }.
not-craftable = Nijedna izrada na pograničju to ne daje sa sigurnošću.
not-a-reagent = Narudžba ne može toliko iskoristiti: { $item }.
order-closed = Ta je narudžba ispunjena, otkazana ili je istekla.
own-order = Ne možeš preuzeti vlastitu narudžbu.
not-your-order = Narudžbu može otkazati samo onaj tko ju je objavio.
order-claimed = Tu je narudžbu preuzeo drugi majstor.
wrong-kind-of-order = Narudžba za izradu se preuzima, a materijal se predaje.
order-not-claimed = Narudžba postaje tvoj posao kad je preuzmeš.

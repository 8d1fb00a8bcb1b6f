### The bag, potions and gear, and gifts, in Croatian (model-written).

pack-bag = Torba
pack-potions = Napitci
pack-gear = Oprema
pack-hint-bag = Odaberi stvar da vidiš čemu služi.
pack-hint-potions = U dvoboju na ispijanje napitka trošiš rundu.
pack-hint-gear = Odaberi komad opreme da ga usporediš s onim što nosiš.
pack-fullness = { $used } od { $slots }
ladder-bag = Torba
ladder-kit = Futrola za napitke
ladder-box = Sef

slot-helmet = Glava
slot-armour = Trup
slot-belt = Pojas
slot-pants = Noge
slot-feet = Stopala
slot-main-hand = Desnica
slot-off-hand = Ljevica
slot-ring = Prsten
slot-amulet = Amulet
slot-trinket = Talisman

compare-against = Umjesto: { $item }
compare-empty = Na tom mjestu ne nosiš ništa
compare-now = Sada
compare-then = Poslije

equip = Stavi
unequip = Skini
drink = Popij
discard = Baci…
discard-all = Baci zauvijek: { $count }
collect = Pokupi
waiting =
    { $count ->
        [one] { $count } stvar čeka mjesto u torbi
        [few] { $count } stvari čekaju mjesto u torbi
       *[other] { $count } stvari čeka mjesto u torbi
    }

gift-title = Dar prima { $name }
gift-hint = Ovdje daruj pikule ili odaberi nešto iz torbe.
gift-marbles = Daruj pikule
gift-item = Daruj
gift-company = Drugi junaci ovdje

news-equipped = Sada nosiš: { $things }
news-unequipped = Skinuto: { $things }
news-healed = Zdravlje +{ $health }
news-discarded = Bačeno: { $things }
news-collected = Pokupljeno: { $things }
news-gave = { $name } dobiva: { $things }
news-received = { $name } ti daruje: { $things }

unknown-item = Taj predmet ne postoji.
not-enough-marbles =
    To stoji { $needs ->
        [one] { $needs } pikulu
        [few] { $needs } pikule
       *[other] { $needs } pikula
    }, a ti imaš { $has }.
not-enough-goods = { $item }: za to treba { $needs }, a ti imaš { $has }.
bag-full = Torba ti je puna. Najprije nešto prodaj, preradi ili baci.
kit-full = U futroli za napitke nema mjesta za to.
box-full = U sefu nema mjesta za to.
not-gear = To se ne može staviti na sebe.
wrong-slot = To ne ide na to mjesto.
slot-empty = Na tom mjestu ne nosiš ništa.
nothing-waiting = Nemaš što pokupiti.
not-a-potion = To se ne pije.
potion-for-duels = Ovaj napitak djeluje samo u dvoboju.
full-health = Zdravlje ti je već puno.
gift-to-self = Ne možeš ništa darovati sebi.
hero-not-here = Taj junak nije na ovom polju.
taker-full = Drugi junak nema mjesta za to.

### The duel's board, its log and the history, in Croatian (model-written).

duel-versus = Dvoboj: { $left } i { $right }
duel-round = Runda { $round }
duel-your-move = Tvoj potez
duel-waiting = Pijesak curi
duel-over = Gotovo je
duel-monster = Čudovište
duel-armour = oklopa
duel-critical = Kritično
duel-fatigue = Umor: u ovoj rundi obje strane gube { $percent } % punog zdravlja.
duel-to-map = Natrag u svijet
intent = { $name } možda sprema…
intent-certain = { $name } će upotrijebiti…

forecast-damage = štete
forecast-escape = za bijeg
forecast-health = zdravlja
forecast-regen = zdr. po rundi
forecast-lifted =
    { $count ->
        [one] stanje manje
        [few] stanja manje
       *[other] stanja manje
    }
forecast-critical = Krit { $chance }
forecast-kill = Smrt { $chance }
forecast-foe = protivnik
forecast-own = ti { $change }

tip-hint-mouse = Pokaži na vještinu da vidiš što će učiniti. Klikni je ili pritisni njezin broj da je upotrijebiš.
tip-hint-touch = Dodirni vještinu da vidiš što će učiniti. Dodirni je opet da je upotrijebiš.
potion-costs-round = Na ispijanje trošiš rundu.
tip-sum = Šteta zdravlju, ±{ $variance } %
tip-critical = Kritično, { $chance }
tip-lasting = Iduću rundu
tip-figure = { $what }: { $amount }.
tip-status =
    { $what } { $amount } na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
step-base = { $stat } × { $share } %
step-level = Razine
step-resisted = Otpor
step-exposed = Slabost
step-share = { $stat } { $points } × { $share } %
step-variance = Odstupanje
step-at-least-one = Udarac oduzima najmanje 1
step-health-lost = Zdravlje izgubljeno od udarca
step-missing-health = Najviše koliko nedostaje

log = Dosadašnja priča
log-opening = { $left } i { $right } stoje oči u oči.
log-acted = { $name } rabi vještinu { $skill }.
log-struck =
    { $name } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete{ $absorbed ->
        [0] .
       *[other] , a oklop upija { $absorbed }.
    }
log-critical =
    Kritično! { $name } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete{ $absorbed ->
        [0] .
       *[other] , a oklop upija { $absorbed }.
    }
log-pricked =
    Trnje uzvraća { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
log-recoiled =
    Trzaj odnosi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } zdravlja.
log-healed =
    To vraća { $health ->
        [one] { $health } bod
        [few] { $health } boda
       *[other] { $health } bodova
    } zdravlja.
log-guarded =
    To daje { $armour ->
        [one] { $armour } bod
        [few] { $armour } boda
       *[other] { $armour } bodova
    } oklopa.
log-cleansed =
    { $count ->
        [0] Nema se što ukloniti.
        [one] To uklanja { $count } stanje.
        [few] To uklanja { $count } stanja.
       *[other] To uklanja { $count } stanja.
    }
log-gained =
    { $status } na { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
log-ticked =
    { $status }: { $name } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete{ $absorbed ->
        [0] .
       *[other] , a oklop upija { $absorbed }.
    }
log-regenerated =
    { $name } obnavlja { $health ->
        [one] { $health } bod
        [few] { $health } boda
       *[other] { $health } bodova
    } zdravlja.
log-fatigued =
    Umor: { $name } gubi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } zdravlja.
log-escaped = { $name } uspijeva pobjeći.
log-not-escaped = { $name } pokušava pobjeći, ali put je presječen.
log-fell = { $name } pada.
log-missed = { $name } pušta da vrijeme istekne.
log-forfeited = { $name } propušta previše rundi i gubi bez borbe.
log-conceded = { $name } se predaje.
log-health = { $name }: zdravlje { $health } / { $full }
outcome-won = { $name } pobjeđuje.
outcome-draw = Nitko ne pobjeđuje.
outcome-unfinished = Dvoboj još nije završen.

ending-victory = Pobjeda
ending-escape = Bijeg
ending-defeat = Poraz
ending-draw = Neriješeno
spoils-xp = +{ $xp } XP
spoils-level = Dosegnuta je razina { $level }!
spoils-woke = Budiš se u gradu { $town }.
spoils-waiting = Torba ti je puna. Plijen čeka dok u njoj ne oslobodiš mjesto.

practice-hero = Lutalica
practice-pays-nothing = Ovo je bila samo vježba: ništa nije dobiveno ni izgubljeno.
practice-again = Još jedan dvoboj

history = Dosadašnji dvoboji
history-empty = Još nema dvoboja. Siđi s ceste i neki će te već naći.
history-pin = Trajno sačuvaj ovu snimku
history-rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } runde
       *[other] { $count } rundi
    }

duel-finished = Dvoboj je završen.
duel-not-finished = Snimka će biti dostupna kad dvoboj završi.
stale-round = Dvoboj je već u { $current }. rundi.
out-of-turn = Tvoj je potez za ovu rundu već odabran.
action-not-in-kit = Tvoj junak nema tu vještinu.
action-resting =
    Ta vještina miruje još { $rounds ->
        [one] { $rounds } rundu
        [few] { $rounds } runde
       *[other] { $rounds } rundi
    }.
flask-empty = Tog napitka više nemaš.

### A hero’s home screen, in Croatian (model-written).

agenda = Danas
agenda-call = Nešto te čeka
agenda-waiting = Čeka te
agenda-empty = Sad te nitko ne treba. Put je slobodan.
agenda-hurt = Imaš teške rane. Liječe te napitak, krčma i svaki korak. Ceste su sigurne.
agenda-quest = Tvoj zadatak
agenda-all-quests = Svi zadatci
epilogue = Gospodar je pao
epilogue-about = Pijesak više ne curi, a ceste su opet vaše.
epilogue-next = Dalekim poljima lutaju elitna čudovišta, u areni čeka prvo mjesto, a grad i dalje raste.
matter-duel = Tvoj dvoboj još traje.
matter-hunt = Tvoj lov još traje.
matter-dungeon = Tvoja je družina u tamnici.
matter-alarm = Uzbuna! Napad počinje u { $time }.
matter-bout-turn = Na potezu si. Protivnik: { $name }.
matter-match-turn = Na potezu si u { $round }. rundi partije.
matter-raid = Outmark je napadnut. Pogledaj bitku.
matter-idle = Nemaš posla. Odaberi ga i trajat će dok te nema.
matter-job-ended = Tvoj je posao završio.
matter-resting = Posao stoji dok se ne javiš.
matter-report = Pogledaj što je posao donio.
matter-working = Tvoj posao dobro napreduje.
matter-working-until = Teče i bez tebe do: { $time }
matter-orders =
    { $count ->
        [one] Možeš preuzeti { $count } narudžbu.
        [few] Možeš preuzeti { $count } narudžbe.
       *[other] Možeš preuzeti { $count } narudžbi.
    }
matter-parcels = U banci u varoši čekaju te paketi.
matter-loot = Plijen čeka da ga pokupiš.
matter-hand = Tvoje su karte još na stolu.
matter-harvest = U voćnjaku te čeka urod.
matter-digs = Preostala kopanja danas: { $count }.
matter-bounties = Preostali plaćeni lovovi danas: { $count }.
matter-daily = Današnja zagonetka još nije riješena.
places = Mjesta
place-new = Novo
news-place = Novo mjesto: { $place }. Naći ćeš ga pod „Danas”.
places-coming =
    { $count ->
        [one] Zadatci će te odvesti na još { $count } mjesto.
        [few] Zadatci će te odvesti na još { $count } mjesta.
       *[other] Zadatci će te odvesti na još { $count } mjesta.
    }
places-preview = Zaviri unaprijed
place-town-about = Kupuj, prodaji, štedi i odmori se.
place-arena-about = Dvoboji s drugim junacima za rejting i pikule.
place-workshop-about = Pretvori nalaze u vredniju robu.
place-daily-about = Jedna zagonetka na dan, ista za sve.
place-city-about = Radi dok te nema i gradi sa svima.
place-conquest-about = Strateška partija na malom planetu.
place-gambling-about = Automati i karte, u svakom gradu.
place-lab-about = Iskušaj junake i opremu u simuliranim dvobojima.
place-forge-about = Troši kugle na bolju opremu.
place-homestead-about = Tvoje polje za gradnju i sadnju.
place-hunts-about = Bori se s bossom u stvarnom vremenu, uz suborca.
place-mine-about = Svaki dan kopaj rudu i dragulje.

### A hero’s home screen, in German (model-written).

agenda = Heute
agenda-call = Etwas wartet auf dich
agenda-waiting = Das wartet auf dich
agenda-empty = Gerade braucht dich niemand. Der Weg ist frei.
agenda-hurt = Du bist schwer verletzt. Ein Trank oder ein Gasthaus heilt dich, und auch jeder Schritt. Straßen sind sicher.
agenda-quest = Dein Auftrag
agenda-all-quests = Alle Aufträge
epilogue = Der Oberherr ist gefallen
epilogue-about = Der Sand rinnt nicht mehr, und die Straßen gehören wieder euch.
epilogue-next = Auf fernen Feldern streifen Elitegegner, in der Arena lockt der erste Platz, und die Stadt wächst weiter.
matter-duel = Dein Duell läuft noch.
matter-hunt = Deine Jagd läuft noch.
matter-dungeon = Deine Gruppe ist im Dungeon.
matter-alarm = Alarm! Der Raubzug kommt um { $time }.
matter-bout-turn = Du bist am Zug gegen { $name }.
matter-match-turn = Du bist in Runde { $round } einer Partie am Zug.
matter-raid = Es gab einen Raubzug gegen Outmark. Sieh dir die Schlacht an.
matter-idle = Du hast keine Arbeit. Wähle eine, und sie läuft weiter, wenn du fort bist.
matter-job-ended = Deine Arbeit ist zu Ende.
matter-resting = Deine Arbeit ruht, bis du dich meldest.
matter-report = Sieh nach, was deine Arbeit gebracht hat.
matter-working = Deine Arbeit geht gut voran.
matter-working-until = Bis { $time } läuft sie auch ohne dich.
matter-orders =
    { $count ->
        [one] Du kannst { $count } Gesuch übernehmen.
       *[other] Du kannst { $count } Gesuche übernehmen.
    }
matter-parcels = In der Bank an der Grenze warten Pakete.
matter-loot = Beute wartet darauf, abgeholt zu werden.
matter-hand = Am Kartentisch liegt noch dein Blatt.
matter-harvest = In deinem Garten ist etwas reif.
matter-digs = Grabungen für heute: noch { $count }.
matter-bounties = Bezahlte Jagden für heute: noch { $count }.
matter-daily = Das heutige Rätsel ist noch ungelöst.
places = Orte
place-new = Neu
news-place = Ein neuer Ort: { $place }. Du findest ihn unter „Heute“.
places-coming =
    { $count ->
        [one] Deine Aufträge führen dich noch an { $count } neuen Ort.
       *[other] Deine Aufträge führen dich noch an { $count } neue Orte.
    }
places-preview = Vorausschauen
place-town-about = Kaufen, verkaufen, einzahlen und rasten.
place-arena-about = Duelle mit anderen Helden, um Wertung und Murmeln.
place-workshop-about = Mach aus Funden Waren, die mehr einbringen.
place-daily-about = Jeden Tag ein Rätsel, für alle dasselbe.
place-city-about = Arbeite, während du fort bist, und bau mit allen.
place-conquest-about = Eine Strategiepartie auf einem kleinen Planeten.
place-gambling-about = Walzen und Karten, in jeder Stadt.
place-lab-about = Erprobe Helden und Ausrüstung in simulierten Duellen.
place-forge-about = Schmiede mit Sphären bessere Ausrüstung.
place-homestead-about = Dein eigenes Feld zum Bauen und Pflanzen.
place-hunts-about = Kämpfe zu zweit in Echtzeit gegen einen Boss.
place-mine-about = Grabe jeden Tag nach Erz und Edelsteinen.

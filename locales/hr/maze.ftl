### The maze, in Croatian (model-written).

maze = Labirint
maze-about = Iz jednog sjemena nastaju skupina, labirint i njegove Anime. Ovdje se ništa ne dobiva i ne gubi.
maze-sheet = List lika
maze-log = Dosadašnja priča
maze-sight = Skupina stoji na { $x }, { $y } i gleda na { $facing }.
facing-north = sjever
facing-east = istok
facing-south = jug
facing-west = zapad
maze-waiting = Anime: { $count }
maze-move-forward = Korak naprijed
maze-move-back = Korak natrag
maze-move-left = Okret ulijevo
maze-move-right = Okret udesno
maze-step = Idući potez
maze-replay = Ponovi
maze-keys = Razmaknica zaustavlja igru. Enter odigrava jedan potez.
maze-keys-moving = Strelicama ili tipkama W A S D preuzimaš kretanje.
maze-float-dodged = izmiče
maze-float-rests = predah
maze-tally = Svladane Anime: { $felled } od { $animas }. Još na nogama: { $survivors } od { $size }.

anima-named = Anima { $name }
maze-entered = Skupina pali baklju i ulazi.
maze-met = { $name } ({ $kind }) priječi put.
maze-hit =
    { $name } pogađa, a { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete.
maze-critical =
    { $name } kritično pogađa, a { $target } trpi { $damage ->
        [one] { $damage } bod
        [few] { $damage } boda
       *[other] { $damage } bodova
    } štete!
maze-dodged = { $name } napada, ali { $target } izmiče.
maze-rested = { $name } ostaje bez daha i odmara se.
maze-fell = { $name } pada.
maze-homeward = Nema više nijedne Anime. Preživjeli kreću prema ulazu.
maze-cleared = Labirint je očišćen.
maze-fallen = Skupina je pala.
maze-timed-out = Baklja je dogorjela.

maze-wall = Zid priječi put.
maze-fighting = Skupina se ne može kretati tijekom borbe.
maze-over = Pohod je završen.
replay-not-a-duel = To se ne može učiniti s tom vrstom snimke.
replay-second = Sekunda { $second } odstupa: ne daje zabilježeni hash.
replay-tick = Takt { $tick } odstupa: njegovu naredbu nije bilo moguće zadati.
replay-ending = Naredbe ne vode do završetka zabilježenog u datoteci.

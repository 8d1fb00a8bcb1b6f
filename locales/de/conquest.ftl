### Conquest: the war table, the world maker, lobbies, and the names of things, in German (model-written).

conquest = Eroberung
war-table = Kartentisch
hall-solo = Allein gegen Bots
hall-solo-about = Du brauchst kein Konto und nach dem Öffnen auch kein Netz.
hall-friends = Mit Freunden
hall-friends-about = Zwei bis acht Plätze, ein Zug pro Minute oder einer pro Woche. Die Sieger erhalten einen Titel.
hall-host = Partie als { $name } eröffnen
listing-yours = Runde { $round }: Du bist am Zug
listing-waiting = Runde { $round }: Warten
listing-players = { $players } · Plätze: { $seats }
title-times = { $title } ×{ $times }
title-conqueror = Eroberer
title-kingbreaker = Thronbrecher
title-ventlord = Herr der Schlote
title-regent = Regent

solo-continue = Weiterspielen
solo-guided = Erste Partie mit Anleitung
solo-guided-sure = Erneut drücken: Spielstand ersetzen
solo-new = Neue Welt
save-import = Spielstand importieren
save-export = Spielstand exportieren
save-one = Dieser Browser speichert nur eine Partie. Exportiere sie, wenn du sie neben einer neuen behalten willst.
save-replaced = Das ersetzt deine gespeicherte Partie.
save-refused = { $why } Es wurde nichts ersetzt.
save-none = In diesem Browser ist keine Partie gespeichert.
save-elsewhere = Die Partie ging in einem anderen Tab weiter. Das ist ihr aktueller Stand.
save-unstored = Der Browser hat die Partie nicht gespeichert. Exportiere sie, bevor du diese Seite schließt.
offline-kept = Unter dieser Adresse öffnet sich die Partie auch ohne Netz.
offline-not-kept = Du kannst ohne Netz weiterspielen. Um die Seite neu zu öffnen, brauchst du aber eins.

maker = Weltenbau
maker-size = Größe (Felder)
maker-climate = Klima
maker-seats = Plätze
maker-sea = Meer: { $percent } %
maker-another = Andere Welt
maker-faction = Fraktion
maker-bots = Bots
maker-secret = Die Partie bekommt eine andere Welt mit diesen Einstellungen, die noch niemand gesehen hat.
maker-open = Lobby öffnen
world-with-tiles = { $size } ({ $tiles })
world-small = Klein
world-medium = Mittel
world-large = Groß
world-huge = Riesig
climate-cold = Kalt
climate-temperate = Gemäßigt
climate-dry = Trocken
climate-lush = Üppig
wits-gentle = Sanfter Bot
wits-keen = Gewiefter Bot
wits-random = Planloser Bot

joining-sign-in = Du bist zu einer Partie Eroberung eingeladen. Melde dich an oder erstelle ein Konto, um deinen Platz einzunehmen.
joining-about = Du bist zu einer Partie Eroberung eingeladen. Wer nimmt den Platz ein?
joining-as = Als { $name } beitreten
match-sign-in = Melde dich an, um diese Partie zu öffnen, oder nutze den Link zu deinem Platz.
match-lobby = Lobby
match-chat = Chat
chat-team = Nur an mein Team
chat-team-mark = (Team)
lobby-seats = Plätze
lobby-world = Welt: { $size } · Klima: { $climate } · Meer: { $sea } %
lobby-invite = Wer diesen Link hat, kann einen freien Platz einnehmen:
lobby-begin = Partie starten
lobby-wait = Der Gastgeber startet die Partie.
lobby-leave = Lobby verlassen
lobby-team = Team
lobby-sitter = Wer spielt
team-number = Team { $number }
seat-open = Freier Platz
seat-for-a-friend = Ein Freund
seat-you = du
seat-is-out = ausgeschieden
seat-away = abwesend
seat-score = Punkte: { $score }
seat-of-faction = { $faction } { $number }
seat-link = Link für ein anderes Gerät
seat-link-about = Der Link öffnet diesen Platz und sonst nichts von deinem Konto. Behalte ihn für dich. Ein neuer macht den alten ungültig.
vote = Deine Stimme
vote-deadline = Zeit pro Zug
vote-limit = Rundenlimit
vote-goal = Ziel
vote-how = Bei jeder Zahl gilt die mittlere Stimme, beim Ziel die meisten Stimmen.
vote-deadline-rule = Zeit pro Zug: { $time }.
goal-conquest = Eroberung
goal-capitals = Hauptstädte
goal-vents = Schlote
goal-conquest-rule = Wer keine Siedlung mehr hat, scheidet aus.
goal-capitals-rule = Wer seine Hauptstadt verliert, scheidet aus.
goal-vents-rule = Siege durch Eroberung oder mit Extraktoren auf { $vents } der 12 Schlote am Ende einer Runde.
goal-limit-rule = Nach Runde { $turns } gewinnt, wer die meisten Punkte hat.
span-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
span-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
span-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

faction-marines = Marines
faction-marines-about = Marines schießen aus der Ferne und bringen Sanitäter und schwere Geschütze mit.
faction-swarmers = Schwärmer
faction-swarmers-about = Schwärmer sind zahlreich und flink und heilen sogar auf dem Marsch.
faction-vanguards = Vorkämpfer
faction-vanguards-about = Vorkämpfer sind wenige, aber stark, und ihre Schilde laden sich wieder auf.
the-wild = Wildnis
unit-engineer = Pionier
unit-tug = Schlepper
unit-marine = Marine
unit-medic = Sanitäter
unit-gunship = Kampfhubschrauber
unit-siege-tank = Belagerungspanzer
unit-dreadnought = Schlachtschiff
unit-drone = Drohne
unit-paddler = Paddler
unit-swarmer = Schwärmer
unit-drifter = Schweber
unit-spitter = Speier
unit-weaver = Weber
unit-brood-titan = Bruttitan
unit-artificer = Konstrukteur
unit-skiff = Barke
unit-vanguard = Vorkämpfer
unit-seer = Seher
unit-lancer = Lanzierer
unit-colossus = Koloss
structure-settlement = Siedlung
structure-farm = Farm
structure-mine = Mine
structure-harvester = Extraktor
structure-platform = Plattform
structure-barracks = Kaserne
structure-depot = Depot
structure-pylon = Pylon
structure-camp = Lager
research-tier-2 = Rang 2
research-tier-3 = Rang 3
research-stim-packs = Stimpacks
research-adrenal-glands = Adrenalindrüsen
research-phase-drives = Phasenantriebe
research-plating = Panzerung
research-weapons = Waffen
research-siege-craft = Belagerungskunst
unit-ability-stim = Stimpack
unit-ability-field-aid = Erste Hilfe
unit-ability-barrage = Sperrfeuer
unit-ability-frenzy = Raserei
unit-ability-web = Netz
unit-ability-hatch = Brut
unit-ability-blink = Phasensprung
unit-ability-storm = Sturm
unit-ability-restore = Erneuerung
perk-strike = Schlagkraft
perk-vigour = Zähigkeit
perk-swift = Tempo

biome-sea = Meer
biome-snow = Schnee
biome-tundra = Tundra
biome-grassland = Grasland
biome-steppe = Steppe
biome-desert = Wüste
biome-jungle = Dschungel
terrain-unexplored = Unerkundet
terrain-hills = Hügel
terrain-mountains = Berge
terrain-forest = Wald
terrain-river = Fluss
terrain-rich = Kristallader
terrain-vent = Kristallschlot

too-many-matches = So viele unbeendete Partien kannst du höchstens haben: { $max }.
invitation-unknown = Diese Einladung ist ungültig, oder ihre Partie hat schon begonnen.
already-seated = Ein anderer deiner Helden spielt schon in dieser Partie.
match-seats = Eine Welt dieser Größe hat 2 bis { $max } Plätze.
match-figure = Diese Zahl muss zwischen { $min } und { $max } liegen.
match-begun = Die Partie hat schon begonnen.
match-not-begun = Die Partie hat noch nicht begonnen.
match-running = Eine Aufzeichnung gibt es erst nach dem Ende der Partie.
match-full = Alle Plätze sind besetzt.
no-such-faction = Diese Fraktion gibt es nicht.
no-such-seat = Diesen Platz oder dieses Team gibt es in der Partie nicht.
not-the-host = Das kann nur der Gastgeber.
seat-taken = Dort sitzt schon jemand anderes.
seats-open = Jeder Platz braucht einen Spieler oder einen Bot.
one-team = Eine Partie braucht zwei Teams.
changes-gone = Es ist viel passiert. Die Partie wird neu geladen.
not-a-save = Diese Datei ist eine Aufzeichnung, aber kein Spielstand einer Solopartie.
replay-turn = Zug { $turn } weicht von der Aufzeichnung ab.
replay-order = Befehl { $order } weicht ab: Er hätte nicht gegeben werden können.

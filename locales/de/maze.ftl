### The maze, in German (model-written).

maze = Labyrinth
maze-about = Aus einem Startwert entstehen die Gruppe, das Labyrinth und seine Animas. Hier wird nichts gewonnen und nichts verloren.
maze-sheet = Charakterbogen
maze-log = Was bisher geschah
maze-sight = Die Gruppe steht bei { $x }, { $y } und blickt nach { $facing }.
facing-north = Norden
facing-east = Osten
facing-south = Süden
facing-west = Westen
maze-waiting = Animas: { $count }
maze-move-forward = Schritt vor
maze-move-back = Schritt zurück
maze-move-left = Nach links drehen
maze-move-right = Nach rechts drehen
maze-step = Ein Zug
maze-replay = Von vorn
maze-keys = Die Leertaste pausiert. Enter spielt einen Zug.
maze-keys-moving = Mit den Pfeiltasten oder W A S D lenkst du selbst.
maze-float-dodged = weicht aus
maze-float-rests = ruht
maze-tally = Besiegte Animas: { $felled } von { $animas }. Noch auf den Beinen: { $survivors } von { $size }.

anima-named = Anima { $name }
maze-entered = Die Gruppe entzündet eine Fackel und geht hinein.
maze-met = { $name } ({ $kind }) versperrt den Weg.
maze-hit = { $name } trifft, { $target } erleidet { $damage } Schaden.
maze-critical = { $name } trifft kritisch, { $target } erleidet { $damage } Schaden!
maze-dodged = { $name } greift an, doch { $target } weicht aus.
maze-rested = { $name } ist außer Atem und ruht sich aus.
maze-fell = { $name } fällt.
maze-homeward = Keine Anima ist mehr übrig. Die Überlebenden kehren zum Eingang zurück.
maze-cleared = Das Labyrinth ist bezwungen.
maze-fallen = Die Gruppe ist gefallen.
maze-timed-out = Die Fackel ist abgebrannt.

maze-wall = Eine Wand ist im Weg.
maze-fighting = Im Kampf kann die Gruppe nicht weiterziehen.
maze-over = Der Streifzug ist vorbei.
replay-not-a-duel = Mit dieser Art von Aufzeichnung geht das nicht.
replay-second = Sekunde { $second } weicht ab: Sie ergibt nicht den aufgezeichneten Hashwert.
replay-tick = Takt { $tick } weicht ab: Sein Befehl war so nicht möglich.
replay-ending = Die Befehle führen nicht zu dem Ende, das in der Datei steht.

### The skills that rise with work, in the kingdom and at the frontier, in German (model-written).

training = Fertigkeiten
training-about = Sie steigen durch Arbeit, von Stufe 1 bis { $top }.
discipline-mining = Bergbau
discipline-mining-about = Jede Grabung bringt EP, auch eine ohne Fund, und ebenso die Arbeit im Grenzland.
discipline-farming = Landbau
discipline-farming-about = Bauen, Pflanzen und Ernten bringen EP, ebenso die Arbeit im Grenzland.
discipline-gambling = Glücksspiel
discipline-gambling-about = Erhöht deinen Höchsteinsatz, aber nie deine Chancen.
discipline-woodcutting = Holzfällen
discipline-woodcutting-about = Holz für Bohlen und für jedes Feuer.
discipline-hunting = Jägerei
discipline-hunting-about = Felle für den Gerber und Fleisch für den Topf.
discipline-fishing = Fischerei
discipline-fishing-about = So wird eine Stadt am schnellsten satt.
discipline-smithing = Schmieden
discipline-smithing-about = Barren, Beschläge, Plattenrüstung und jedes Werkzeug.
discipline-jewelcrafting = Juwelierkunst
discipline-jewelcrafting-about = Ein Edelstein aus dem Fels, in einen Ring gefasst.
discipline-construction = Bauhandwerk
discipline-construction-about = Zimmern, Mauern und die Arbeit auf der Baustelle.
discipline-cooking = Kochen
discipline-cooking-about = Ein gegarter Fisch macht dreimal so viele satt.
discipline-leatherworking = Lederhandwerk
discipline-leatherworking-about = Leder, Leim und Bögen.
discipline-tailoring = Schneiderei
discipline-tailoring-about = Tuch, Tauwerk, Roben und Säcke.
discipline-herblore = Kräuterkunde
discipline-herblore-about = Tränke, die die Arbeit beschleunigen oder Material sparen.
discipline-firekeeping = Feuerhüten
discipline-firekeeping-about = Ein Feuer, das du hütest, spart allen den Brennstoff.
discipline-combat = Kampf
discipline-combat-about = Steigt durch Gruppenkämpfe und Drill. Jede Stufe bringt Leben und Kraft.
discipline-prayer = Gebet
discipline-prayer-about = Steigt, wenn du Gebeine begräbst oder betest.
discipline-reconnaissance = Aufklärung
discipline-reconnaissance-about = Herausfinden, wann der nächste Raubzug kommt, wie stark er ist und wo das Lager liegt.
training-at-frontier = Im Grenzland arbeiten
training-to-next = { $xp } EP bis Stufe { $level }
training-xp = { $discipline } +{ $xp } EP
news-trained = { $discipline }: Stufe { $level }!

training-next = Als Nächstes, auf Stufe { $level }: { $perk }
training-complete = Du hast alles, was die Stufen hergeben.
training-quicker = Mit jeder Stufe bewirkt diese Arbeit mehr.
perk-area = Erschließt: { $area }
perk-prayer = Ein Gebet: { $prayer }
perk-tier = Grenzlandarbeiten von Rang { $tier }
perk-gear-tier = Grenzlandausrüstung von Rang { $tier }
perk-shaft = Ein neuer Schacht: { $shaft }
perk-extra-digs =
    { $count ->
        [one] { $count } Grabung
       *[other] { $count } Grabungen
    } mehr pro Tag an jedem Eingang
perk-green-thumb =
    +{ $count ->
        [one] { $count } Prozentpunkt
       *[other] { $count } Prozentpunkte
    } auf die Chance, dass ein Samen anwächst
perk-stake-limit =
    Einsätze bis { $count ->
        [one] { $count } Murmel
       *[other] { $count } Murmeln
    }

### Raids on the frontier's city, in Croatian (model-written).

quarter-defence = Obrana
raid-number = Napad br. { $number }
raid-when = Kada
raid-in = Najranije za { $time }
raid-in-exactly = Za { $time }
raid-who = Tko
raid-raiders = Pljačkaši
raid-dragon = Zmaj
raid-unknown = Još se ne zna
raid-strength = Jačina
raid-sabotaged = Nakon sabotaže od { $percent } %
raid-where = Njihov tabor
raid-odds = Kako sada stvari stoje, grad se obrani u { $percent } % takvih bitaka.
raid-stakes = Poraz odnosi { $people } % stanovnika, { $stockpile } % zaliha i { $treasury } % riznice, a može stradati i jedna građevina. Banke i fondovi su na sigurnom.
camp-old-quarry = Stari kamenolom
camp-burnt-mill = Spaljeni mlin
camp-gull-cove = Galebova uvala
camp-black-ford = Crni gaz
camp-hollow-hill = Šuplje brdo

defence-scout = Izviđanje
defence-scout-about = Saznanja: razina { $level } od { $levels }. Prva pobliže otkriva vrijeme napada, druga njegovu jačinu, a treća tabor.
defence-drill = Obuka
defence-drill-about = Potpuna obuka dodaje jedan bod obrane po stanovniku.
defence-sabotage = Sabotaža
defence-sabotage-about = Kad se tabor otkrije, pobjede u njemu slabe napad za najviše { $percent } %.
defence-devotion = Pobožnost
defence-devotion-about =
    Kosti prinesene u hramu. U sljedećem napadu dobiva se po jedan bod obrane na { $devotion ->
        [one] { $devotion } bod
        [few] { $devotion } boda
       *[other] { $devotion } bodova
    } pobožnosti.
favour = Tvoje zasluge
favour-about =
    Po jednu zaslugu stječeš na { $gifts ->
        [one] { $gifts } jedinicu
        [few] { $gifts } jedinice
       *[other] { $gifts } jedinica
    } robe, pikula ili rada koje daruješ gradu. Pomoćnik radi sa svima { $hours } h. Cijena u zaslugama: { $price }.
helper-hire = Unajmi
helper-master-builder = Protomajstor
helper-master-builder-about = Igračima udvostručuje rad na gradilištu i XP od njega.
helper-informant = Doušnik
helper-informant-about = Igračima udvostručuje učinak izviđanja i XP od njega.
helper-drill-sergeant = Narednik
helper-drill-sergeant-about = Igračima udvostručuje učinak obuke i XP od nje.

raid-defence = Obrana grada
stroke-militia = Gradska straža
stroke-militia-about = Jedan bod po stanovniku.
stroke-drill = Obučeni redovi
stroke-drill-about = Najviše još jedan po stanovniku.
stroke-arms = Mačevi i štitovi
stroke-arms-about = Iz zaliha, po jedan mač i štit na stanovnika. Neki se polome, najprije oni najlošiji.
stroke-arrows = Strijele
stroke-arrows-about =
    Iz zaliha: jedan bod obrane na { $arrows ->
        [one] { $arrows } strijelu
        [few] { $arrows } strijele
       *[other] { $arrows } strijela
    }, a po stanovniku najviše { $most }.
stroke-works = Zidine i vojarna
stroke-works-about = Dok nisu oštećene.
stroke-devotion = Pobožnost
stroke-devotion-about = Od kostiju prinesenih u hramu.
stroke-charge = Juriš
stroke-ladders = Ljestve
stroke-torches = Baklje
stroke-breath = Zmajeva vatra
stroke-talons = Kandže

raid-alarm-in = Stražari dižu uzbunu! Napad počinje za { $time }.
raid-landed = Dogodio se napad. Svrati u grad i pogledaj bitku.
raid-begins = Pred vratima su!
raid-raiders-lose = { $stroke }: napadači gube { $loss }.
raid-city-loses = { $stroke }: obrana gubi { $loss }.
raid-held = Grad se obranio!
raid-sacked = Grad je poharan.
raid-sides = Jačina obrane: { $defence }. Jačina napada: { $strength }.
raid-plunder = Oteto napadačima: { $marbles }.
raid-spent = Odapeto ili polomljeno: { $things }.
raid-last = Posljednji napad
raid-watch = Pogledaj bitku
tidings-scouted = Saznanja o sljedećem napadu dosegnula su razinu { $level }.
tidings-hired = { $name } unajmljuje pomoćnika: { $helper }.
tidings-alarm = Stražari dižu uzbunu: napad počinje za nekoliko minuta.
tidings-raided = Napad br. { $number }.

intel-complete = O ovom se napadu više nema što saznati.
intel-not-open = Sljedeća razina saznanja još nije otvorena. Pričekaj { $minutes } min.
drill-complete = Gradska je straža potpuno obučena za ovaj napad.
camp-unknown = Tabor još nije otkriven. Za to treba treća razina saznanja.
camp-sabotaged = U taboru se više nema što sabotirati.
no-temple = Za to treba sagrađen i neoštećen hram.
devotion-full = Grad već ima svu zaštitu koju pobožnost može dati.
not-enough-favour = Nemaš dovoljno zasluga: treba { $needs }, a imaš { $has }.
no-raid-yet = Još nije bilo napada.

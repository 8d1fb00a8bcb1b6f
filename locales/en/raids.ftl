### Raids on the frontier's city.

quarter-defence = Defence
raid-number = Raid { $number }
raid-when = When
# $time is a span, such as "3 h 20 min".
raid-in = In { $time }, at the earliest
raid-in-exactly = In { $time }
raid-who = Who
raid-raiders = Raiders
raid-dragon = A dragon
raid-unknown = Not known yet
raid-strength = Strength
raid-sabotaged = After sabotage of { $percent }%
raid-where = Their camp
# $percent may be a range.
raid-odds = As things stand, the city holds in { $percent }% of such battles.
raid-stakes = A defeat costs { $people }% of the people, { $stockpile }% of the stockpile and { $treasury }% of the treasury, and may damage a building. Banks and funds are safe.
camp-old-quarry = The old quarry
camp-burnt-mill = The burnt mill
camp-gull-cove = Gull Cove
camp-black-ford = The black ford
camp-hollow-hill = The hollow hill

## What can be done.

defence-scout = Scouting
defence-scout-about = Intel { $level } of { $levels }. The first level narrows down when, the second tells how strong, and the third finds the camp.
defence-drill = Drilling
defence-drill-about = A full drill adds one defence for each townsperson.
defence-sabotage = Sabotage
defence-sabotage-about = Once the camp is found, wins there take up to { $percent }% off the raid’s strength.
defence-devotion = Devotion
defence-devotion-about = Bones offered at the Temple. Each { $devotion } of devotion is one defence in the next raid.
favour = Your favour
favour-about = Every { $gifts } goods, marbles or labour that you give the city earn one. For { $price }, a helper works with everyone for { $hours } h.
helper-hire = Hire
helper-master-builder = Master builder
helper-master-builder-about = Doubles players’ labour at the building site, and its XP.
helper-informant = Informant
helper-informant-about = Doubles players’ scouting, and its XP.
helper-drill-sergeant = Drill sergeant
helper-drill-sergeant-about = Doubles players’ drilling, and its XP.

## The defence by its parts, which also name the city's strokes in the battle, and then the raiders' strokes.

raid-defence = The city’s defence
stroke-militia = Militia
stroke-militia-about = One for each townsperson.
stroke-drill = Drilled ranks
stroke-drill-about = Up to one more for each.
stroke-arms = Swords and shields
stroke-arms-about = From the stockpile, one of each for a person. Some break, the worst first.
stroke-arrows = Arrows
stroke-arrows-about = From the stockpile: one defence for { $arrows }, and up to { $most } for a person.
stroke-works = Walls and barracks
stroke-works-about = While they are undamaged.
stroke-devotion = Devotion
stroke-devotion-about = From offerings at the Temple.
stroke-charge = A charge
stroke-ladders = Ladders
stroke-torches = Torches
stroke-breath = Dragon fire
stroke-talons = Talons

## The battle and its report.

raid-alarm-in = The sentries sound the alarm! The raid lands in { $time }.
raid-landed = A raid has landed. Go to the city to see the battle.
raid-begins = They are at the gates!
raid-raiders-lose = { $stroke }: the attackers lose { $loss }.
raid-city-loses = { $stroke }: the defence loses { $loss }.
raid-held = The city has held!
raid-sacked = The city has been sacked.
raid-sides = A defence of { $defence } met a strength of { $strength }.
raid-plunder = Taken from the attackers: { $marbles }.
raid-spent = Shot or broken: { $things }.
raid-last = The last raid
raid-watch = Watch the battle
tidings-scouted = Intel on the next raid has reached level { $level }.
tidings-hired = { $name } hires a helper: { $helper }.
tidings-alarm = The sentries sound the alarm: a raid is minutes away.
tidings-raided = Raid { $number }.

## Problems.

intel-complete = There is no more to learn of this raid.
intel-not-open = The next level of intel opens in { $minutes } min.
drill-complete = The militia has been fully drilled for this raid.
camp-unknown = The camp has not been found. That takes the third level of intel.
camp-sabotaged = Nothing is left to sabotage at the camp.
no-temple = That takes a working Temple.
devotion-full = The city has all the devotion that can ward it.
not-enough-favour = That takes { $needs } favour, and you have { $has }.
no-raid-yet = No raid has landed yet.

### The maze. An Anima is a spirit that waits there, and has a name.

maze = Maze
maze-about = One seed rolls the party, the maze and its Animas. Nothing is won or lost here.
maze-sheet = Character sheet
maze-log = The tale so far
# For screen readers.
maze-sight = The party stands at { $x }, { $y }, facing { $facing }.
facing-north = north
facing-east = east
facing-south = south
facing-west = west
# Under a small map.
maze-waiting = Animas: { $count }
maze-move-forward = Step forward
maze-move-back = Step back
maze-move-left = Turn left
maze-move-right = Turn right
# Three narrow buttons. The last starts again with the same party.
maze-step = Next turn
maze-replay = Replay
maze-keys = Space pauses. Enter plays one turn.
maze-keys-moving = The arrows or W A S D take over the walking.
maze-float-dodged = dodged
maze-float-rests = rests
maze-tally = Animas felled: { $felled } of { $animas }. Still standing: { $survivors } of { $size }.

## The log. Names cannot be declined.

anima-named = Anima { $name }
maze-entered = The party lights a torch and goes in.
# $kind is such as "Elf Mage".
maze-met = { $name } ({ $kind }) bars the way.
maze-hit = { $name } hits { $target } for { $damage }.
maze-critical = { $name } hits { $target } critically for { $damage }!
maze-dodged = { $name } attacks, and { $target } dodges.
maze-rested = { $name } is out of breath, and rests.
maze-fell = { $name } falls.
maze-homeward = No Anima is left. The survivors head for the entrance.
maze-cleared = The maze is cleared.
maze-fallen = The party has fallen.
maze-timed-out = The torch has burnt out.

## Problems.

maze-wall = A wall is in the way.
maze-fighting = The party cannot move during a fight.
maze-over = The run is over.
replay-not-a-duel = This cannot be done with that kind of replay.
replay-second = Second { $second } differs: it does not give the recorded hash.
replay-tick = Tick { $tick } differs: its command could not have been given.
replay-ending = The commands do not lead to the end that the file records.

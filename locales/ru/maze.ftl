### The maze, in Russian (model-written).

maze = Лабиринт
maze-about = Один сид задаёт группу, лабиринт и всех Аним в нём. Здесь нет ни наград, ни потерь.
maze-sheet = Лист персонажа
maze-log = Летопись похода
maze-sight = Группа стоит на клетке { $x }, { $y } и смотрит на { $facing }.
facing-north = север
facing-east = восток
facing-south = юг
facing-west = запад
maze-waiting = Анимы: { $count }
maze-move-forward = Шаг вперёд
maze-move-back = Шаг назад
maze-move-left = Поворот налево
maze-move-right = Поворот направо
maze-step = Один ход
maze-replay = Заново
maze-keys = Пробел — пауза. Enter — один ход.
maze-keys-moving = Нажимай стрелки или W A S D, чтобы вести группу вручную.
maze-float-dodged = уклонение
maze-float-rests = отдых
maze-tally = Аним повержено: { $felled } из { $animas }. В строю: { $survivors } из { $size }.

anima-named = Анима { $name }
maze-entered = Группа зажигает факел и входит в лабиринт.
maze-met = { $name } ({ $kind }) преграждает путь.
maze-hit = { $name } бьёт, и { $target } получает { $damage } ед. урона.
maze-critical = Крит! { $name } бьёт, и { $target } получает { $damage } ед. урона.
maze-dodged = { $name } атакует, но { $target } уклоняется.
maze-rested = { $name } выбивается из сил и переводит дух.
maze-fell = { $name } падает.
maze-homeward = Не осталось ни одной Анимы. Выжившие возвращаются ко входу.
maze-cleared = Лабиринт зачищен.
maze-fallen = Группа пала.
maze-timed-out = Факел догорел.

maze-wall = На пути стена.
maze-fighting = В бою группа не может двигаться.
maze-over = Поход окончен.
replay-not-a-duel = Запись такого вида для этого не подходит.
replay-second = Секунда { $second } не сходится: её хеш отличается от записанного.
replay-tick = Такт { $tick } не сходится: такую команду нельзя было отдать.
replay-ending = Команды не приводят к исходу, записанному в файле.

### Walking the kingdom, and its map, in Russian (model-written).

walk-north = Шаг на север
walk-east = Шаг на восток
walk-south = Шаг на юг
walk-west = Шаг на запад
walk-steps =
    Пройти { $count ->
        [one] { $count } шаг
        [few] { $count } шага
        [many] { $count } шагов
       *[other] { $count } шага
    }
walk-no-way = Туда не пройти.
walk-challenge = Бросить вызов
route-risk = В пути: засада { $chance }, до уровня { $level }
route-safe = Путь туда безопасен.

map-open = Открыть всю карту
map-legend = Легенда
map-hint = Выбери любую клетку, чтобы узнать, что там. Чем дальше от Користара, тем сильнее монстры.
map-levels = Уровни { $low }–{ $high }
map-route =
    Показать путь: { $count ->
        [one] { $count } шаг
        [few] { $count } шага
        [many] { $count } шагов
       *[other] { $count } шага
    }

action-search = Искать
action-chop = Рубить
found-nothing = На этот раз пусто

field-position = Клетка { $x }, { $y }
field-reward =
    Даёт { $xp } ед. опыта и { $marbles ->
        [one] { $marbles } шарик
        [few] { $marbles } шарика
        [many] { $marbles } шариков
       *[other] { $marbles } шарика
    }
field-weakened = { $percent }% мощи
field-step-heals = Шаг лечит на { $percent }%
field-town-heals = Лечит до { $percent }%
field-safe = Безопасно
field-blocked = Не пройти
field-is-quiet = Сегодня тихо
field-ambush = Засада { $percent }%

field-sea = Стеклянное море
field-sea-about = В сумерках такое гладкое, что кажется: выдержит твой вес. Не выдержит.
field-lake = Озеро
field-lake-about = Холодное, прозрачное, и ни одна верёвка в королевстве не достанет до дна.
field-river = Река
field-river-about = Мелко, можно перейти вброд. Береги пальцы.
field-bridge = Мост
field-bridge-about = Старые доски, сухие ноги и никакой пошлины.
field-beach = Берег
field-beach-about = Ракушки, коряги и великое множество маленьких следов.
field-meadow = Луг
field-meadow-about = Длинная трава, а в ней кто-то с длинными ушами.
field-farmland = Пашня
field-farmland-about = Полосы ячменя и пугало, которое на всё махнуло рукой.
field-steppe = Степь
field-steppe-about = Сухая трава до горизонта. У ветра привкус песка.
field-oak-wood = Дубрава
field-oak-wood-about = Старые стволы, мягкий мох, а в глубине дышит что-то большое.
field-birch-wood = Берёзовая роща
field-birch-wood-about = Белые стволы и бледный свет. Здесь тебя видно всем.
field-pine-forest = Сосновый бор
field-pine-forest-about = Хвоя глушит любые шаги, и не только твои.
field-blackwood = Чернолесье
field-blackwood-about = Здесь не поют птицы. Целые деревья лежат, переломленные, как соломинки.
field-marsh = Болото
field-marsh-about = Камыш, пузыри и огоньки, за которыми лучше не ходить.
field-ruins = Руины
field-ruins-about = Те, кто здесь жил, ушли не совсем.
field-hills = Холмы
field-hills-about = С вершины прекрасный вид, а в каждой лощине — укрытие.
field-rocky-ground = Каменная осыпь
field-rocky-ground-about = Всё, что обронили горы, в потёках ржавчины.
field-mountains = Горы
field-mountains-about = Отвесные скалы и старый снег. Перевала нет.
field-desert = Пустыня
field-desert-about = С каждым годом дюны уползают чуть дальше от Цитадели.
field-oasis = Оазис
field-oasis-about = Пальмы и пресная вода. Здесь даже скорпионы блюдут перемирие.
field-road = Дорога
field-road-about = Охраняется — более или менее — и всегда ведёт в город.
field-town = Город
field-town-about = Стены, фонари и скамья, чтобы передохнуть.
field-mine = Рудник Луиках
field-mine-about = В глубине всё ещё звенят кирки, хотя рудокопы давно мертвы.
field-frontier = Аутмарк
field-frontier-about = Молодой город на краю королевства, который строят всем миром.
field-citadel = Песчаная цитадель
field-citadel-about = Здесь восседает Владыка и отсчитывает часы королевства, песчинку за песчинкой.

town-coristar = Користар
town-coristar-about = Красные крыши среди ячменя. Любое странствие начинается у этих ворот.
town-angalash = Ангалаш
town-angalash-about = Синие купола у последнего колодца перед пустыней.
town-saltmere = Солтмир
town-saltmere-about = Гавань, где пахнет смолой и завтрашней погодой.
town-thornwick = Торнвик
town-thornwick-about = В сумерках двери здесь запирают на засов, и ни одна не выходит на Чернолесье.
town-highmark = Хаймарк
town-highmark-about = Крепость рудокопов, которой горы служат задней стеной.
town-eldenford = Элденфорд
town-eldenford-about = Вырос у речной переправы, и ни одна новость его не минует.
town-mossgate = Моссгейт
town-mossgate-about = Стоит на сваях и тонет не быстрее, чем его надстраивают.
town-larkhollow = Ларкхоллоу
town-larkhollow-about = Бревенчатые терема на поляне, где на заре не умолкают птицы.

path-length = Этот путь слишком длинный, за раз его не пройти.
hero-moved = Твой герой тем временем уже переместился.
off-the-map = Здесь королевство кончается.
field-impassable = Там никому не пройти.
no-lair-here = Здесь некому бросить вызов.
field-quiet = На этой клетке тихо до завтра.
field-used = Сегодня на этой клетке больше ничего не добыть.
nothing-to-search = Здесь нечего искать.
nothing-to-chop = Здесь нечего рубить.

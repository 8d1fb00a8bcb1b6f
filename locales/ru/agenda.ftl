### A hero’s home screen, in Russian (model-written).

agenda = Сегодня
agenda-call = Тебя что-то ждёт
agenda-waiting = Тебя ждут
agenda-empty = Срочных дел нет. Дорога открыта.
agenda-hurt = У тебя тяжёлые раны. Лечат зелье, трактир и каждый шаг. На дорогах безопасно.
agenda-quest = Твоё задание
agenda-all-quests = Все задания
epilogue = Владыка повержен
epilogue-about = Песок больше не сыплется, и дороги снова свободны.
epilogue-next = На дальних клетках бродят элитные чудовища, на арене ждёт первое место, а город всё растёт.
matter-duel = Твой поединок ещё идёт.
matter-hunt = Твоя охота ещё идёт.
matter-dungeon = Твой отряд в подземелье.
matter-alarm = Тревога! Набег начнётся в { $time }.
matter-bout-turn = Твой ход. Соперник: { $name }.
matter-match-turn = Твой ход в партии, раунд { $round }.
matter-raid = На Аутмарк был набег. Посмотри битву.
matter-idle = У тебя нет работы. Выбери её, и она пойдёт без тебя.
matter-job-ended = Твоя работа закончилась.
matter-resting = Работа стоит, пока ты не отметишься.
matter-report = Посмотри, что принесла работа.
matter-working = Работа идёт своим чередом.
matter-working-until = Можно не заходить до: { $time }
matter-orders =
    { $count ->
        [one] Можно взять { $count } заказ.
        [few] Можно взять { $count } заказа.
        [many] Можно взять { $count } заказов.
       *[other] Можно взять { $count } заказа.
    }
matter-parcels = В банке на рубеже ждут посылки.
matter-loot = Добыча ждёт, когда её заберут.
matter-hand = На столе осталась твоя раздача.
matter-harvest = В саду поспел урожай.
matter-digs = Осталось попыток на сегодня: { $count }.
matter-bounties = Осталось охот с наградой на сегодня: { $count }.
matter-daily = Сегодняшняя задача ещё не решена.
places = Места
place-new = Новое
news-place = Новое место: { $place }. Ищи его в разделе «Сегодня».
places-coming =
    { $count ->
        [one] Задания приведут тебя ещё в { $count } место.
        [few] Задания приведут тебя ещё в { $count } места.
        [many] Задания приведут тебя ещё в { $count } мест.
       *[other] Задания приведут тебя ещё в { $count } места.
    }
places-preview = Заглянуть вперёд
place-town-about = Покупки, продажа, банк и отдых.
place-arena-about = Поединки с героями за рейтинг и шарики.
place-workshop-about = Делай из находок товары подороже.
place-daily-about = Одна задача в день, общая для всех.
place-city-about = Работа идёт и без тебя, а город строят все вместе.
place-conquest-about = Стратегия на маленькой планете.
place-gambling-about = Автоматы и карты в любом городе.
place-lab-about = Проверь героев и снаряжение в пробных боях.
place-forge-about = Трать сферы на снаряжение получше.
place-homestead-about = Своя земля для построек и сада.
place-hunts-about = Бой с боссом в реальном времени, с напарником.
place-mine-about = Каждый день добывай руду и самоцветы.

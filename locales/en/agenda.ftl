### A hero’s home screen: what waits, and the places.

agenda = Today
agenda-call = Something is waiting for you
agenda-waiting = Waiting for you
agenda-empty = Nothing needs you just now. The road is open.
agenda-hurt = You are badly hurt. A potion or an inn heals you, and so does each step. Roads are safe.
agenda-quest = Your quest
agenda-all-quests = All quests
epilogue = The Overlord has fallen
epilogue-about = The sand has stopped running, and the roads are yours again.
epilogue-next = Elites roam the far fields, the arena has a top place, and Outmark is still growing.
matter-duel = Your duel is still on.
matter-hunt = Your hunt is still on.
matter-dungeon = Your party is in the dungeon.
matter-alarm = Alarm! A raid lands at { $time }.
matter-bout-turn = It is your move against { $name }.
matter-match-turn = It is your turn in round { $round } of a match.
matter-raid = Outmark was raided. Watch the battle.
matter-idle = You have no job. Choose one, and it goes on while you are away.
matter-job-ended = Your job has ended.
matter-resting = Your work is paused until you check in.
matter-report = See what your work has brought.
matter-working = Your job is going well.
matter-working-until = It needs no visit before { $time }.
matter-orders =
    { $count ->
        [one] You can take { $count } order.
       *[other] You can take { $count } orders.
    }
matter-parcels = Parcels wait at the frontier bank.
matter-loot = Loot waits to be collected.
matter-hand = You left a hand on the card table.
matter-harvest = Your orchard is ready.
matter-digs =
    { $count ->
        [one] { $count } dig is left today.
       *[other] { $count } digs are left today.
    }
matter-bounties =
    { $count ->
        [one] { $count } more hunt pays today.
       *[other] { $count } more hunts pay today.
    }
matter-daily = Today’s puzzle is unsolved.
places = Places
place-new = New
news-place = A new place: { $place }. You will find it under Today.
places-coming =
    { $count ->
        [one] Your quests will lead you to { $count } new place.
       *[other] Your quests will lead you to { $count } new places.
    }
places-preview = Look ahead
place-town-about = Buy, sell, bank and rest.
place-arena-about = Duel other heroes for rating and marbles.
place-workshop-about = Turn finds into goods that pay more.
place-daily-about = One puzzle a day, the same for all.
place-city-about = Work while away, and build with everyone.
place-conquest-about = A strategy match on a small planet.
place-gambling-about = Slots and cards, in any town.
place-lab-about = Try builds and gear in simulated duels.
place-forge-about = Spend orbs on better gear.
place-homestead-about = Your own field, to build and plant on.
place-hunts-about = Fight a boss in real time, with a companion.
place-mine-about = Dig for ore and gems every day.

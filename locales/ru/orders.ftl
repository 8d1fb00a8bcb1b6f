### The board of work orders, in Russian (model-written).

orders-about =
    Заказ хранит награду и компоненты и платит по мере выполнения. Остаток вернётся при отмене заказа или через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }.
orders-none = Доска пуста. Закажи то, чего не умеешь делать.
order-news = { $name } размещает заказ, который ты можешь взять: { $things }
order-delivered = Твой заказ выполнен: { $things }
order-post = Разместить заказ
order-pin = Повесить на доску
order-posted = Твой заказ на доске.
order-crafting = Изготовление
order-crafting-about = Заказ берёт один мастер. Можешь вложить любые из компонентов, остальное добавит он.
order-materials = Материалы
order-materials-about = Сдать их может любой, у кого они есть.
order-item = Что нужно
order-count = Сколько
order-reward = Награда в шариках, за весь заказ
order-reward-held = В твоём банке Рубежа: { $marbles }
order-no-reward = Без награды
order-reagent-held = Вложить из своего банка: { $count }
order-by = Заказчик: { $name }
order-yours = Твой заказ
order-filled = Сдано { $filled } из { $count }
order-expires = Истекает через { $time }
order-reagents = Вложенные компоненты: { $things }
order-in-hand = Мастер уже за работой.
order-in-your-hands = Этот заказ за тобой.
order-claim = Взять и начать
order-fill = Сдать { $count }
order-paid = Сдано: { $things }. Оплата: { $marbles }
order-cancel = Отменить заказ

board-full = У тебя уже предельное число открытых заказов: { $max }.
order-too-large = В одном заказе может быть не больше { $max } шт.
not-craftable = Ни одно ремесло Рубежа не даёт этого наверняка.
not-a-reagent = Столько заказу не нужно: { $item }.
order-closed = Этот заказ выполнен, отменён или просрочен.
own-order = Нельзя взять свой же заказ.
not-your-order = Отменить заказ может только тот, кто его разместил.
order-claimed = Этот заказ уже взял другой мастер.
wrong-kind-of-order = Заказ на изготовление берут в работу, а материалы сдают.
order-not-claimed = Заказ становится твоей работой, когда ты за него берёшься.

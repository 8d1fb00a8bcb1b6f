### The board of work orders.

orders-about =
    An order holds its reward and reagents, and pays as it is filled. What is left comes back if you cancel it, or after { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
orders-none = The board is empty. Ask for what you cannot make yourself.
order-news = { $name } has posted an order that you can take: { $things }
order-delivered = Your order has been filled: { $things }
order-post = Post an order
order-pin = Pin it to the board
order-posted = Your order is on the board.
order-crafting = To be crafted
order-crafting-about = One crafter claims it. You may put in any of its reagents, and they add the rest.
order-materials = Materials
order-materials-about = Anyone who has the goods may hand them in.
order-item = What you want
order-count = How many
order-reward = Reward in marbles, for all of it
order-reward-held = In your frontier bank: { $marbles }
order-no-reward = No reward
order-reagent-held = Put in from your bank: { $count }
order-by = Posted by { $name }
order-yours = Your order
order-filled = { $filled } of { $count } delivered
order-expires = Expires in { $time }
order-reagents = Reagents provided: { $things }
order-in-hand = A crafter is on it.
order-in-your-hands = You have claimed it.
order-claim = Claim and start
order-fill = Hand in { $count }
order-paid = Handed in: { $things }. Paid: { $marbles }
order-cancel = Cancel the order

## Problems.

board-full = You have as many open orders as you may: { $max }.
order-too-large = The most pieces in one order: { $max }.
not-craftable = That cannot be crafted to order. Ask for it as materials.
not-a-reagent = The order cannot use that much: { $item }.
order-closed = That order is no longer open.
own-order = You cannot take your own order.
not-your-order = Only whoever posted an order can cancel it.
order-claimed = Another crafter has claimed that order.
wrong-kind-of-order = A crafting order is claimed, and a request for materials is filled.
order-not-claimed = An order becomes your job when you claim it.

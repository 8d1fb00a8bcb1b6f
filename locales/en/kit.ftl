### Words that every screen uses.

back = Back
close = Close
loading = Loading
list-more = Show more
link = Link
link-copy = Copy
link-copied = The link is copied.
hours-minutes =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
search = Search…
search-nothing = Nothing has that name.
to-title = Title screen
trouble = The sand has stopped
update-ready = Sandglass has been updated.
update-reload = Reload
try-again = Try again
percent = { $value }%
# Stands after a number that is shown apart from it.
marbles =
    { $count ->
        [one] marble
       *[other] marbles
    }
marble-count =
    { $count ->
        [one] { $count } marble
       *[other] { $count } marbles
    }
level = Level { $level }
# $kind is a race and a class, or the word for a monster.
level-of = Level { $level } { $kind }
build = { $race } { $class }
bar-xp = { $xp } / { $next } XP
bar-xp-top = { $xp } XP

## Choosing an amount.

amount = Amount
amount-fewer = One fewer
amount-more = One more
# On a very small button.
amount-most = All

## The navigation. The first three, the town, the homestead, the city, the arena and More share the width of a phone.

second-count = { $seconds } s
fight-on = Fight on
hurry = Faster
make-a-hero = Make a hero
tab-world = World
tab-bag = Bag
tab-craft = Craft
tab-quests = Quests
tab-hero = Hero
tab-more = More
tab-map = Map
tab-duels = Duels
tab-heroes = All heroes
tab-settings = Settings

## Problems that any request can meet.

no-connection = The server does not answer. Check your connection and try again.
outage = No connection. Trying again…
outage-command = No connection. Keep this page open: your last action will be carried out once it is back.
still-waiting = That was not done: your last action is still waiting for the connection.
proxy-refused = The way to the server is barred. Reload the page.
client-outdated = The game has been updated. Reload the page.
part-missing = This part of the game could not be fetched. Try again, or reload the page.
worker-failed = The calculation could not be run. Try again, or reload the page.
not-signed-in = Sign in first.
token-invalid = Your sign-in has expired.
scope-too-small = This sign-in may not do that.
not-found = There is nothing at this address.
not-yours = That belongs to another player.
invalid-input = The server could not use what was sent.
malformed-json = The server could not read what was sent.
body-too-large = That is too much to send at once.
not-json = The server could not read what was sent.
idempotency-key-invalid = The server could not read what was sent.
idempotency-key-reused = That command was already sent in another form.
too-many-requests =
    Too many requests. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
method-not-allowed = That cannot be done at this address.
server-fault = The server failed, and nothing was changed.
storage-unavailable = The server cannot reach its records just now. Try again in a moment.
body-too-slow = The connection is too slow. Try again.
server-busy = The server is busy. Try again in a moment.
amount-zero = Enter a whole number, 1 or more.
amount-negative = An amount cannot be negative.
amount-fractional = An amount must be a whole number.
amount-too-large = An amount is at most { $max }.
nothing-chosen = Choose at least one thing.
too-many-items = That is more than { $max } kinds of thing at once.
no-room = There is no room for that much.
transfer-to-self = You cannot hand something to yourself.
name-length = A name has { $min } to { $max } characters.
name-characters = A name is letters and digits, with spaces or - _ . ' between them.
name-taken = That name, or one that looks like it, is taken.

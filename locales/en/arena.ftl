### The arena. A name may be of any gender.

# Also one of seven tabs on a phone.
arena = Arena
arena-about = Hero against hero. You enter whole, and lose nothing.
arena-pay =
    Beating a hero of your level pays { $marbles ->
        [one] { $marbles } marble
       *[other] { $marbles } marbles
    } and { $xp } XP.
arena-today = Paid wins today: { $wins } of { $most }. Against the champion: { $champions } of { $mostChampions }.
arena-to-town = The way to { $town }
arena-to-duel = Back to your duel

mode-rated = Rated duel
mode-champion = Unrated, against a bot
mode-friendly = Friendly duel
mode-correspondence = By correspondence

queue-join = Find an opponent
queue-leave = Stop looking
queue-waiting = Looking for an opponent
queue-window = Rating ±{ $rating }, level ±{ $levels }.
queue-others = Others waiting: { $count }.

# A fighter's name, on a narrow card. It must say that this is a bot.
champion = Champion bot
champion-fight = Fight the house champion
champion-about = Nobody about? The champion is a bot of your level. It pays, but is not rated.

## A duel in the arena.

bouts = Your duels
bouts-their-move = Their move
bout-clock = Time left in this round
bout-choosing = Choosing…
bout-chosen = Has chosen
bout-sealed = Your choice is sealed. The round is played when your opponent has chosen too.
bout-missed = Missed { $missed } of { $limit }
bout-to-arena = To the arena
concede = Concede
concede-question = Concede the duel?
concede-hint = Conceding ends the duel at once, and your opponent wins.
rematch = Rematch
rematch-offered = Rematch offered
rematch-accept = Accept the rematch
rematch-unrated = { $label } (unrated)
prize-rating = Rating { $change }
withheld-friendly = A duel between friends pays nothing, and is not rated.
withheld-early-concession = So early a concession pays nothing.
withheld-absent = A forfeit earns nothing.
withheld-daily-limit = The arena has paid all that it pays in a day.
withheld-champion-limit = The champion has paid all that it pays in a day.
withheld-met-before = You two have already met today, so this counts for less.
watch = Watch
watch-live = Live
watch-instead = Only here to watch? To the stands
watch-note = You are watching from the stands. Neither choice is shown until both are made.

## Challenges.

challenge = Challenge a friend
challenge-name = Their hero's name
challenge-name-hint = Leave it empty to get a link that anyone can accept.
challenge-send = Challenge
challenge-hero = Challenge: { $name }
challenge-accept = Accept
challenge-decline = Decline
challenge-withdraw = Withdraw
challenges-in = You are challenged
challenges-out = Your challenges
terms-live = Live
terms-correspondence = By correspondence
terms-correspondence-hint = Up to { $time } a round. Both heroes stay free meanwhile.
terms-equalised = On equal terms
terms-equalised-hint = Both fight at level { $level }, without gear.
terms-as-they-are = Own level and gear
invitation-until = Open until { $moment }.
invitation-accept = Accept as { $name }
invitation-own = This is your own challenge. Send its link to a friend.
invitation-taken = This challenge has been accepted.
news-challenged = { $name } challenges you to a duel.
news-challenge-dropped = { $name } calls the challenge off.
news-turn = It is your move in a duel by correspondence.

## The stands, where anyone may watch. The first is on a small sign.

stands = Stands
stands-live = Being fought now
stands-quiet = Nobody is fighting just now.
stands-latest = Latest in the arena
leaders = Leaderboard
leaders-all = All
leaders-empty = Nobody here has fought a rated duel yet.
standing-rating = Rating
standing-deviation = How unsure the rating is
standing-record = Won { $wins }, drawn { $draws }, lost { $losses }
profile = Profile
profile-rank = Rank { $rank }
profile-online = Online
profile-simulate = Try in the lab

## Problems.

same-account = Two heroes of one account never meet.
unknown-hero = No hero has that name.
too-many-challenges = A hero can have at most { $max } open challenges.
already-challenged = You have already challenged that hero.
challenge-gone = That challenge is no longer open.
challenge-not-yours = That challenge is for another hero.
opponent-busy = The other hero is in a duel just now.

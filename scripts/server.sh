# shellcheck shell=bash
# Starts a throwaway server on loopback, and plays on it with curl. The checks source this file after tools.sh.

SCRATCH=$(mktemp -d)
DATABASE="sqlite://$SCRATCH/game.db"
SERVER_PID=
trap 'stop_server; rm -rf "$SCRATCH"' EXIT

# start_server COMMAND...: runs something that takes the options of `sandglass serve`, and sets ADDRESS.
start_server() {
  : >"$SCRATCH/server.log"
  "$@" --bind 127.0.0.1:0 --database "$DATABASE" --no-rate-limits >>"$SCRATCH/server.log" 2>&1 &
  SERVER_PID=$!
  until ADDRESS=$(grep -o 'http://127[0-9.:]*' "$SCRATCH/server.log"); do
    kill -0 $SERVER_PID 2>/dev/null || fail "The server stopped: $(cat "$SCRATCH/server.log")"
    sleep 0.05
  done
}

stop_server() { signal_server TERM; }

signal_server() {
  [ -z "$SERVER_PID" ] || { kill "-$1" "$SERVER_PID" && wait "$SERVER_PID"; } 2>/dev/null || true
  SERVER_PID=
}

# call PATH [BODY]: a GET, or with a body a POST. Fails unless it succeeds.
call() {
  curl --silent --fail --noproxy '*' --header "Authorization: Bearer ${TOKEN:-}" \
    ${2:+--header 'Content-Type: application/json' --data "$2"} "$ADDRESS$1"
}

# field NAME: the first value of that name in the JSON on standard input.
field() { grep -oE "\"$1\":\"?[^\",}]*" | sed -nE '1s/^[^:]*:"?//p'; }

sign_up() { TOKEN=$(call /api/accounts "{\"name\": \"$1\", \"password\": \"throwaway password\"}" | field accessToken); }

# new_hero NAME: prints the id.
new_hero() { call /api/heroes "{\"name\": \"$1\", \"race\": \"orc\", \"class\": \"warrior\"}" | field id; }

# find_duel HERO: paces west of the start until the bunny attacks, and prints the duel's id.
find_duel() {
  local path
  path=$(printf '"west","east",%.0s' {1..128})
  call "/api/heroes/$1/moves" "{\"path\": [${path%,}]}" | field duelId
}

# win_duel DUEL
win_duel() {
  local round=0 finished=false
  until [ "$finished" = true ]; do
    round=$((round + 1))
    finished=$(call "/api/duels/$1/commands" "{\"round\": $round, \"action\": \"slash\"}" | field finished) || return
  done
}

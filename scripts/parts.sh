# shellcheck shell=bash
# Runs a script's checks and says how long each took. The script lists them in PARTS, with a function check_PART each.

# run_parts [PART...]: all of them if none is named. Stops at the first that fails.
run_parts() {
  local part started times=()
  [ $# -gt 0 ] || set -- "${PARTS[@]}"
  for part in "$@"; do
    [[ " ${PARTS[*]} " = *" $part "* ]] || fail "There is no part '$part'. The parts are: ${PARTS[*]}."
  done
  for part in "$@"; do
    say "Checking: $part"
    started=$SECONDS
    "check_$part"
    times+=("$part" $((SECONDS - started)))
  done
  catch_up
  say "All passed"
  printf '%-12s %5d s\n' "${times[@]}" total $SECONDS
}

# meanwhile COMMAND...: lets the next parts go on beside it. It has a process group of its own, so that it can be ended whole.
meanwhile() {
  ASIDE_LOG=$(mktemp)
  set -m
  "$@" >"$ASIDE_LOG" 2>&1 </dev/null &
  ASIDE_PID=$!
  set +m
  trap 'kill -- -$ASIDE_PID 2>/dev/null || true; rm -f "$ASIDE_LOG"' EXIT
}

# Waits for that command, shows what it printed, and fails if it did.
catch_up() {
  local status=0
  [ -n "${ASIDE_PID:-}" ] || return 0
  wait "$ASIDE_PID" || status=$?
  ASIDE_PID=
  trap - EXIT
  cat "$ASIDE_LOG" && rm "$ASIDE_LOG"
  return $status
}

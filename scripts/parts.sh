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
  say "All passed"
  printf '%-12s %5d s\n' "${times[@]}" total $SECONDS
}

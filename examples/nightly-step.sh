#!/bin/sh
# A nightly pipeline step: write yesterday's fiche, and catch up on days off and late signals.
# It logs START, then DONE or FAIL, and exits with the step's own code.
#
#   nightly-step.sh GARDEN
#
# PYTHON names the interpreter that has coaching-adherence installed. In a crontab, at a time
# later than the garden's `day_starts`:
#
#   30 4 * * * PYTHON=$HOME/.venvs/adherence/bin/python $HOME/bin/nightly-step.sh $HOME/garden >>$HOME/adherence.log 2>&1

log() {
    printf '%s %s adherence%s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$1" "${2:+ $2}"
}

# The one place that logs the outcome, so there is exactly one however the step ends.
finish() {
    if [ "$1" -eq 0 ]; then log DONE; else log FAIL "(exit $1)"; fi
}
trap 'finish $?' EXIT
trap 'exit 130' HUP INT TERM

log START
"${PYTHON:-python3}" -m adherence -C "${1:?usage: nightly-step.sh GARDEN}"

# shellcheck shell=sh disable=SC2154
# Runs a command as an agent, and exits. The launcher reads this in, with the command as its arguments.
#
# It is a shell script because Java would not pass on the command's signals and open files. Its variables
# have our prefix, since setting one of the user's would change the command's environment.

refuse() {
    printf "bandmate: %s: %s\n" "$(printf '%s' "$1" | tr '\001-\037' '[ *]')" "$2" >&2
    exit "$3"
}

tell() {
    /bin/sh "$bandmate_share/plugin/hooks/tell.sh" run $$ "$bandmate_session" "$(pwd -P)" '' "$bandmate_label" "$@"
} </dev/null >/dev/null 2>&1

# Prints, as shell words, the variables that dash leaves out for their names, such as bash's exported functions.
dropped_variables() {
    tr '\n\0' '\001\n' </proc/$$/environ | sed "/^[A-Za-z_][A-Za-z0-9_]*=/d; /^[^-].*=/!d; s/'/'\\\\''/g; s/.*/'&'/" | tr '\n\001' ' \n'
} 2>/dev/null

# Whether a program that is started in the background in this way takes SIGINT as one in the foreground does.
keeps_interrupts() {
    (trap - INT QUIT; exec "$@" /bin/sh -c 'kill -s INT $$') &
    wait $!
    set -- $?
    /bin/sh -c 'kill -s INT $$'
    [ $? = "$1" ]
} </dev/null >/dev/null 2>&1

# A process in our group that any signal ends. It tells one that the command got too from one for us alone.
start_witness() {
    # shellcheck disable=SC2086 # It is several words, or none.
    (trap - INT QUIT; cd / && exec $bandmate_reset sleep 2147483647) </dev/null >/dev/null 2>&1 &
    bandmate_witness=$!
}

# Succeeds if no signal had reached it.
stop_witness() {
    set -- "$bandmate_witness"
    bandmate_witness=''
    kill -s KILL "$1" && wait "$1"
    [ $? = 137 ]
} 2>/dev/null

# shellcheck disable=SC2317 # The traps call it.
hear() {
    bandmate_signal=$1 bandmate_woken=yes
    [ -n "$bandmate_child" ] || return 0
    ! stop_witness || kill -s "$1" "$bandmate_child" 2>/dev/null
    start_witness
}

# Prints a file descriptor that is not in use.
spare_descriptor() {
    for bandmate_number in 3 4 5 6 7 8 9; do
        [ -e "/dev/fd/$bandmate_number" ] || { echo "$bandmate_number"; return; }
    done
    return 1
}

# A shell hears signals only while its command is in the background, which would cost that its input and SIGINT.
can_run_in_background() {
    bandmate_reset=''
    [ -e /dev/fd/0 ] && bandmate_spare=$(spare_descriptor) || return
    ! keeps_interrupts || return 0
    bandmate_reset='env --default-signal=INT,QUIT'
    case $1 in *=*) return 1 ;; esac
    # shellcheck disable=SC2086
    keeps_interrupts $bandmate_reset
}

listen() {
    trap 'hear INT' INT
    trap 'hear TERM' TERM
    trap 'hear HUP' HUP
    trap 'hear USR1' USR1
    trap 'hear USR2' USR2
    trap 'bandmate_signal=QUIT bandmate_woken=yes' QUIT
}

run_in_foreground() {
    listen
    (exec "$@")
    bandmate_status=$?
}

run_and_forward_signals() {
    start_witness
    listen
    eval "{ (trap - INT QUIT; exec $bandmate_reset \"\$@\") <&$bandmate_spare $bandmate_spare<&- & } $bandmate_spare<&0"
    bandmate_child=$!
    [ -z "$bandmate_signal" ] || kill -s "$bandmate_signal" "$bandmate_child"
    wait_for_child 2>/dev/null
    bandmate_child=''
    stop_witness
}

# A signal ends a wait early. Bash loses the status of a child that ends at that moment, and a wait for
# such a child lasts as long as there is any other.
wait_for_child() {
    bandmate_woken=yes bandmate_status=''
    while [ -n "$bandmate_woken" ]; do
        bandmate_woken=''
        if kill -0 "$bandmate_child"; then bandmate_status=''; else stop_witness; fi
        wait "$bandmate_child"
        set -- $?
        case $1:$bandmate_status in 127:?* | -1:?*) ;; *) bandmate_status=$1 ;; esac
    done
}

case $1 in
    */*)
        [ -e "$1" ] || refuse "$1" 'no such file' 127
        if [ -d "$1" ] || [ ! -x "$1" ]; then refuse "$1" 'not a program that you may run' 126; fi
        ;;
    *) command -v -- "$1" >/dev/null || refuse "$1" 'command not found' 127 ;;
esac

bandmate_label=${bandmate_label:-${1##*/}} bandmate_session=run-$$-$(date +%s 2>/dev/null)
bandmate_signal='' bandmate_child='' bandmate_dropped=$(dropped_variables)
case $1 in *=*) ;; *) [ -z "$bandmate_dropped" ] || eval "set -- env $bandmate_dropped \"\$@\"" ;; esac
tell start prompt working

if can_run_in_background "$1"; then run_and_forward_signals "$@"; else run_in_foreground "$@"; fi

case $bandmate_signal:$bandmate_status in
    TERM:* | HUP:*) tell end ;;
    INT:* | QUIT:* | *:130) tell idle ;;
    *:0) tell 'done' ;;
    *) tell turn-failed ;;
esac

# A shell stops its loop or script only for a command that the signal itself has ended.
if [ "$bandmate_status" -gt 128 ] && [ "$(kill -l "$bandmate_status" 2>/dev/null)" = "${bandmate_signal:-none}" ] &&
    [ "$bandmate_signal" != QUIT ]; then
    trap - "$bandmate_signal"
    kill -s "$bandmate_signal" $$
fi
exit "$bandmate_status"

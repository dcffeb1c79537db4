# shellcheck shell=sh disable=SC2154,SC2317
# Runs a command as an agent, and exits. The launcher reads this in, with the command as its arguments.
#
# It is a shell script because Java would not pass on the command's signals and open files. Its variables
# have our prefix, since setting one of the user's would change the command's environment.

tell() {
    /bin/sh "$bandmate_share/plugin/hooks/tell.sh" run $$ "$bandmate_session" "$(pwd -P)" '' "$bandmate_label" "$@"
} </dev/null >/dev/null 2>&1

refuse() {
    printf "bandmate: %s: %s\n" "$(printf '%s' "$1" | tr '\001-\037' ' ')" "$2" >&2
    tell turn-failed
    exit "$3"
}

# The variables that a shell resets or drops, quoted for env -S.
lost_variables() {
    tr '\n\0' '\001\n' <"${BANDMATE_PROC:-/proc}/$$/environ" |
        sed -E "s/^BANDMATE_(OPTIND=.)/\1/; /^(IFS|OPTIND)=/!{ /^[A-Za-z_][A-Za-z0-9_]*=/d; }; /^[^-].*=/!d; s/['\\\\]/\\\\&/g; s/.*/'&'/" |
        tr '\n\001' ' \n'
} 2>/dev/null

# A shell hears signals only while its command is in the background, where that ignores INT and QUIT. Each of
# these undoes that on some systems, and then becomes the command.
restore_by_shell() {
    trap - INT QUIT
    exec "$@"
}

restore_by_env() {
    exec env --default-signal=INT,QUIT "$@"
}

restore_by_perl() {
    # shellcheck disable=SC2016 # The variables are Perl's.
    PERL_BADLANG=0 exec /usr/bin/perl -e 'delete $ENV{PERL_BADLANG}; $SIG{INT} = $SIG{QUIT} = "DEFAULT"; exec {$ARGV[0]} @ARGV; exit 126' -- "$@"
}

# Finds the way by which a program in the background takes INT as one in the foreground does.
find_restorer() {
    /bin/sh -c 'kill -s INT $$'
    bandmate_status=$?
    for bandmate_restore in restore_by_shell restore_by_env restore_by_perl; do
        case $bandmate_restore:$1 in *env:*=*) continue ;; esac
        "$bandmate_restore" /bin/sh -c 'kill -s INT $$' &
        wait $!
        [ $? != "$bandmate_status" ] || return 0
    done
    return 1
} </dev/null >/dev/null 2>&1

# A command in the background needs a spare descriptor to keep its input.
find_spare_descriptor() {
    for bandmate_spare in 3 4 5 6 7 8 9; do
        [ -e "/dev/fd/$bandmate_spare" ] || { [ -e /dev/fd/0 ]; return; }
    done
    return 1
}

# A helper has none of the caller's files.
start_helper() {
    (cd / && "$@") </dev/null >/dev/null 2>&1 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&- &
}

# A process in our group that any signal ends. It tells one that the command got too from one for us alone.
start_witness() {
    start_helper "$bandmate_restore" sleep 2147483647
    bandmate_witness=$!
}

is_stopped() {
    read -r bandmate_state <"${BANDMATE_PROC:-/proc}/$1/stat" || bandmate_state=$(ps -o stat= -p "$1")
    case ${bandmate_state##*) } in T*) ;; *) return 1 ;; esac
}

# Ends the witness if we are killed, and asks us for a new one if something like `pkill sleep` has ended it. In a terminal
# it also has us stop and go on with the command, which may stop itself, as node does at Ctrl+Z. A shell cannot hear of that.
watch() {
    bandmate_pause='' bandmate_stopped=''
    trap '[ -z "$bandmate_pause" ] || kill -s KILL "$bandmate_pause"; wait; exit' VTALRM
    while kill -0 $$ && kill -0 "$bandmate_child"; do
        sleep 1 &
        bandmate_pause=$!
        wait
        kill -0 "$bandmate_witness" || kill -s VTALRM $$
        [ -n "$1" ] || continue
        if ! is_stopped $$; then
            bandmate_stopped=''
            ! is_stopped "$bandmate_child" || { kill -s TSTP $$; bandmate_stopped=yes; }
        elif [ -n "$bandmate_stopped" ] && ! is_stopped "$bandmate_child"; then
            kill -s CONT $$
        fi
    done
    kill -s KILL "$bandmate_witness"
}

start_watcher() {
    if [ -t 0 ]; then start_helper watch terminal; else start_helper watch ''; fi
    bandmate_watcher=$!
}

# Sets the signal that had reached the witness, or KILL if none had.
stop_helpers() {
    [ -n "$bandmate_witness" ] || return 0
    if kill -s KILL "$bandmate_witness"; then
        wait "$bandmate_witness"
        bandmate_shared=$(kill -l $?)
    else
        # The first signal that we heard has ended it. Bash may have lost its status, and would then wait for ever.
        bandmate_shared=${bandmate_taken# }
        bandmate_shared=${bandmate_shared%% *}
    fi
    bandmate_witness=''
    # No caller ignores this signal, as one may TERM.
    kill -s VTALRM "$bandmate_watcher" && kill -s CONT "$bandmate_watcher"
    wait "$bandmate_watcher"
} 2>/dev/null

# A trap only notes its signal, since one trap can interrupt another.
hear() {
    bandmate_signal=$1 bandmate_heard="$bandmate_heard $1"
}

# A signal that came to us alone is passed on.
pass_on_signals() {
    bandmate_taken=$bandmate_heard bandmate_heard=''
    stop_helpers
    start_witness
    start_watcher
    for bandmate_each in INT TERM HUP USR1 USR2; do
        [ "$bandmate_each" != "$bandmate_shared" ] || continue
        case $bandmate_taken in *"$bandmate_each"*) kill -s "$bandmate_each" "$bandmate_child" ;; esac
    done
}

listen() {
    trap 'hear INT' INT
    trap 'hear TERM' TERM
    trap 'hear HUP' HUP
    trap 'hear USR1' USR1
    trap 'hear USR2' USR2
    trap 'hear QUIT' QUIT
}

run_and_forward_signals() {
    trap 'bandmate_heard="$bandmate_heard VTALRM"' VTALRM
    start_witness
    eval "{ $bandmate_restore \"\$@\" <&$bandmate_spare $bandmate_spare<&- & } $bandmate_spare<&0"
    bandmate_child=$!
    start_watcher
    wait_for_child 2>/dev/null
    stop_helpers
}

# A signal ends a wait early. Bash loses the status of a child that ends at that moment, and a wait for
# such a child lasts as long as there is any other.
wait_for_child() {
    bandmate_status=''
    while :; do
        if kill -0 "$bandmate_child"; then
            bandmate_status=''
            [ -z "$bandmate_heard" ] || { pass_on_signals; continue; }
        else
            bandmate_heard=''
            stop_helpers
        fi
        wait "$bandmate_child"
        set -- $?
        case $1:$bandmate_status in 127:?* | -1:?*) ;; *) bandmate_status=$1 ;; esac
        [ -n "$bandmate_heard" ] || return 0
    done
}

bandmate_label=${bandmate_label:-${1##*/}} bandmate_session=run-$$-$(date +%s 2>/dev/null)
tell start prompt working
case $1 in
    */*)
        [ -e "$1" ] || refuse "$1" 'no such file' 127
        if [ -d "$1" ] || [ ! -x "$1" ]; then refuse "$1" 'not a program that you may run' 126; fi
        ;;
    *) command -v -- "$1" >/dev/null || refuse "$1" 'command not found' 127 ;;
esac

# Anyone can read a command line, so env gets them in a variable.
bandmate_signal='' bandmate_heard='' bandmate_env=$(lost_variables)
[ -z "$bandmate_env" ] || [ "${1#*=}" != "$1" ] || ! x=$bandmate_env /usr/bin/env -S '-S true' 2>/dev/null ||
    { export bandmate_env; set -- /usr/bin/env -S "-u bandmate_env -S \${bandmate_env}" "$@"; }

if command -v sleep >/dev/null && find_spare_descriptor && find_restorer "$1"; then
    listen
    run_and_forward_signals "$@"
else
    listen
    (exec "$@")
    bandmate_status=$?
fi

# The signal that ended the command. A shell cannot tell it from an exit with that status, so we believe only
# a signal that we heard too, or one that a crash or a kill sends.
bandmate_death=''
[ "$bandmate_status" -le 128 ] || bandmate_death=$(kill -l "$bandmate_status" 2>/dev/null)
case $bandmate_death in "$bandmate_signal" | ILL | TRAP | ABRT | BUS | FPE | KILL | SEGV | SYS | XCPU | XFSZ) ;; *) bandmate_death='' ;; esac

case $bandmate_signal:$bandmate_status in INT:* | *:130) tell idle ;; *:0) tell 'done' ;; *) tell turn-failed ;; esac

# Our caller reports a crash, and stops its loop at Ctrl+C, only if the signal has ended us too.
if [ -n "$bandmate_death" ]; then
    # shellcheck disable=SC3045 # Every sh in use has -c.
    ulimit -c 0
    trap - "$bandmate_death" 2>/dev/null
    kill -s "$bandmate_death" $$
fi
exit "$bandmate_status"

# shellcheck shell=sh
# What every agent's hook shares. The lines are those of EventLine, and the logs those of Inbox, in bandmate.agent.inbox.
#
# An agent waits for its hook, and may feed what it prints to the model. So a hook starts few programs,
# prints nothing and exits 0.
exec >/dev/null 2>&1
umask 077

# The fields of a line, which the hook fills in.
kinds='' program='' session='' pid='' started='' folder='' transcript='' subagent='' tool='' now=''

# Names the pane, tab or window that the variables tell of, as the rows of bandmate.terminal.multiplexer.Multiplexers do.
name_pane() {
    server=${TMUX%,*}
    pane=${TMUX:+${TMUX_PANE:+${server##*,}$TMUX_PANE}}
    pane=${pane:-${ZELLIJ_PANE_ID:+zellij:$ZELLIJ_PANE_ID:$ZELLIJ_SESSION_NAME}}
    case $TERM_PROGRAM:$TERM in :* | kitty:* | *:xterm-kitty) pane=${pane:-${KITTY_WINDOW_ID:+kitty:$KITTY_WINDOW_ID:$KITTY_PID:$KITTY_LISTEN_ON}} ;; esac
    case $TERM_PROGRAM in '' | WezTerm) pane=${pane:-${WEZTERM_PANE:+wezterm:$WEZTERM_PANE:$WEZTERM_UNIX_SOCKET}} ;; esac
    case $TERM_PROGRAM in '' | ghostty) pane=${pane:-${CMUX_SURFACE_ID:+cmux:$CMUX_SURFACE_ID:$CMUX_WORKSPACE_ID:$CMUX_SOCKET_PATH}} ;; esac
    case $TERM_PROGRAM in '' | WarpTerminal) pane=${pane:-${WARP_FOCUS_URL:+warp:$WARP_FOCUS_URL}} ;; esac
    case $TERM_PROGRAM in '' | iTerm.app) pane=${pane:-${ITERM_SESSION_ID:+iterm2:${ITERM_SESSION_ID#*:}}} ;; esac
    case $TERM_PROGRAM in Apple_Terminal) pane=${pane:-terminal:$TERM_SESSION_ID} ;; esac
    case $TERM_PROGRAM in '' | tmux) pane=${pane:-${DISPLAY:+${WINDOWID:+x11:$WINDOWID:$DISPLAY}}} ;; esac
    case $pane in *[[:cntrl:]]*) pane='' ;; esac
}
name_pane

# Ghostty sets no variable for a pane, so a pane is named by its tty. That costs a program, and only a Mac's Ghostty has a use for it.
name_ghostty_pane() {
    [ -z "$pane" ] && [ "$TERM_PROGRAM" = ghostty ] && [ ! -d "$proc/self" ] || return
    device=$(ps -o tty= -p "$pid")
    case $device in tty* | pts/*) pane=ghostty:/dev/${device%% *} ;; esac
}

# On WSL, and after su, XDG_RUNTIME_DIR can name another user's folder, or one that cannot be made.
is_usable() {
    # shellcheck disable=SC3067 # Every sh in use has -O.
    if [ -e "$1" ]; then [ -d "$1" ] && [ -O "$1" ] && [ -w "$1" ]; else [ -d "${1%/*}/" ] && [ -w "${1%/*}/" ]; fi
}

# Tests name a folder that is not there, to run what macOS runs.
proc=${BANDMATE_PROC:-/proc}

state_folder=
case $XDG_STATE_HOME in /*) state_folder=$XDG_STATE_HOME/bandmate ;; esac
[ -n "$state_folder" ] || case $HOME in /*) state_folder=$HOME/.local/state/bandmate ;; esac

runtime=
case $BANDMATE_RUNTIME_DIR in /*) runtime=$BANDMATE_RUNTIME_DIR ;; esac
[ -n "$runtime" ] || case $XDG_RUNTIME_DIR in /*) ! is_usable "${XDG_RUNTIME_DIR%/}" || runtime=$XDG_RUNTIME_DIR/bandmate ;; esac
[ -n "$runtime" ] || runtime=${state_folder:+$state_folder/run}
inbox=${runtime:+$runtime/bandmate-inbox}

# shellcheck disable=SC3067 # Every sh in use has -O.
is_own_inbox() {
    [ -O "$runtime" ] && [ -O "$inbox" ] && [ ! -h "$inbox" ]
}

is_id() {
    case $1 in '' | *[!A-Za-z0-9_-]*) return 1 ;; esac
    [ ${#1} -le 100 ]
}

# Sees each field that read_fields does not know, by its key and what follows that. It fails to end the reading.
read_other_field() {
    case $1 in prompt\":* | tool_input\":* | message\":* | last_assistant_message\":*) return 1 ;; esac
}

# Takes ids and names from the pieces between a payload's quotes, and never any prompt or tool text.
read_fields() {
    key='' colon=''
    for value; do
        case $key\"$colon in
            session_id\":*) session=$value ;;
            transcript_path\":\ null* | transcript_path\":null*) ;;
            transcript_path\":*) transcript=$value ;;
            cwd\":*) folder=${folder:-$value} ;;
            agent_id\":*) subagent=$value ;;
            tool_name\":*) tool=$value ;;
            *\":*) read_other_field "$key\"$colon" "$value" || return ;;
        esac
        key=$colon colon=$value
    done
}

# Tools are called far more often than anything else happens, and their times are not needed.
is_timed() {
    [ "$1" != working ] && [ "$1" != tool-end ]
}

# Reads the start of standard input, or what the given command prints, which must read all of it.
# A program starts sooner in the C locale.
read_payload() {
    extent=${1:+whole} payload=''
    [ $# -gt 0 ] || set -- head -c 2048
    set -f
    if is_timed "$kinds"; then
        # The time is taken meanwhile, so its line may come anywhere. A line break in JSON means nothing.
        IFS='
'
        for line in $(LC_ALL=C date +%nnow=%s000 & LC_ALL=C "$@"; wait); do
            case $line in now=[0-9]*) now=${line#now=} ;; *) payload=$payload$line ;; esac
        done
    else
        payload=$(LC_ALL=C "$@")
    fi
    IFS='"'
    # shellcheck disable=SC2086 # Splitting at the quotes is the parsing.
    read_fields $payload
    unset IFS
    set +f
}

# For a hook that may go on to read the rest. Unlike head, dd reads no more than it prints.
read_start_of_payload() {
    read_payload dd bs=2048 count=1
    extent=''
}

has_read_all() {
    export LC_ALL=C
    case $extent:${#payload}:$payload in
        whole:* | :0: | :??:*\} | :???:*\} | :1???:*\}) ;;
        *) return 1 ;;
    esac
}

# The rest is read too, or the agent would be writing to a closed pipe.
finish() {
    has_read_all || exec cat
    exit 0
}

# Sets ticks to a process's start as Linux counts it, or to nothing.
read_start() {
    ticks=''
    read -r stat <"$proc/$1/stat" || return
    # shellcheck disable=SC2086 # Splitting at the spaces is the parsing.
    set -- ${stat##*) }
    ticks=${20}
}

# A process id means something only in its namespace, which we name by the boot and the start of its first process.
read_namespace() {
    boot=''
    read -r boot <"$proc/sys/kernel/random/boot_id"
    # shellcheck disable=SC3013 # Every sh in use has -ef.
    if [ ! -d "$proc/self" ] || [ "$proc/self" -ef "$proc/$$" ]; then read_start 1; else ticks=unknown; fi
    namespace=${ticks:+${boot%%-*}.$ticks}
}

# The time, and the agent's start, which tells it from a later process with its id.
read_times() {
    is_timed "$1" || return
    [ -n "$now" ] || now=$(LC_ALL=C date +%s000)
    [ -n "$pid" ] || return
    name_ghostty_pane
    [ -z "$started" ] || return
    read_namespace
    if [ "$ticks" = unknown ]; then ticks=''; else read_start "$pid"; fi
    started=$ticks${namespace:+/$namespace}
}

write_line() {
    # A pipe in the log's place would block.
    [ ! -p "$log.$segment" ] &&
        printf '\nhook\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$now.$$.$count" "$now" "$session" "$program" \
            "$pid" "$started" "$pane" "$folder" "$transcript" "$2" "$tool" "$1" >>"$log.$segment"
}

# The kernel bounds a segment, which saves measuring it: a write past 128 kB fails, and goes to the next.
append() {
    count=$((count + 1))
    until write_line "$@"; do
        # An empty segment that cannot be written means a full disk. An empty file still fits, and tells the pets.
        [ -s "$log.$segment" ] || { true >"$log.lost"; return; }
        segment=$((segment + 1))
    done
}

# Names the session's log. Fails where there is no inbox of ours to write in.
find_log() {
    [ -n "$inbox" ] || return
    # shellcheck disable=SC3067 # Every sh in use has -O.
    [ -d "$inbox/agents" ] || { [ -e "$runtime" ] && [ ! -O "$runtime" ]; } || mkdir -p "$inbox/agents"
    if is_id "$session"; then log=$inbox/agents/$session; else log=$inbox/agents/_; fi
    is_own_inbox
}

# Writes each kind of event and wakes the pets. KIND@ID is about that subagent, and not the payload's.
report() {
    find_log || return
    events=$* segment=100000 count=0
    set -- "$log".[1-9][0-9][0-9][0-9][0-9][0-9]
    for file; do
        [ ! -e "$file" ] || segment=${file##*.}
    done

    [ ! -e "$log.lost" ] || rm -f "$log.lost"
    trap '' XFSZ
    ulimit -f 256
    for event in $events; do
        case $event in *@*) append "${event%@*}" "${event#*@}" ;; *) append "$event" "$subagent" ;; esac
    done
    # SIGURG is ignored by default, so a stale process id harms nothing.
    for pet in "$inbox"/pets/[1-9]*; do
        pet=${pet##*/}
        kill -s URG "${pet%%.*}"
    done

    mark_heard
    [ $# -le 4 ] || /bin/sh "${0%/*}/cleanup.sh" summarize "$log" </dev/null
    case $events in start*) limit_logs ;; esac
}

# Lets doctor tell when this program's hooks last ran, as LastHeard reads it. Only a timed event spends time on the folder.
mark_heard() {
    [ -n "$state_folder" ] && [ "$program" != run ] && is_id "$program" || return
    [ -d "$state_folder/heard" ] || [ -z "$now" ] || mkdir -p "$state_folder/heard"
    [ -p "$state_folder/heard/$program" ] || true >"$state_folder/heard/$program"
}

# Pets remove the logs of sessions that are over, but there may never be one running. Each log slows `status`.
# Commands get a higher limit, since 64 of their logs are kept and each start would otherwise pay for a cleanup.
limit_logs() {
    case $program in run) most_files=128 ;; *) most_files=40 ;; esac
    set -- "$inbox"/agents/*
    [ $# -gt "$most_files" ] || return 0
    read_namespace
    /bin/sh "${0%/*}/cleanup.sh" remove-ended "$inbox/agents" "$namespace" </dev/null
}

#!/bin/sh
# Prints the process id of the Codex in which a prompt has just been sent:  find-terminal.sh FOLDER LOGS SESSION
#
# Codex records it nowhere, so each Codex whose terminal was typed in lately is scored on what fits.
# It prints nothing if none fits, or if the best two fit equally: no match is better than a wrong one.
folder=$1 logs=$2 session=$3 now=$(date +%s)

# The value of one of its variables, up to any space.
variable() {
    case $environment in *" $1="*) value=${environment##*" $1="}; echo "${value%% *}" ;; esac
}

is_in_folder() {
    case $environment in *" PWD=$folder "*) return 0 ;; esac
    # shellcheck disable=SC3013 # Every sh in use has -ef.
    [ "${BANDMATE_PROC:-/proc}/$pid/cwd" -ef "$folder" ]
}

has_spinner() {
    [ -n "$pane" ] || return
    case $(tmux -u -S "${tmux%,*,*}" display-message -p -t "$pane" '#{pane_title}') in
        ⠋* | ⠙* | ⠹* | ⠸* | ⠼* | ⠴* | ⠦* | ⠧* | ⠇* | ⠏*) ;;
        *) return 1 ;;
    esac
}

# A Codex creates its session as it starts, and the id begins with that time, in milliseconds as 12 hex digits.
is_older_than_session() {
    case $session in ????????-????-7*) ;; *) return 1 ;; esac
    created=$(printf '%s' "$session" | tr -cd 0-9a-f | cut -c 1-12)
    running=$(echo "$elapsed" | awk -F '[-:]' '{ print $NF + 60 * $(NF - 1) + (NF > 2 ? 3600 * $(NF - 2) : 0) + (NF > 3 ? 86400 * $1 : 0) }')
    [ $((now - running)) -le $((0x$created / 1000 + 1)) ]
}

score() {
    # Linux updates a terminal's access time at most once in 8 s.
    typed=$(stat -c %X "/dev/$tty" || stat -f %a "/dev/$tty") || return
    age=$((now - typed))
    [ "$age" -le 60 ] || return
    environment="$(ps eww -o command= -p "$pid") "
    tmux=$(variable TMUX) pane=$(variable TMUX_PANE)

    points=0
    ! is_in_folder || points=$((points + 10))
    [ "$age" -gt 9 ] || points=$((points + 8))
    [ "$points" -gt 0 ] || return
    ! has_spinner || points=$((points + 4))
    grep -qs "^$pid " "$logs"/*.terminal || points=$((points + 2))
    ! is_older_than_session || points=$((points + 1))
    echo "$points $pid"
}

ps -U "$(id -u)" -o pid= -o tty= -o etime= -o comm= | while read -r pid tty elapsed name; do
    case $tty:${name##*/} in
        '?'*) ;;
        *:codex | *:codex-x86* | *:codex-aarch*) score ;;
    esac
done | sort -rn | {
    read -r best terminal
    read -r second _
    [ "$best" = "$second" ] || echo "$terminal"
}

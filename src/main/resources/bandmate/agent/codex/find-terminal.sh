#!/bin/sh
# Prints the process id and tmux pane of the Codex in which a prompt has just been sent:  find-terminal.sh FOLDER LOGS
#
# Codex records it nowhere, so each Codex whose terminal was typed in lately is scored on what fits.
folder=$1 logs=$2 now=$(date +%s)

# The value of one of its variables, up to any space.
variable() {
    case $environment in *" $1="*) value=${environment##*" $1="}; echo "${value%% *}" ;; esac
}

is_in_folder() {
    case $environment in *" PWD=$folder "*) return 0 ;; esac
    # shellcheck disable=SC3013 # Every sh in use has -ef.
    [ "/proc/$pid/cwd" -ef "$folder" ]
}

has_spinner() {
    [ -n "$pane" ] || return
    case $(tmux -u -S "${tmux%,*,*}" display-message -p -t "$pane" '#{pane_title}') in
        ⠋* | ⠙* | ⠹* | ⠸* | ⠼* | ⠴* | ⠦* | ⠧* | ⠇* | ⠏*) ;;
        *) return 1 ;;
    esac
}

score() {
    # Linux moves a terminal's time of access on once in 8 s.
    typed=$(stat -c %X "/dev/$tty" || stat -f %a "/dev/$tty") || return
    age=$((now - typed))
    [ "$age" -le 60 ] || return
    environment="$(ps eww -o command= -p "$pid") "
    tmux=$(variable TMUX) pane=$(variable TMUX_PANE)
    server=${tmux%,*}

    points=$((100 - age))
    ! is_in_folder || points=$((points + 500))
    [ "$age" -gt 9 ] || points=$((points + 400))
    ! has_spinner || points=$((points + 200))
    grep -qs "^$pid " "$logs"/*.terminal || points=$((points + 100))
    echo "$points $pid ${pane:+${server##*,}$pane}"
}

ps -U "$(id -u)" -o pid= -o tty= -o comm= | while read -r pid tty name; do
    case $tty:${name##*/} in
        '?'*) ;;
        *:codex | *:codex-x86* | *:codex-aarch*) score ;;
    esac
done | sort -rn | sed 's/^[0-9]* //;q'

#!/bin/sh
# Tells the running pets of one of Codex's events:  report.sh KIND < payload
[ -r "${0%/*}/inbox.sh" ] || exit 0
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

# An editor's sessions say so in their transcript's first line.
is_from_terminal() {
    case $(head -c 2048 "$transcript") in
        *'"originator":"codex-tui"'* | *'"originator":"codex_cli_rs"'*) ;;
        *'"originator":'*) return 1 ;;
    esac
}

# Prints another process's pane, from its variables in place of ours. Each value is known up to its first space.
pane_of() (
    unset TMUX_PANE ZELLIJ_PANE_ID KITTY_WINDOW_ID KITTY_LISTEN_ON WEZTERM_PANE ITERM_SESSION_ID WINDOWID TERM_PROGRAM
    set -f
    for word in $(ps eww -o command= -p "$1"); do
        case ${word%%=*} in
            *[!A-Z_]*) ;;
            TMUX* | ZELLIJ_* | KITTY_* | WEZTERM_* | ITERM_* | TERM* | WINDOWID | DISPLAY) export "${word?}" ;;
        esac
    done
    name_pane
    printf '%s' "$pane"
)

# Our parent is usually one server for all terminals, with the first one's pane. So each session's terminal
# is looked for once, and kept beside its log. An editor runs a server of its own, and has no terminal.
locate() {
    pid='' started='' own_pane=$pane pane=''
    [ "$1" = start ] || read -r pid started pane <"$log.terminal"
    started=${started#-}
    case $1$subagent in start | prompt) ;; *) return ;; esac
    [ -z "$pid" ] || ! kill -0 "$pid" || return
    pid=$PPID started='' pane=''
    case $(tr '\0' ' ' <"$proc/$pid/cmdline" || ps -o command= -p "$pid") in
        *' app-server'*' unix:'* | *' app-server'*' ws:'*)
            pid=''
            ! is_from_terminal || pid=$(/bin/sh "${0%/*}/find-terminal.sh" "$folder" "$inbox/agents" "$session")
            [ -z "$pid" ] || pane=$(pane_of "$pid")
            ;;
        *' app-server'*) ;;
        *) pane=$own_pane ;;
    esac
    read_times "$1"
    if [ -n "$pid" ]; then echo "$pid ${started:--} $pane" >"$log.terminal"; else rm -f "$log.terminal"; fi
}

# A model may review requests for permission in the user's place. The transcript's latest settings name the reviewer.
is_reviewed_by_model() {
    case $(LC_ALL=C grep -o '"approvals_reviewer":"[a-z_]*"' "$transcript" | tail -n 1) in
        '' | *'"user"') return 1 ;;
    esac
}

read_other_field() {
    case $1 in
        turn_id\":*) turn=$2 ;;
        prompt\":* | tool_input\":* | message\":* | last_assistant_message\":*) return 1 ;;
    esac
}

# A prompt that steers the running turn has that turn's id.
steers_turn() {
    last=''
    read -r last <"$log.turn"
    echo "$turn" >"$log.turn"
    [ -n "$turn" ] && [ "$turn" = "$last" ]
}

program=codex kinds=$1 turn=''
read_payload
find_log || finish
locate "$kinds"
read_times "$kinds"

[ "$kinds$subagent" != prompt ] || ! steers_turn || kinds=queued
[ "$kinds" != waiting ] || ! is_reviewed_by_model || kinds=working
# A subagent's events name its own transcript.
[ -z "$subagent" ] || transcript=''
# A question has no event of its own.
[ "$kinds $tool" != 'working request_user_input' ] || kinds='working waiting'
report "$kinds"
[ "$kinds" != end ] || rm -f "$log.terminal" "$log.turn"
finish

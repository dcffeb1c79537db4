#!/bin/sh
# Tells the running pets of one of Codex's events:  report.sh KIND < payload
[ -r "${0%/*}/inbox.sh" ] || exit 0
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

# Our parent is usually one server for all terminals, with the first one's pane. So each session's terminal
# is looked for once, and kept beside its log.
locate() {
    pid='' started='' own_pane=$pane pane=''
    [ "$1" = start ] || read -r pid started pane <"$log.terminal"
    started=${started#-}
    case $1 in start | prompt) ;; *) return ;; esac
    ! kill -0 "$pid" || return

    pid=$PPID started='' pane=$own_pane
    case $(tr '\0' ' ' <"/proc/$pid/cmdline" || ps -o command= -p "$pid") in *' app-server'*)
        pid='' pane=''
        read -r pid pane <<END
$(/bin/sh "${0%/*}/find-terminal.sh" "$folder" "$inbox/agents")
END
        ;;
    esac
    read_times "$1"
    [ -z "$pid" ] || echo "$pid ${started:--} $pane" >"$log.terminal"
}

program=codex kinds=$1
read_payload
find_log || finish
locate "$kinds"
read_times "$kinds"

# A subagent's events name its own transcript.
[ -z "$subagent" ] || transcript=''
# A question has no event of its own.
[ "$kinds $tool" != 'working request_user_input' ] || kinds='working waiting'
report "$kinds"
[ "$kinds" != end ] || rm -f "$log.terminal"
finish

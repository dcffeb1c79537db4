#!/bin/sh
# Tells the running pets of one of Claude Code's events:  report.sh KIND... < payload
#
# The agent waits for this, and feeds what it prints to the model. So it starts at most two small
# programs, prints nothing and exits 0. The line's format is that of bandmate.session.Event.
exec >/dev/null 2>&1

# Takes ids and names from the head of the payload, and stops before any prompt or tool text.
read_fields() {
    while [ $# -ge 3 ]; do
        case $1$2 in
            session_id:*) session=$3 ;;
            transcript_path:*) transcript=$3 ;;
            agent_id:*) subagent=$3 ;;
            tool_name:*) tool=$3 ;;
            prompt:* | tool_input:* | message:* | error:* | last_assistant_message:*) return ;;
        esac
        shift
    done
}

append() {
    for kind in $kinds; do
        printf '\n%s\t%s\t%s\t%s\t%s\t%s\t\t\t\t%s\n' \
            "$session" "$CLAUDE_PID" "$pane" "$subagent" "$tool" "$transcript" "$kind" >>"$inbox/events" || return
    done
}

report() {
    [ -d "$inbox" ] || mkdir -p "$inbox"
    # A pipe in the log's place would block, and another user's folder is not ours to write in.
    # shellcheck disable=SC3067 # Every sh in use has -O.
    if [ ! -O "$inbox" ] || [ -p "$inbox/events" ]; then
        return
    fi
    # The kernel bounds the log, which saves measuring it: a write past 128 kB fails.
    trap '' XFSZ
    ulimit -f 256
    append || { mv -f "$inbox/events" "$inbox/events.old" && append; }
    # SIGURG is ignored by default, so a stale process id harms nothing.
    for pet in "$inbox"/pets/[1-9]*; do
        kill -s URG "${pet##*/}"
    done
}

inbox=
case $BANDMATE_RUNTIME_DIR in /*) inbox=$BANDMATE_RUNTIME_DIR ;; esac
[ -n "$inbox" ] || case $XDG_RUNTIME_DIR in /*) inbox=$XDG_RUNTIME_DIR/bandmate ;; esac
[ -n "$inbox" ] || case $XDG_STATE_HOME in /*) inbox=$XDG_STATE_HOME/bandmate/run ;; esac
[ -n "$inbox" ] || case $HOME in /*) inbox=$HOME/.local/state/bandmate/run ;; esac

kinds=$* session=$CLAUDE_CODE_SESSION_ID transcript='' subagent='' tool=''
server=${TMUX%,*}
pane=${TMUX_PANE:+${server##*,}$TMUX_PANE}

head=$(dd bs=2048 count=1)
set -f
IFS='"'
# shellcheck disable=SC2086 # Splitting at the quotes is the parsing.
read_fields $head
IFS=' '
set +f
umask 077
[ -z "$inbox" ] || report

# The rest is read too, or Claude Code would be writing to a closed pipe.
case ${#head}:$head in
    ???:*\} | 1???:*\}) ;;
    *) cat ;;
esac
exit 0

#!/bin/sh
# Tells the running pets of one of Claude Code's events:  report.sh KIND... < payload
#
# The agent waits for this, and feeds what it prints to the model. So it starts few programs, prints
# nothing and exits 0. The lines are those of EventLine, and the logs those of Inbox, in bandmate.agent.inbox.
exec >/dev/null 2>&1

is_id() {
    case $1 in '' | *[!A-Za-z0-9_-]*) return 1 ;; esac
    [ ${#1} -le 100 ]
}

# The agent wakes itself with a prompt that names the task that has ended.
read_prompt() {
    case $kinds$1 in 'prompt<task-notification>'*)
        kinds=resume id=${1#*<task-id>}
        ! is_id "${id%%<*}" || subagent=${id%%<*}
        ;;
    esac
}

# Takes ids and names from the payload, split at its quotes, and never any prompt or tool text.
read_fields() {
    key='' colon=''
    for value; do
        case $key\"$colon in
            session_id\":*) session=$value ;;
            transcript_path\":*) transcript=$value ;;
            cwd\":*) folder=${folder:-$value} ;;
            agent_id\":*) subagent=$value ;;
            tool_name\":*) tool=$value ;;
            prompt\":*) read_prompt "$value"; return ;;
            # A subagent that is stopped sends no event of its own.
            tool_input\":*) [ "$kinds $tool" = 'tool-end TaskStop' ] || return ;;
            task_id\":*) ! is_id "$value" || stopped=$value; return ;;
            message\":* | error\":* | custom_instructions\":*) return ;;
            last_assistant_message\":*) [ "$kinds" != "${kinds#done}" ] || return ;;
            stop_hook_active\":*true*) [ "$kinds" != 'done' ] || kinds=done-again ;;
            background_tasks\":*) listed=yes ;;
            id\":*) id=$value ;;
            type\":*) type=$value ;;
            status\":*) case $type:$value in subagent:running | subagent:pending) ! is_id "$id" || running=${running:+$running,}$id ;; esac ;;
        esac
        key=$colon colon=$value
    done
}

# The time, and the agent's start as Linux counts it, which tells it from a later process with its id.
read_times() {
    now=$(date +%s)000
    read -r stat <"/proc/$CLAUDE_PID/stat" || return
    # shellcheck disable=SC2086 # Splitting at the spaces is the parsing.
    set -- ${stat##*) }
    started=${20}
}

write_line() {
    # A pipe in the log's place would block.
    [ ! -p "$log.$segment" ] &&
        printf '\nhook\t%s\t%s\t%s\tclaude\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$now.$$.$count" "$now" "$session" \
            "$CLAUDE_PID" "$started" "$pane" "$folder" "$transcript" "$2" "$tool" "$1" >>"$log.$segment"
}

# The kernel bounds a segment, which saves measuring it: a write past 128 kB fails, and goes to the next.
append() {
    count=$((count + 1))
    until write_line "$@"; do
        # An empty segment that cannot be written means a full disk.
        [ -s "$log.$segment" ] || return
        segment=$((segment + 1))
    done
}

report() {
    [ -d "$inbox/agents" ] || mkdir -p "$inbox/agents"
    # Another user's folder is not ours to write in.
    # shellcheck disable=SC3067 # Every sh in use has -O.
    [ -O "$inbox" ] || return
    if is_id "$session"; then log=$inbox/agents/$session; else log=$inbox/agents/_; fi
    segment=100000 count=0 kept=16
    set -- "$log".[1-9][0-9][0-9][0-9][0-9][0-9]
    for file; do
        [ ! -e "$file" ] || segment=${file##*.}
    done

    trap '' XFSZ
    ulimit -f 256
    [ -z "$listed" ] || append subagents "$running"
    for kind in $kinds; do
        append "$kind" "$subagent"
        [ "$kind" != prompt ] || kept=2
    done
    [ -z "$stopped" ] || append subagent-stop "$stopped"
    # SIGURG is ignored by default, so a stale process id harms nothing.
    for pet in "$inbox"/pets/[1-9]*; do
        kill -s URG "${pet##*/}"
    done

    while [ $# -gt "$kept" ]; do
        rm -f "$1"
        shift
    done
    # Pets remove the logs of sessions that are over, but there may never be one running.
    [ "$kinds" != end ] || find "$inbox/agents" -type f -mtime +30 -exec rm -f {} +
}

inbox=
case $BANDMATE_RUNTIME_DIR in /*) inbox=$BANDMATE_RUNTIME_DIR ;; esac
[ -n "$inbox" ] || case $XDG_RUNTIME_DIR in /*) inbox=$XDG_RUNTIME_DIR/bandmate ;; esac
[ -n "$inbox" ] || case $XDG_STATE_HOME in /*) inbox=$XDG_STATE_HOME/bandmate/run ;; esac
[ -n "$inbox" ] || case $HOME in /*) inbox=$HOME/.local/state/bandmate/run ;; esac

kinds=$* session=$CLAUDE_CODE_SESSION_ID transcript='' subagent='' tool='' now='' started=''
id='' type='' listed='' running='' stopped=''
case $CLAUDE_PROJECT_DIR in *[[:cntrl:]]*) folder='' ;; *) folder=$CLAUDE_PROJECT_DIR ;; esac
server=${TMUX%,*}
pane=${TMUX_PANE:+${server##*,}$TMUX_PANE}

# Only Stop has something that we need at the end of its payload: the tasks that still run.
if [ "$kinds" = 'done' ]; then payload=$(cat); else payload=$(dd bs=2048 count=1); fi
set -f
IFS='"'
# shellcheck disable=SC2086 # Splitting at the quotes is the parsing.
read_fields $payload
IFS=' '
# Tools are called far more often than anything else happens, and their times are not needed.
case $kinds in working | tool-end) ;; *) read_times ;; esac
set +f
umask 077
[ -z "$inbox" ] || report

# The rest is read too, or Claude Code would be writing to a closed pipe.
[ "$*" = 'done' ] || case ${#payload}:$payload in
    ???:*\} | 1???:*\}) ;;
    *) cat ;;
esac
exit 0

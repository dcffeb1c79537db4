#!/bin/sh
# Tells the running pets of one of Claude Code's events:  report.sh KIND... < payload
[ -r "${0%/*}/inbox.sh" ] || exit 0
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

# The agent wakes itself with a prompt that names the task that has ended.
read_prompt() {
    case $kinds$1 in 'prompt<task-notification>'*)
        kinds=resume id=${1#*<task-id>}
        ! is_id "${id%%<*}" || subagent=${id%%<*}
        case $subagent:$1 in ?*:*'<status>failed<'*) failed=failed ;; esac
        ;;
    esac
}

read_other_field() {
    case $1 in
        prompt\":*) read_prompt "$2"; return 1 ;;
        # A subagent that is stopped sends no event of its own.
        tool_input\":*) [ "$kinds $tool" = 'tool-end TaskStop' ] ;;
        task_id\":*) ! is_id "$2" || stopped=subagent-stop@$2; return 1 ;;
        message\":* | last_assistant_message\":* | error\":* | custom_instructions\":*) return 1 ;;
        stop_hook_active\":*true*) [ "$kinds" != 'done' ] || kinds=done-again ;;
        background_tasks\":*) listed=subagents@ ;;
        id\":*) id=$2 ;;
        type\":*) type=$2 ;;
        status\":*)
            case $type:$2 in
                subagent:running | subagent:pending) ! is_id "$id" || running=${running:+$running,}$id ;;
                teammate:running) teammates=teammates ;;
            esac
            ;;
    esac
}

# A prompt that is typed during a turn is reported at once, and taken up later. Claude Code's record has been busy since before it.
is_queued() {
    record=''
    read -r record <"${transcript%/projects/*}/sessions/$pid.json"
    case $record in *'"status":"busy"'*) record=${record#*'"statusUpdatedAt":'} ;; *) return 1 ;; esac
    [ "${record%%[!0-9]*}" -lt $((now - 1000)) ]
}

# Stop ends with the tasks that still run, after a reply of any length. A shell is slow on long text, so it gets
# only these fields. Unlike head, dd reads no more than it prints.
# shellcheck disable=SC2317 # read_payload calls it.
fields_of_stop() {
    export LC_ALL=C
    { dd bs=4096 count=1; exec tail -c 65536; } |
        grep -oE '"(session_id|transcript_path|cwd|agent_id|stop_hook_active)": ?("[^"]*"|true,?)|"background_tasks":.*'
}

program=claude pid=$CLAUDE_PID session=$CLAUDE_CODE_SESSION_ID
kinds=$* id='' type='' listed='' running='' teammates='' stopped='' failed=''
case $CLAUDE_PROJECT_DIR in *[[:cntrl:]]*) ;; *) folder=$CLAUDE_PROJECT_DIR ;; esac

if [ "$kinds" = 'done' ]; then read_payload fields_of_stop; else read_payload; fi
# `claude -p` asks for permission and then refuses by itself. Its record says so if it really asks a program that runs it.
[ "$kinds:$CLAUDE_CODE_ENTRYPOINT" != waiting:sdk-cli ] || finish
read_times "$kinds"
[ "$kinds" != prompt ] || ! is_queued || kinds=queued
report ${listed:+"$listed$running"} ${teammates:+"$teammates"} ${failed:+"$failed"} "$kinds" ${stopped:+"$stopped"}
finish

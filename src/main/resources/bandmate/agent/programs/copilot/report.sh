#!/bin/sh
# Tells the running pets of one of Copilot CLI's events:  report.sh KIND < payload
[ -r "${0%/*}/inbox.sh" ] || exit 0
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

read_other_field() {
    case $1 in
        sessionId\":*) session=$2 ;;
        toolName\":*) tool=$2 ;;
        prompt\":*) case $2 in '<system_notification>'*) kinds=resume ;; esac; return 1 ;;
        toolArgs\":* | initialPrompt\":* | message\":* | response\":*) return 1 ;;
    esac
}

# Some fields follow a prompt or a tool's text of any length, so the end of the payload is read too.
read_end_of_payload() {
    has_read_all || payload=$payload$(exec tail -c 1024)
    extent=whole
}

# Sets value to the payload's last string of this name. Inside a prompt or a tool's text these quotes would be escaped.
find_last() {
    case $payload in *"\"$1\":\""*) value=${payload##*"\"$1\":\""} ;; *) value='' ;; esac
    value=${value%%\"*}
}

program=copilot pid=$PPID kinds=$1 sessions=${0%/hooks/*}/session-state
read_start_of_payload
read_end_of_payload

# A subagent has a session of its own, which we report as part of its parent's.
find_last parentAgentId
if [ -n "$value" ] && [ "$value" != "$session" ]; then
    subagent=$session session=$value
    case $kinds in working | tool-end | failed | waiting) ;; *) finish ;; esac
    # Only the main agent has a folder, so this skips the subagents of a subagent.
    [ -d "$sessions/$session" ] || finish
fi
is_id "$session" || finish
transcript=$sessions/$session/events.jsonl

case $kinds:$tool in
    subagent-*)
        find_last agentId
        is_id "$value" || finish
        [ -d "$sessions/$session" ] || finish
        subagent=$value
        ;;
    waiting:*)
        find_last notification_type
        case $value in
            permission_prompt) subagent=permission tool=permission ;;
            elicitation_dialog) tool=ask_user ;;
            *) finish ;;
        esac
        ;;
    # A plan's dialog has no notification.
    working:exit_plan_mode) kinds='working waiting' ;;
    failed:*) kinds='tool-end failed' ;;
    tool-end:*bash) case $payload in *' with exit code '[1-9]*'>"'*) kinds='tool-end failed' ;; esac ;;
esac
read_times "$kinds"
report "$kinds"
finish

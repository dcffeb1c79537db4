#!/bin/sh
# Tells the running pets of one of Gemini CLI's events:  report.sh KIND < payload
[ -r "${0%/*}/inbox.sh" ] || exit 0
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

# A turn that ends in an API error sends the same event as any other, but the transcript has the error by then.
has_failed() {
    last=$(tail -n 8 "$transcript" | sed -n 's/^{"id":"[^"]*","timestamp":"[^"]*","type":"\([a-z]*\)".*/\1/p')
    case ${last##*gemini} in *error*) return 0 ;; esac
    case $last in *gemini*) return 1 ;; esac
    case $payload in *'"prompt_response":"[no response text]"'*) ;; *) return 1 ;; esac
}

# The exit code follows the output, however long that is. A shell is slow on long text, so grep reads that.
has_tool_failed() {
    case $payload in *'"tool_response":'*'\nExit Code: '[1-9]* | *'"tool_response":'*'"error":{'*) return 0 ;; esac
    ! has_read_all || return
    extent=whole
    { printf '%s' "$payload"; exec cat; } | grep -cE '"tool_response":.*(\\nExit Code: [1-9]|"error":[{])'
}

program=gemini pid=$PPID kinds=$1
read_start_of_payload
case $kinds:$payload in
    waiting:*'"notification_type":"ToolPermission"'*) ;;
    waiting:*) finish ;;
    done:*) ! has_failed || kinds='failed idle' ;;
    tool-end:*) ! has_tool_failed || kinds='tool-end failed' ;;
esac
read_times "$kinds"

# A subagent has no id, and its calls look like the parent's.
case $tool:$1 in
    invoke_agent:working) report working subagent-start@delegate ;;
    invoke_agent:tool-end) report subagent-stop@delegate "$kinds" ;;
    *) report "$kinds" ;;
esac
finish

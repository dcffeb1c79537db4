# Shortens the start of a log. It drops only lines whose whole effect on bandmate.agent.tracking.Turn is undone by later lines:
#
#   - the tool calls between an agent's first and last, while nothing else happens;
#   - all that came before a prompt that starts from rest.
#
# The fields of a line are: 1 source, 3 time, 4 session, 6 process id, 11 subagent, 13 kind.

BEGIN {
    MOST_LINES = 3000
    # A prompt that comes sooner after a turn's end belongs to that turn.
    QUEUE_MILLIS = 3000
    stretch = 1
}

NF != 13 { next }

{
    lines[++count] = $0
    is_hook = $1 == "hook"
    kind = $13
    process = $4 FS $6
    if (count == 1) session = $4
    if ($4 != session || $4 == "") is_shared = 1
    if (is_hook) has_ended[process] = kind == "end"
}

is_hook && (kind == "working" || kind == "tool-end" || kind == "failed") { add_to_round(process FS $11) }

# Any line but these can change what the next tool call does.
!is_hook || kind !~ /^(working|tool-end|failed|subagent-start|subagent-stop)$/ { stretch++ }

is_hook { follow_subagents() }

is_hook && kind == "prompt" && $11 == "" && is_at_rest() {
    start = count
    kept_usage = usage
    kept_state = state
}

# These say nothing of the turn, and the latest of each still holds after a prompt.
kind == "measured" { usage = count }
kind == "compacted" { usage = 0 }
$1 == "host-state" { state = count }

$1 != "host-state" && kind !~ /^(measured|seen|subagents)$/ && ($11 == "" || kind == "resume") {
    stopped_at = is_hook && kind ~ /^(done|done-again|idle|turn-failed)$/ ? $3 : 0
}

# A round is the tools that start together, and their ends. The first of a stretch answers a dialog, and may begin a
# turn. Each later one replaces the one before it.
function add_to_round(agent,    numbers, i) {
    if (stretch_of[agent] != stretch) {
        stretch_of[agent] = stretch
        rounds[agent] = 0
    }
    if (kind == "working" && (rounds[agent] == 0 || has_tool_ended[agent])) {
        if (++rounds[agent] > 2) for (i = split(round[agent], numbers, " "); i > 0; i--) delete lines[numbers[i]]
        round[agent] = ""
    }
    round[agent] = round[agent] " " count
    if (kind != "failed") has_tool_ended[agent] = kind == "tool-end"
}

# Keeps every subagent that may still run. One that has not outlived a Stop ends at the next prompt.
function follow_subagents(    ids, i, id) {
    if (kind == "subagents" || kind == "end") forget_subagents("any")
    if (kind == "prompt" && $11 == "") forget_subagents("foreground")
    if (kind ~ /^done/) for (id in running) running[id] = "background"
    if (kind == "teammates") running[process FS] = "background"
    if (kind == "subagents") for (i = split($11, ids, ","); i > 0; i--) running[process FS ids[i]] = "background"
    if ($11 == "") return
    if (kind == "subagent-start" && !((process FS $11) in running)) running[process FS $11] = "foreground"
    if (kind ~ /^(subagent-stop|idle|resume)$/) delete running[process FS $11]
}

function forget_subagents(which,    id) {
    for (id in running) if (index(id, process FS) == 1 && (which == "any" || running[id] == which)) delete running[id]
}

function is_at_rest(    other) {
    for (other in running) return 0
    for (other in has_ended) if (other != process && !has_ended[other]) return 0
    return !is_shared && stopped_at > 0 && $3 - stopped_at >= QUEUE_MILLIS
}

END {
    for (n = 1; n <= count; n++) {
        if (n in lines && (n >= start || n == kept_state)) kept[++total] = n
        # Usage counts only for a session that is already known, so it follows the prompt.
        if (n == start && kept_usage) kept[++total] = kept_usage
    }
    for (i = total > MOST_LINES ? total - MOST_LINES + 1 : 1; i <= total; i++) print lines[kept[i]]
}

#!/bin/sh
# Keeps the inbox small with no pet running. A hook calls it only when a limit has been passed.
#
#   cleanup.sh summarize LOG                    replaces all but the log's last segments by a summary
#   cleanup.sh remove-ended FOLDER NAMESPACE    removes the older logs of sessions whose processes have exited
#
# The fields of a line are: 1 source, 5 program, 6 process id, 7 its start and namespace, 9 folder, 12 tool or label.
export LC_ALL=C

# Each summary is named for the last segment that it covers. Several hooks may do this at once, and a segment goes only
# once a summary has it.
summarize() {
    log=$1
    set -- "$log".[1-9][0-9][0-9][0-9][0-9][0-9]
    while [ $# -gt 3 ]; do
        earlier=/dev/null
        for summary in "$log".*.summary; do
            [ ! -e "$summary" ] || earlier=$summary
        done
        covered=${earlier%.summary}
        if [ "$earlier" = /dev/null ] || [ "${covered##*.}" -lt "${1##*.}" ]; then
            # A tool's line has no time, and takes that of its file.
            if ! { awk -F '\t' -f "${0%/*}/summarize.awk" "$earlier" "$1" >"$1.$$" && touch -r "$1" "$1.$$" && mv -f "$1.$$" "$1.summary"; }; then
                rm -f "$1.$$"
                return
            fi
            [ "$earlier" = /dev/null ] || rm -f "$earlier"
        fi
        rm -f "$1"
        shift
    done
}

# Prints a line for each log, the newest first: its name, "latest" if it is the newest of a command with that folder
# and label, and its process ids if they are of this namespace.
describe_logs() {
    # shellcheck disable=SC2012 # The names are ids, and only ls sorts by time.
    ls -t | awk -F '\t' -v ours="$1" '
        /^[A-Za-z0-9_-]+\.[0-9]+(\.summary)?$/ {
            file = $0
            name = substr(file, 1, index(file, ".") - 1)
            if (!(name in subject)) { names[++count] = name; subject[name] = "" }
            while ((getline < file) > 0) {
                if (NF != 13 || $1 != "hook") continue
                if ($5 == "run") subject[name] = $9 FS $12
                if (index($7, "/")) namespace[name] = substr($7, index($7, "/") + 1)
                if ($6 ~ /^[1-9][0-9]*$/ && !known[name, $6]++) pids[name] = pids[name] " " $6
            }
            close(file)
        }
        END {
            for (i = 1; i <= count; i++) {
                name = names[i]
                print name, (subject[name] == "" || seen[subject[name]]++ ? "other" : "latest") (namespace[name] "" == ours "" ? pids[name] : "")
            }
        }'
}

is_any_running() {
    for pid; do
        ! kill -0 "$pid" || return 0
    done
    return 1
}

# The newest few stay for pets that have yet to read them, and so do the latest outcomes of 64 commands.
# A log with no process id to check stays for as long as its agent can be shown.
remove_ended() {
    cd "$1" || return
    # shellcheck disable=SC2086 # The ids are words.
    describe_logs "$2" | {
        ended=0 outcomes=0
        while read -r name age pids; do
            if [ -z "$pids" ]; then
                [ -n "$(find . -name "$name.*" -mtime -2)" ] || echo "$name".*
            elif ! is_any_running $pids; then
                ended=$((ended + 1))
                if [ "$age" = latest ]; then
                    outcomes=$((outcomes + 1))
                    [ "$outcomes" -gt 64 ] || continue
                fi
                [ "$ended" -le 8 ] || echo "$name".*
            fi
        done
    } | xargs rm -f --
}

case $1 in
    summarize) summarize "$2" ;;
    remove-ended) remove_ended "$2" "$3" ;;
esac

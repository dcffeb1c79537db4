#!/bin/sh
# Reports for a caller that knows its own fields:  tell.sh PROGRAM PID SESSION FOLDER SUBAGENT TOOL KIND...
# shellcheck source=hooks/inbox.sh
. "${0%/*}/inbox.sh"

program=$1 pid=$2 session=$3 folder=$4 subagent=$5 tool=$6
shift 6
case $folder in *[[:cntrl:]]*) folder='' ;; esac
case $session$subagent in *[[:cntrl:]]*) exit 0 ;; esac
case $tool in *[[:cntrl:]]*) tool=$(printf '%s' "$tool" | tr '\001-\037' ' ') ;; esac
[ ${#tool} -le 1000 ] || tool=$(printf '%.1000s' "$tool")

read_times "$*"
report "$@"
exit 0

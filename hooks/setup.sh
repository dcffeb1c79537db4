#!/bin/sh
# Finds or builds the program. A plugin from a marketplace has only the source.
#
#   setup.sh find              prints "ready", "outdated" or "missing", and on the next line the launcher
#   setup.sh packages          prints the command that would install Java and Maven, if it is needed and needs no password
#   setup.sh install [--yes]   builds and installs the program, and prints a line at each step
root=${0%/hooks/*}
prefix=$HOME/.local
stamp=$prefix/share/bandmate/built-from-plugin

source_checksum() {
    (cd "$root" && find pom.xml src/main sprites-cache -type f -exec cksum {} + | LC_ALL=C sort | cksum)
}

is_built_from_this() {
    [ "$(cat "$stamp" 2>/dev/null)" = "$(source_checksum)" ]
}

# A program that the user installed has no stamp, and is left as it is.
find_program() {
    if [ -f "$root/launcher" ]; then
        printf 'ready\n%s\n' "$(cat "$root/launcher")"
    elif [ -x "$prefix/bin/bandmate" ]; then
        if [ -f "$stamp" ] && ! is_built_from_this; then echo outdated; else echo ready; fi
        printf '%s\n' "$prefix/bin/bandmate"
    elif launcher=$(command -v bandmate); then
        printf 'ready\n%s\n' "$launcher"
    else
        echo missing
    fi
}

# A lock can outlast a restart, after which its process id is another program's.
is_setup() {
    { tr '\0' ' ' <"/proc/$1/cmdline" || ps -o command= -p "$1"; } 2>/dev/null | grep -q 'setup\.sh'
}

# Several sessions may start at once after an update. The lock is a link that names its holder.
take_lock() {
    lock=$prefix/share/.bandmate-setup
    mkdir -p "$prefix/share" || exit
    until ln -s $$ "$lock" 2>/dev/null; do
        [ -w "$prefix/share" ] || { echo "cannot write to $prefix/share." >&2; exit 1; }
        [ -n "$waited" ] || echo "Waiting for another session, which is building it..."
        waited=yes
        if holder=$(readlink "$lock") && [ "$holder" != $$ ] && is_setup "$holder"; then sleep 1; else rm -f "$lock"; fi
    done
    trap 'rm -f "$lock"' EXIT
}

install_program() {
    waited=''
    take_lock
    [ -z "$waited" ] || ! is_built_from_this || exit 0
    nice /bin/sh "$root/install.sh" --no-plugin --prefix "$prefix" "$@" && source_checksum >"$stamp"
}

case $1 in
    find) find_program ;;
    packages) /bin/sh "$root/install.sh" --print-package-command </dev/null ;;
    install) shift; install_program "$@" </dev/null ;;
    *) exit 2 ;;
esac

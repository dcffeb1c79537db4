#!/bin/sh
# Installs bandmate, with its plugin for Claude Code. Nothing installed needs this checkout.
set -eu

PLUGIN=bandmate@bandmate
MARKETPLACE=bandmate

usage() {
    cat <<'END'
usage: ./install.sh [--prefix DIR] [--no-plugin] [--yes] [--run] [--uninstall]

  --prefix DIR   install DIR/bin/bandmate and DIR/share/bandmate (default: ~/.local)
  --no-plugin    leave Claude Code alone
  --yes          install Java and Maven, if they are missing, without asking
  --run          start the pet when done
  --uninstall    remove what this script installed

In the archive it installs the jar beside it, and in a checkout it builds one. BANDMATE_JAR=FILE names another.
END
}

fail() {
    printf 'install.sh: %s\n' "$1" >&2
    exit "${2:-1}"
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Quotes the text as one shell word.
quoted() {
    printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

# Resolves a java command to the real Java behind it, and uses that if it is new enough. The command may be macOS's
# stub, which has none, or a version manager's shim, whose choice depends on the folder.
try_java() {
    properties=$(without_java_options "$1" -XshowSettings:properties -version </dev/null 2>&1) || return
    version=$(printf '%s\n' "$properties" | sed -n 's/^ *java\.specification\.version = \([0-9]*\).*/\1/p')
    java_home=$(printf '%s\n' "$properties" | sed -n 's/^ *java\.home = //p')
    java=$java_home/bin/java
    if [ "${version:-0}" -lt 17 ] || [ ! -x "$java" ]; then
        passed_over="$1 is older than 17"
        return 1
    elif [ -z "$jar" ] && [ ! -x "$java_home/bin/javac" ]; then
        passed_over="$1 is a runtime, with no compiler"
        return 1
    fi
}

# Homebrew's JDK is not on PATH. Its link under opt/ survives an upgrade, but the link's target does not.
try_homebrew() {
    has brew || return
    for formula in openjdk openjdk@25 openjdk@21 openjdk@17; do
        if keg=$(brew --prefix "$formula" 2>/dev/null) && try_java "$keg/bin/java"; then
            java=$keg/bin/java
            return
        fi
    done
    return 1
}

find_java() {
    if [ -d "$checkout/runtime" ]; then
        try_java "$checkout/runtime/bin/java" || fail "the Java in this archive does not run here. Is the archive for this system and processor?"
        return
    fi
    { [ -n "${JAVA_HOME:-}" ] && try_java "$JAVA_HOME/bin/java"; } || try_java java || try_homebrew ||
        { listed=$(/usr/libexec/java_home -v 17+ 2>/dev/null) && try_java "$listed/bin/java"; }
}

# Sets what is missing, in words, and the package manager's one command that would install it.
find_missing() {
    missing='' passed_over='' needs_java='' needs_maven=''
    if ! find_java; then
        needs_java=yes
        if [ -n "$jar" ]; then missing='Java 17 or newer'; else missing='a JDK, 17 or newer'; fi
        missing="$missing${passed_over:+ ($passed_over)}"
    fi
    if [ -z "$jar" ] && ! has mvn; then
        needs_maven=yes missing="${missing:+$missing, and }Maven"
    fi
    # shellcheck source=src/main/sh/packages.sh
    [ -z "$missing" ] || . "$checkout/src/main/sh/packages.sh"
}

user_agrees() {
    printf 'Missing: %s. This would install it:\n\n    %s\n\nRun it now? [y/N] ' "$missing" "$package_command"
    read -r answer || answer=''
    case $answer in [Yy] | [Yy][Ee][Ss]) ;; *) return 1 ;; esac
}

install_missing() {
    [ -n "$package_command" ] || fail "missing: $missing. Install that (on a Mac, with Homebrew), or use the archive that has its own Java."
    if [ "$agreed" = no ]; then
        { [ -t 0 ] && [ -t 1 ] && user_agrees; } || fail "missing: $missing. To install that, run: $package_command"
    fi
    [ -t 0 ] || needs_no_password || fail "missing: $missing. It needs your password, so run this in a terminal: $package_command"
    echo "Running $package_command ..."
    DEBIAN_FRONTEND=noninteractive /bin/sh -c "$package_command" || fail "this failed: $package_command"
    # An older Java may still be first on PATH.
    for installed in /usr/lib/jvm/*/bin/java; do
        find_java || ! try_java "$installed" || JAVA_HOME=$java_home
    done
    find_missing
    [ -z "$missing" ] || fail "still missing: $missing."
}

# Options for the user's own projects could stop our Java, or make it print.
without_java_options() (
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    "$@"
)

# Maven still needs a company's proxy and trust store.
run_maven() (
    network=$(printf '%s\n' "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" |
        grep -oE -e "-D(javax?\.net\.|jdk\.http\.auth\.|https?\.|socksProxy)([^ \"']|\"[^\"]*\"|'[^']*')*" | tr '\n' ' ')
    cd "$checkout" && without_java_options env "JAVA_TOOL_OPTIONS=$network" "JAVA_HOME=$java_home" mvn "$@"
)

build() {
    jar=$checkout/target/bandmate.jar
    echo "Building bandmate, which takes a minute or two the first time..."
    if ! run_maven -B -q -Dmaven.test.skip=true -Dassembly.skipAssembly package >"$scratch/build.log" 2>&1 </dev/null; then
        tail -n 15 "$scratch/build.log" >&2
        fail "the build failed. The first one needs the network, for Maven's downloads."
    fi
}

# A file is replaced by a rename, so a pet that is running keeps the one that it has open.
place() {
    cp "$1" "$2.new"
    chmod "$3" "$2.new"
    mv -f "$2.new" "$2"
}

# Dash will not start if OPTIND is not a number, and 'bandmate run' must run in any environment.
first_line() {
    if ! env OPTIND=x /bin/sh -c : 2>/dev/null && /usr/bin/env -S '-u OPTIND true' 2>/dev/null; then
        # shellcheck disable=SC2016 # It is env that expands it.
        echo '#!/usr/bin/env -S -u OPTIND BANDMATE_OPTIND=${OPTIND} /bin/sh'
    else
        echo '#!/bin/sh'
    fi
}

write_launcher() {
    {
        first_line
        sed -n '2p' "$checkout/src/main/sh/bandmate"
        printf 'bandmate_launcher=%s\nbandmate_share=%s\nbandmate_installed_java=%s\nbandmate_archived_version=%s\n' \
            "$(quoted "$launcher")" "$(quoted "$share")" "$(quoted "$java")" "$(quoted "$1")"
        sed '1,6d' "$checkout/src/main/sh/bandmate"
    } >"$scratch/launcher"
    place "$scratch/launcher" "$launcher" 755
}

# The old runtime is set aside until the new launcher is in place, so that an interrupt can put it back.
place_runtime() {
    rm -rf "$share/runtime.new" "$share/runtime.old"
    [ -d "$checkout/runtime" ] || return 0
    cp -R "$checkout/runtime" "$share/runtime.new"
    [ ! -d "$share/runtime" ] || mv "$share/runtime" "$share/runtime.old"
    mv "$share/runtime.new" "$share/runtime"
    java=$share/runtime/bin/java
}

install_program() {
    echo "Installing, and rehearsing a start so that later ones are quick..."
    mkdir -p "$prefix/bin" "$share" "${completion%/*}" || fail "cannot write to $prefix. Choose another --prefix."
    place_runtime
    place "$jar" "$share/bandmate.jar" 644
    rm -f "$share/bandmate.jsa" "$share"/libjlinenative.*
    # A warm-up run in a scratch home lets Java archive the classes that start-up needs. A failure only costs speed.
    archived=$(cd "$scratch" && env -i "PATH=$PATH" "HOME=$scratch" "LC_ALL=C.UTF-8" \
        "$java" -Xlog:disable -XX:DumpLoadedClassList=loaded -jar "$share/bandmate.jar" warm-up "$share" </dev/null 2>/dev/null) || archived=
    # Linking a lambda to one of picocli's classes, which are for an old Java, would keep that class out.
    grep -sv '^@lambda-proxy.*picocli' "$scratch/loaded" >"$scratch/classes" || true
    # Our own runtime can also link those classes ahead of time.
    if [ -d "$checkout/runtime" ]; then linking=+; else linking=-; fi
    without_java_options "$java" -XX:+IgnoreUnrecognizedVMOptions "-XX:${linking}AOTClassLinking" -XX:+UseSerialGC -Xmx256m -Xshare:dump "-XX:SharedClassListFile=$scratch/classes" \
        "-XX:SharedArchiveFile=$scratch/bandmate.jsa" -cp "$share/bandmate.jar" >/dev/null 2>&1 || true
    [ ! -f "$scratch/bandmate.jsa" ] || place "$scratch/bandmate.jsa" "$share/bandmate.jsa" 644
    place "$checkout/src/main/sh/run.sh" "$share/run.sh" 644
    write_launcher "$archived"
    rm -rf "$share/runtime.old"
    [ -d "$checkout/runtime" ] || rm -rf "$share/runtime"
    place "$checkout/install.sh" "$share/install.sh" 755
    "$launcher" completion >"$completion"
    rm -f "$share/built-from-plugin"
    echo "Installed $launcher"
    echo "To remove it: $(quoted "$share/install.sh") --uninstall"
}

copy_plugin() {
    rm -rf "$plugin"
    mkdir -p "$plugin/.claude-plugin"
    cp -R "$checkout/hooks" "$plugin/"
    cp "$checkout/.claude-plugin/marketplace.json" "$plugin/.claude-plugin/"
    printf '%s' "$launcher" >"$plugin/launcher"
    # Claude Code updates its own copy only when the version differs.
    sum=$(cat "$plugin"/hooks/* "$plugin/launcher" "$checkout/.claude-plugin/plugin.json" | cksum | sed 's/ .*//')
    sed "s/\(\"version\": \"[^\"]*\)/\1-build$sum/" "$checkout/.claude-plugin/plugin.json" >"$plugin/.claude-plugin/plugin.json"
}

claude_plugin() {
    claude plugin "$@" </dev/null >"$scratch/claude.log" 2>&1
}

register_plugin() {
    if ! has claude; then
        echo "Claude Code is not on PATH, so its plugin was not registered. Run this again once it is."
    elif is_registering=yes && claude_plugin marketplace add "$plugin" && claude_plugin install "$PLUGIN" && claude_plugin update "$PLUGIN"; then
        : >"$registered"
        echo "Registered the plugin: the next 'claude' has a pet above its prompt."
    else
        cat "$scratch/claude.log" >&2
        fail "bandmate is installed, but Claude Code would not take the plugin. Try 'claude update', or --no-plugin."
    fi
}

remove_unfinished_files() {
    [ -d "$share/runtime" ] || [ ! -d "$share/runtime.old" ] || mv "$share/runtime.old" "$share/runtime"
    rm -rf "$launcher.new" "$share/runtime.new" "$share/runtime.old" "$share/bandmate.jar.new" "$share/bandmate.jsa.new" "$share/run.sh.new" "$share/install.sh.new"
}

# The folder may also hold the user's own files, if an XDG variable leads there.
remove_files() {
    remove_unfinished_files
    rm -rf "$plugin" "$share/runtime"
    rm -f "$launcher" "$completion" "$registered" "$share/bandmate.jar" "$share/bandmate.jsa" "$share"/libjlinenative.* \
        "$share/run.sh" "$share/install.sh" "$share/built-from-plugin"
    rmdir "$share" "${completion%/*}" "$prefix/share/bash-completion" "$prefix/share" "$prefix/bin" 2>/dev/null || true
}

# A first install that is interrupted is taken back. An upgrade keeps what it has replaced so far, which works.
interrupted() {
    if [ "$is_first_install" = yes ]; then
        [ "$is_registering" = no ] || unregister_plugin
        remove_files
    else
        remove_unfinished_files
    fi
    rm -rf "$scratch"
    trap - "$1" EXIT
    kill -s "$1" $$
}

unregister_plugin() {
    claude_plugin uninstall "$PLUGIN" || true
    claude_plugin marketplace remove "$MARKETPLACE" || true
}

# Sets the launcher of an install under another prefix, which still needs the agents' hooks.
find_other_install() {
    for other in "${HOME:-}/.local/bin/bandmate" "$(command -v bandmate || true)"; do
        # shellcheck disable=SC3013 # Every sh in use has -ef.
        [ ! -x "$other" ] || [ "$other" -ef "$launcher" ] || return 0
    done
    return 1
}

uninstall() {
    [ -f "$share/bandmate.jar" ] || [ -f "$share/install.sh" ] || fail "bandmate is not installed in $prefix."
    if find_other_install; then
        echo "The other agents stay connected, for $other."
        # Claude Code has the plugin of whichever install registered it last.
        [ -z "$(find "${other%/bin/bandmate}/share/bandmate/plugin-registered" -newer "$registered" 2>/dev/null)" ] || with_plugin=no
    elif [ -x "$launcher" ] && ! "$launcher" disconnect --all; then
        echo "Some agents still have our hooks, which are harmless. The manual says where each keeps them."
    fi
    if [ -f "$registered" ] && [ "$with_plugin" = yes ]; then
        if has claude; then
            unregister_plugin
        else
            echo "Claude Code is not on PATH. To finish, run: claude plugin marketplace remove $MARKETPLACE"
        fi
    fi
    remove_files
    echo "Removed bandmate from $prefix. Quit any pet, and restart any agent, that is still open."
    echo "These are yours to keep or delete:"
    echo "  the saved pet   ${XDG_STATE_HOME:-${HOME:-~}/.local/state}/bandmate"
    echo "  settings        ${XDG_CONFIG_HOME:-${HOME:-~}/.config}/bandmate"
    echo "  downloads       ${XDG_CACHE_HOME:-${HOME:-~}/.cache}/bandmate"
}

case $0 in */*) checkout=${0%/*}/ ;; *) checkout=. ;; esac
checkout=$(CDPATH='' cd -- "$checkout" && pwd)
prefix=${HOME:+$HOME/.local} with_plugin=yes action=install agreed=no is_registering=no
# An installed copy belongs to the install that it is part of.
[ -d "$checkout/src/main/sh" ] || case $checkout in */share/bandmate) prefix=${checkout%share/bandmate} ;; esac
while [ $# -gt 0 ]; do
    case $1 in
        --prefix) [ $# -ge 2 ] || fail "--prefix needs a folder." 2; prefix=$2; shift ;;
        --prefix=*) prefix=${1#*=} ;;
        --no-plugin) with_plugin=no ;;
        --run) action=run ;;
        --yes) agreed=yes ;;
        # For the plugin, which shows the command before the user agrees to it.
        --print-package-command) action=print ;;
        --uninstall) action=uninstall ;;
        -h | --help) usage; exit ;;
        *) fail "unknown option '$1'. See ./install.sh --help." 2 ;;
    esac
    shift
done
case $prefix in
    '') fail "give a --prefix to install under." 2 ;;
    *:*) fail "Java cannot run from a folder with a colon in its name. Choose another --prefix." 2 ;;
    \~/*) prefix=$HOME/${prefix#*/} ;;
    /*) ;;
    *) prefix=$PWD/$prefix ;;
esac

prefix=${prefix%/}
launcher=$prefix/bin/bandmate
share=$prefix/share/bandmate
plugin=$share/plugin
registered=$share/plugin-registered
completion=$prefix/share/bash-completion/completions/bandmate
jar=${BANDMATE_JAR:-}
[ -n "$jar" ] || [ ! -f "$checkout/bandmate.jar" ] || jar=$checkout/bandmate.jar
if [ "$action" != uninstall ]; then
    [ -d "$checkout/src/main/sh" ] || fail "this copy can only --uninstall. To install again, use the checkout or the archive."
    find_missing
    if [ "$action" = print ]; then
        [ -z "$missing" ] || ! needs_no_password || echo "$package_command"
        exit
    fi
    [ -z "$missing" ] || install_missing
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [ "$action" = uninstall ]; then
    uninstall
    exit
fi
if [ -e "$launcher" ]; then is_first_install=no; else is_first_install=yes; fi
trap 'interrupted INT' INT
trap 'interrupted TERM' TERM
trap 'interrupted HUP' HUP
[ -n "$jar" ] || build
install_program
copy_plugin
[ "$with_plugin" = no ] || register_plugin
is_first_install=no
"$launcher" connect --after-install || true
echo "Claude Code hides the band during a permission dialog. To be notified then: /bandmate alert on"
case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) echo "To run it by name, add $prefix/bin to your PATH." ;;
esac
echo "Your pet can be a Pokémon. Choose one with 'bandmate pick', or in Claude Code with /bandmate pick."
if [ "$action" = run ]; then
    rm -rf "$scratch"
    exec "$launcher"
fi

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
    unset JDK_JAVA_OPTIONS _JAVA_OPTIONS
    cd "$checkout" && JAVA_TOOL_OPTIONS=$network JAVA_HOME=$java_home mvn "$@"
)

build() {
    jar=$checkout/target/bandmate.jar
    echo "Building bandmate, which takes a minute or two the first time..."
    if ! run_maven -B -q -Dmaven.test.skip=true -Dassembly.skipAssembly package >"$scratch/build.log" 2>&1 </dev/null; then
        tail -n 15 "$scratch/build.log" >&2
        fail "the build failed. The first one needs the network, for Maven's downloads."
    fi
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

print_launcher() {
    first_line
    sed -n '2p' "$checkout/src/main/sh/bandmate"
    printf 'bandmate_launcher=%s\nbandmate_share=%s\nbandmate_installed_java=%s\nbandmate_archived_version=%s\n' \
        "$(quoted "$launcher")" "$(quoted "$share")" "$(quoted "$java")" "$(quoted "$archived")"
    sed '1,6d' "$checkout/src/main/sh/bandmate"
}

has_own_launcher() {
    grep -qs '^# Starts bandmate. install.sh fills in' "$launcher"
}

has_own_runtime() {
    grep -qs "^bandmate_installed_java=.*/share/bandmate/runtime/bin/java'" "$launcher"
}

has_own_completion() {
    grep -qs _picocli_bandmate "$completion"
}

# The folder may also hold the user's own files, if an XDG variable leads there.
is_installed() {
    has_own_launcher || [ -f "$share/bandmate.jar" ] || { [ -f "$share/plugin/launcher" ] && [ -f "$share/install.sh" ]; }
}

require_absent() {
    if [ -e "$1" ] || [ -h "$1" ]; then fail "$1 is in the way, and is not ours. Move it, or choose another --prefix."; fi
}

require_room() {
    [ ! -d "$share/src/main/sh" ] || fail "$share holds a checkout, and is where bandmate installs. Move it, or choose another --prefix."
    has_own_launcher || require_absent "$launcher"
    [ ! -d "$checkout/runtime" ] || has_own_runtime || require_absent "$share/runtime"
    is_installed || for name in plugin run.sh install.sh bandmate.jsa; do require_absent "$share/$name"; done
}

# Notes the folders that it makes, so that only those are removed again.
make_folders() {
    made=''
    for folder in bin share share/bandmate share/bash-completion share/bash-completion/completions; do
        [ -d "$prefix/$folder" ] || { mkdir -p "$prefix/$folder" && made="$folder $made"; } || fail "cannot write to $prefix. Choose another --prefix."
    done
}

remove_folders() {
    for folder in $1; do rmdir "$prefix/$folder" 2>/dev/null || true; done
}

# Makes the whole install beside the old one, which is untouched if this fails or is interrupted.
stage() {
    echo "Installing, and rehearsing a start so that later ones are quick..."
    staged=$(mktemp -d "$share/.new-XXXXXX") || fail "cannot write to $share. Choose another --prefix."
    new_launcher=$(mktemp "$prefix/bin/.bandmate-XXXXXX") || fail "cannot write to $prefix/bin. Choose another --prefix."
    cp "$jar" "$staged/bandmate.jar"
    cp "$checkout/src/main/sh/run.sh" "$checkout/install.sh" "$staged/"
    chmod 644 "$staged/bandmate.jar" "$staged/run.sh"
    chmod 755 "$staged/install.sh" "$new_launcher"
    stage_plugin "$staged/plugin"
    # A warm-up run in a scratch home lets Java archive the classes that start-up needs. A failure only costs speed.
    archived=$(cd "$scratch" && env -i "PATH=$PATH" "HOME=$scratch" "LC_ALL=C.UTF-8" \
        "$java" -Xlog:disable -XX:DumpLoadedClassList=loaded -jar "$staged/bandmate.jar" warm-up "$staged" </dev/null 2>/dev/null) || archived=
    if [ -d "$checkout/runtime" ]; then
        cp -R "$checkout/runtime" "$staged/runtime"
        java=$share/runtime/bin/java
    fi
    print_launcher >"$new_launcher"
}

stage_plugin() {
    mkdir -p "$1/.claude-plugin"
    cp -R "$checkout/hooks" "$1/"
    cp "$checkout/.claude-plugin/marketplace.json" "$1/.claude-plugin/"
    printf '%s' "$launcher" >"$1/launcher"
    # Claude Code updates its own copy only when the version differs.
    sum=$(cat "$1"/hooks/* "$1/launcher" "$checkout/.claude-plugin/plugin.json" | cksum | sed 's/ .*//')
    sed "s/\(\"version\": \"[^\"]*\)/\1-build$sum/" "$checkout/.claude-plugin/plugin.json" >"$1/.claude-plugin/plugin.json"
}

# It only renames, so it cannot run out of space, and a pet that is running keeps the files that it has open.
switch_to_staged() {
    rm -f "$share/bandmate.jsa" "$share/built-from-plugin"
    ! has_own_runtime || [ ! -d "$share/runtime" ] || mv "$share/runtime" "$staged/.old-runtime"
    [ ! -d "$plugin" ] || mv "$plugin" "$staged/.old-plugin"
    mv -f "$staged"/* "$share/"
    mv -f "$new_launcher" "$launcher"
    [ -z "$made" ] || echo "$made" >>"$share/made-folders"
    made=''
}

# The archive records the jar's path, so it can only be made once the jar is in place.
archive_classes() {
    # Linking a lambda to one of picocli's classes, which are for an old Java, would keep that class out.
    grep -sv '^@lambda-proxy.*picocli' "$scratch/loaded" >"$scratch/classes" || true
    # Our own runtime can also link those classes ahead of time.
    if [ -d "$checkout/runtime" ]; then linking=+; else linking=-; fi
    if without_java_options "$java" -XX:+IgnoreUnrecognizedVMOptions "-XX:${linking}AOTClassLinking" -XX:+UseSerialGC -Xmx256m -Xshare:dump "-XX:SharedClassListFile=$scratch/classes" \
        "-XX:SharedArchiveFile=$staged/bandmate.jsa" -cp "$share/bandmate.jar" >/dev/null 2>&1; then
        mv -f "$staged/bandmate.jsa" "$share/"
    fi
}

claude_plugin() {
    claude plugin "$@" </dev/null >"$scratch/claude.log" 2>&1
}

register_plugin() {
    settings=${CLAUDE_CONFIG_DIR:-${HOME:-}/.claude}/settings.json
    if ! has claude; then
        echo "Claude Code is not on PATH, so its plugin was not registered. Run this again once it is."
    elif claude_plugin marketplace add "$plugin" && claude_plugin install "$PLUGIN" && claude_plugin update "$PLUGIN"; then
        : >"$registered"
        echo "Registered the plugin: the next 'claude' has a pet above its prompt."
    elif grep -Eq 'EROFS|EACCES|EPERM|EBUSY' "$scratch/claude.log" || { [ -e "$settings" ] && [ ! -w "$settings" ]; }; then
        cat "$scratch/claude.log" >&2
        fail "bandmate is installed, but Claude Code cannot record the plugin, because $settings is read-only. Start it with: claude --plugin-dir $(quoted "$plugin")"
    else
        cat "$scratch/claude.log" >&2
        fail "bandmate is installed, but Claude Code would not take the plugin. Try 'claude update', or start it with: claude --plugin-dir $(quoted "$plugin")"
    fi
}

remove_unfinished() {
    rm -rf "$scratch" ${staged:+"$staged"} ${new_launcher:+"$new_launcher"}
    remove_folders "$made"
}

remove_files() {
    made=$(cat "$share/made-folders" 2>/dev/null) || made=''
    ! has_own_runtime || rm -rf "$share/runtime"
    ! has_own_completion || rm -f "$completion"
    ! has_own_launcher || rm -f "$launcher"
    [ -d "$share/src/main/sh" ] || rm -f "$share/install.sh"
    rm -rf "$plugin"
    rm -f "$registered" "$share/bandmate.jar" "$share/bandmate.jsa" "$share"/libjlinenative.* "$share/run.sh" "$share/built-from-plugin" "$share/made-folders"
    remove_folders "share/bandmate $made"
}

interrupted() {
    remove_unfinished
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
    is_installed || fail "bandmate is not installed in $prefix."
    if find_other_install; then
        echo "The other agents stay connected, for $other."
        # Claude Code has the plugin of whichever install registered it last.
        [ -z "$(find "${other%/bin/bandmate}/share/bandmate/plugin-registered" -newer "$registered" 2>/dev/null)" ] || with_plugin=no
    elif has_own_launcher && ! "$launcher" disconnect --all; then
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
    echo "Removed bandmate from $prefix. Quit any band, and restart any agent, that is still open."
    echo "These are yours to keep or delete:"
    echo "  the saved pet   ${XDG_STATE_HOME:-${HOME:-~}/.local/state}/bandmate"
    echo "  settings        ${XDG_CONFIG_HOME:-${HOME:-~}/.config}/bandmate"
    echo "  downloads       ${XDG_CACHE_HOME:-${HOME:-~}/.cache}/bandmate"
}

case $0 in */*) checkout=${0%/*}/ ;; *) checkout=. ;; esac
checkout=$(CDPATH='' cd -- "$checkout" && pwd)
prefix=${HOME:+$HOME/.local} with_plugin=yes action=install agreed=no
staged='' new_launcher='' made=''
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
trap remove_unfinished EXIT

if [ "$action" = uninstall ]; then
    uninstall
    exit
fi
require_room
if is_installed; then is_upgrade=yes; else is_upgrade=no; fi
trap 'interrupted INT' INT
trap 'interrupted TERM' TERM
trap 'interrupted HUP' HUP
[ -n "$jar" ] || build
make_folders
stage

# The agents' hooks must match the program, so the last few seconds cannot be interrupted.
trap '' INT TERM HUP
switch_to_staged
archive_classes
if [ ! -s "$completion" ] || has_own_completion; then "$launcher" completion >"$completion" || true; fi
echo "Installed $launcher"
echo "To remove it: $(quoted "$share/install.sh") --uninstall"
"$launcher" connect --after-install || true
[ "$is_upgrade" = no ] || echo "Restart your open agents and bands. Until then, the new bandmate may not hear from them."
[ "$with_plugin" = no ] || register_plugin
trap - INT TERM HUP
echo "Claude Code hides the band during a permission dialog. To be notified then: /bandmate alert on"
case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) echo "To run it by name, add $prefix/bin to your PATH." ;;
esac
echo "Your pet can be a Pokémon. Choose one with 'bandmate pick', or in Claude Code with /bandmate pick."
if [ "$action" = run ]; then
    remove_unfinished
    exec "$launcher"
fi

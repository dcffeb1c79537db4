#!/bin/sh
# Installs bandmate, with its plugin for Claude Code. Nothing installed needs this checkout.
set -eu

PLUGIN=bandmate@bandmate
MARKETPLACE=bandmate

usage() {
    cat <<'END'
usage: ./install.sh [--prefix DIR] [--no-plugin] [--run] [--uninstall]

  --prefix DIR   install DIR/bin/bandmate and DIR/share/bandmate (default: ~/.local)
  --no-plugin    leave Claude Code alone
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
    properties=$("$1" -XshowSettings:properties -version </dev/null 2>&1) || return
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
    { [ -n "${JAVA_HOME:-}" ] && try_java "$JAVA_HOME/bin/java"; } || try_java java || try_homebrew ||
        { listed=$(/usr/libexec/java_home -v 17+ 2>/dev/null) && try_java "$listed/bin/java"; }
}

check_tools() {
    missing='' passed_over=''
    if ! find_java; then
        if [ -n "$jar" ]; then missing='Java 17 or newer (apt install default-jre'; else missing='a JDK, 17 or newer (apt install default-jdk'; fi
        missing="$missing, or brew install openjdk${passed_over:+; $passed_over})"
    fi
    [ -n "$jar" ] || has mvn || missing="${missing:+$missing, and }Maven (apt install maven, or brew install maven)"
    [ -z "$missing" ] || fail "missing: $missing."
}

build() {
    jar=$checkout/target/bandmate.jar
    echo "Building bandmate, which takes a minute or two the first time..."
    if ! (cd "$checkout" && JAVA_HOME=$java_home mvn -B -q -Dmaven.test.skip=true -Dassembly.skipAssembly package) >"$scratch/build.log" 2>&1; then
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

write_launcher() {
    {
        sed -n '1,2p' "$checkout/src/main/sh/bandmate"
        printf 'bandmate_launcher=%s\nbandmate_share=%s\nbandmate_installed_java=%s\nbandmate_archived_version=%s\n' \
            "$(quoted "$launcher")" "$(quoted "$share")" "$(quoted "$java")" "$(quoted "$1")"
        sed '1,6d' "$checkout/src/main/sh/bandmate"
    } >"$scratch/launcher"
    place "$scratch/launcher" "$launcher" 755
}

install_program() {
    echo "Installing, and rehearsing a start so that later ones are quick..."
    mkdir -p "$prefix/bin" "$share" "${completion%/*}" || fail "cannot write to $prefix. Choose another --prefix."
    place "$jar" "$share/bandmate.jar" 644
    rm -f "$share/bandmate.jsa" "$share"/libjlinenative.* "$share/built-from-plugin"
    # A warm-up run in a scratch home lets Java archive the classes that start-up needs. A failure only costs speed.
    archived=$(cd "$scratch" && env -i "PATH=$PATH" "HOME=$scratch" "LC_ALL=C.UTF-8" \
        "$java" -Xlog:disable -XX:DumpLoadedClassList=loaded -jar "$share/bandmate.jar" warm-up "$share" </dev/null 2>/dev/null) || archived=
    # Linking a lambda to one of picocli's classes, which are for an old Java, would keep that class out.
    grep -sv '^@lambda-proxy.*picocli' "$scratch/loaded" >"$scratch/classes" || true
    "$java" -XX:+UseSerialGC -Xmx256m -Xshare:dump "-XX:SharedClassListFile=$scratch/classes" \
        "-XX:SharedArchiveFile=$scratch/bandmate.jsa" -cp "$share/bandmate.jar" >/dev/null 2>&1 || true
    [ ! -f "$scratch/bandmate.jsa" ] || place "$scratch/bandmate.jsa" "$share/bandmate.jsa" 644
    place "$checkout/src/main/sh/run.sh" "$share/run.sh" 644
    write_launcher "$archived"
    place "$checkout/install.sh" "$share/install.sh" 755
    "$launcher" completion >"$completion"
    echo "Installed $launcher"
    echo "To remove it: $(quoted "$share/install.sh") --uninstall --prefix $(quoted "$prefix")"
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
    elif claude_plugin marketplace add "$plugin" && claude_plugin install "$PLUGIN" && claude_plugin update "$PLUGIN"; then
        : >"$registered"
        echo "Registered the plugin: the next 'claude' has a pet above its prompt."
    else
        cat "$scratch/claude.log" >&2
        fail "bandmate is installed, but Claude Code would not take the plugin. Try 'claude update', or --no-plugin."
    fi
}

uninstall() {
    if [ -x "$launcher" ] && ! "$launcher" disconnect --all; then
        echo "Some agents still have our hooks, which are harmless. The manual says where each keeps them."
    fi
    if [ -f "$registered" ] && [ "$with_plugin" = yes ]; then
        if has claude; then
            claude_plugin uninstall "$PLUGIN" || true
            claude_plugin marketplace remove "$MARKETPLACE" || true
        else
            echo "Claude Code is not on PATH. To finish, run: claude plugin marketplace remove $MARKETPLACE"
        fi
    fi
    rm -rf "$share"
    rm -f "$launcher" "$completion"
    rmdir "${completion%/*}" "$prefix/share/bash-completion" "$prefix/share" "$prefix/bin" 2>/dev/null || true
    echo "Removed bandmate from $prefix. These are yours to keep or delete:"
    echo "  the saved pet   ${XDG_STATE_HOME:-${HOME:-~}/.local/state}/bandmate"
    echo "  settings        ${XDG_CONFIG_HOME:-${HOME:-~}/.config}/bandmate"
    echo "  downloads       ${XDG_CACHE_HOME:-${HOME:-~}/.cache}/bandmate"
}

prefix=${HOME:+$HOME/.local} with_plugin=yes action=install
while [ $# -gt 0 ]; do
    case $1 in
        --prefix) [ $# -ge 2 ] || fail "--prefix needs a folder." 2; prefix=$2; shift ;;
        --prefix=*) prefix=${1#*=} ;;
        --no-plugin) with_plugin=no ;;
        --run) action=run ;;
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
case $0 in */*) checkout=${0%/*}/ ;; *) checkout=. ;; esac
checkout=$(CDPATH='' cd -- "$checkout" && pwd)
jar=${BANDMATE_JAR:-}
[ -n "$jar" ] || [ ! -f "$checkout/bandmate.jar" ] || jar=$checkout/bandmate.jar
if [ "$action" != uninstall ]; then
    [ -d "$checkout/src/main/sh" ] || fail "this copy can only --uninstall. To install again, use the checkout or the archive."
    check_tools
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [ "$action" = uninstall ]; then
    uninstall
    exit
fi
[ -n "$jar" ] || build
install_program
copy_plugin
[ "$with_plugin" = no ] || register_plugin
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

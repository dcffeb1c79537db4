# shellcheck shell=sh disable=SC2154,SC2034
# Sets package_command to what would install the missing Java and Maven on this system, or to nothing.
# install.sh reads this in, with needs_java, needs_maven and jar set.

# The default Java of an older Debian or Ubuntu is too old.
debian_java() {
    for version in 21 17 25; do
        ! apt-cache show "openjdk-$version-$1-headless" 2>/dev/null | grep -q . || { echo "openjdk-$version-$1-headless"; return; }
    done
    echo "default-$1-headless"
}

# Takes the packages of the JDK and of the runtime alone, which is enough for an archive.
packages() {
    if [ -n "$jar" ]; then shift; fi
    echo "${needs_java:+ $1}${needs_maven:+ maven}"
}

needs_no_password() {
    case $package_command in sudo*) sudo -n true 2>/dev/null ;; esac
}

if [ "$(id -u 2>/dev/null)" = 0 ]; then sudo=''; else sudo='sudo '; fi
if has apt-get; then
    package_command="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$(packages "$(debian_java jdk)" "$(debian_java jre)")"
elif has dnf; then
    package_command="${sudo}dnf install -y$(packages java-devel java-headless)"
elif has pacman; then
    package_command="${sudo}pacman -S --needed --noconfirm$(packages jdk-openjdk jre-openjdk-headless)"
elif has apk; then
    package_command="${sudo}apk add$(packages openjdk21-jdk openjdk21-jre)"
elif has brew; then
    package_command="brew install$(packages openjdk openjdk)"
else
    package_command=''
fi

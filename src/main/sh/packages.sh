# shellcheck shell=sh disable=SC2154,SC2034
# Sets package_command to what would install the missing Java and Maven on this system, or to nothing.
# install.sh reads this in, with needs_java, needs_maven and jar set.

# The default Java of these releases is too old.
if grep -Eqs 'bullseye|focal|jammy' /etc/os-release; then debian_java=openjdk-17; else debian_java=default; fi
if grep -Eqs 'platform:el[89]' /etc/os-release; then red_hat_java=java-17-openjdk; else red_hat_java=java; fi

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
    package_command="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$(packages "$debian_java-jdk-headless" "$debian_java-jre-headless")"
elif has dnf; then
    package_command="${sudo}dnf install -y$(packages "$red_hat_java-devel" "$red_hat_java-headless")"
elif has pacman; then
    package_command="${sudo}pacman -S --needed --noconfirm$(packages jdk-openjdk jre-openjdk-headless)"
elif has apk; then
    package_command="${sudo}apk add$(packages openjdk21-jdk openjdk21-jre)"
elif has brew; then
    package_command="brew install$(packages openjdk openjdk)"
else
    package_command=''
fi

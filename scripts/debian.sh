#!/bin/sh
# Installs a package of Debian's, and fails on any other system. Usage: debian.sh PACKAGE [sudo [ITS OPTIONS]]
set -eu
package=$1
shift
grep -qs '^ID=debian$' /etc/os-release
"$@" apt-get update -qq
"$@" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$package" >/dev/null

#!/bin/sh
# Prints the path of the Chromium that the browser tests use: $KUGIRI_CHROMIUM, or else one that it finds or installs.
set -eu
cd "$(dirname "$0")/.."

find_chromium() {
  for name in "${KUGIRI_CHROMIUM:-}" chromium google-chrome; do
    path=$(command -v "$name") || continue
    # A snap cannot read the temporary files of a test.
    case $path in "" | /snap/*) continue ;; esac
    echo "$path"
    return
  done
  path=$(node -p 'require("playwright-core").chromium.executablePath()')
  [ -x "$path" ] && echo "$path"
}

from_debian() {
  sh scripts/debian.sh chromium "$@"
}

from_playwright() {
  npx playwright-core install --no-shell "$@" chromium
}

# Root takes the system's package, and the libraries that come with it. Anyone else is asked for a password only if
# Playwright's download, which needs none, fails.
install_chromium() {
  if [ "$(id -u)" = 0 ]; then
    from_debian || from_playwright --with-deps
  else
    from_debian sudo -n 2>/dev/null || from_playwright || from_debian sudo
  fi
}

if [ -n "${KUGIRI_CHROMIUM:-}" ] && ! command -v "$KUGIRI_CHROMIUM" >/dev/null; then
  echo "KUGIRI_CHROMIUM names $KUGIRI_CHROMIUM, which is not a program." >&2
  exit 1
fi
find_chromium && exit
echo "Installing Chromium for the browser tests." >&2
install_chromium >&2 && find_chromium && exit
echo "Could not install Chromium. Install it or Chrome yourself, and put its path in KUGIRI_CHROMIUM." >&2
exit 1

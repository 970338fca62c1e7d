#!/bin/sh
# Prints the path of the Firefox that the viewer's tests use: $KUGIRI_FIREFOX, or else one that it finds or installs.
# With none it prints nothing, and those tests are skipped.
set -eu
cd "$(dirname "$0")/.."

find_firefox() {
  for name in "${KUGIRI_FIREFOX:-}" firefox-esr firefox; do
    path=$(command -v "$name") || continue
    # A snap cannot read the temporary files of a test. Ubuntu's firefox is a script that starts one.
    case $path in "" | /snap/*) continue ;; esac
    grep -qs /snap/bin/firefox "$path" && continue
    echo "$path"
    return
  done
  return 1
}

install_firefox() {
  if [ "$(id -u)" = 0 ]; then sh scripts/debian.sh firefox-esr; else sh scripts/debian.sh firefox-esr sudo -n; fi
}

if [ -n "${KUGIRI_FIREFOX:-}" ] && ! command -v "$KUGIRI_FIREFOX" >/dev/null; then
  echo "KUGIRI_FIREFOX names $KUGIRI_FIREFOX, which is not a program." >&2
  exit 1
fi
find_firefox && exit
echo "Installing Firefox for the viewer's tests." >&2
install_firefox >&2 && find_firefox && exit
echo "Could not install Firefox, so the viewer's tests run in Chromium alone. KUGIRI_FIREFOX can name one." >&2

#!/usr/bin/env bash
# Install the .deb in a bare Debian root, and run its self-test there. That shows whether it
# declares all that it depends on. Run as root, with debootstrap and xvfb installed.
# Usage: build/linux/check-deb.sh dist/wordhive_*.deb [MIRROR]
set -euo pipefail

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
debootstrap --variant=minbase bookworm "$root" ${2:+"$2"} >/dev/null
cp "$1" "$root/tmp/wordhive.deb"
chroot "$root" sh -c 'apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends /tmp/wordhive.deb' \
    >/dev/null

# The X server stays outside, so that its libraries cannot stand in for an undeclared one.
xvfb-run -a -s '-ac -screen 0 1280x800x24' \
    chroot "$root" env LANG=C.UTF-8 wordhive --self-test /tmp/report.txt

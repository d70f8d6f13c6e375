#!/bin/sh
# Install Boardgames for this user, or upgrade it. Needs no root.
set -eu

here=$(dirname -- "$0")
# shellcheck source-path=SCRIPTDIR
. "$here/desktop/common.sh"

# A menu entry escapes twice: once for its quoted word, and once for the whole line.
menu_command() {
    case $1 in
        # Desktops take these only in an argument, not in the program's own path.
        *[%=]*) printf '%s ' '/bin/sh -c "exec \\"\\$@\\"" sh' ;;
    esac
    printf '"%s"' "$(say "$1" | LC_ALL=C sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')"
}

place() {
    mkdir -p -- "$(dirname -- "$2")"
    cp -- "$1" "$2"
}

[ $# -eq 0 ] || fail "This takes no arguments. It installs Boardgames in $app."
case $app in
    *[[:cntrl:]]*) fail "A menu entry cannot hold the control character in $app." ;;
esac
require_closed

# Copy all before replacing anything, so that a full disk leaves the old version whole.
fresh=$app/.fresh
trap 'rm -rf -- "$fresh"' EXIT
rm -rf -- "$fresh"
mkdir -p -- "$fresh" || fail "Cannot write to $app."
for part in $parts; do
    cp -RP -- "$here/$part" "$fresh/" || fail "Cannot copy Boardgames to $app."
done
for part in $parts; do
    rm -rf -- "${app:?}/$part"
    mv -- "$fresh/$part" "$app/"
done

for icon in $icons; do
    place "$app/desktop/$icon" "$(icon_path "$icon")"
done
place "$app/desktop/boardgames.xml" "$file_type"
place "$app/desktop/boardgames.desktop" "$menu_entry"
say "Exec=$(menu_command "$app/boardgames") --desktop %f" >>"$menu_entry"
refresh_desktop

if [ ! -e "$link" ] && [ ! -L "$link" ]; then
    mkdir -p -- "$(dirname -- "$link")"
    ln -s -- "$app/boardgames" "$link"
elif ! link_is_ours; then
    say "$link is another program's, and stays as it is."
fi

say "Boardgames is in your menu. To remove it, run $app/uninstall.sh"

#!/bin/sh
# Remove what install.sh has installed, and the cache. Saved games, packs and settings stay.
set -eu

# shellcheck source-path=SCRIPTDIR
. "$(dirname -- "$0")/desktop/common.sh"

[ $# -eq 0 ] || fail "This takes no arguments. It removes Boardgames from $app."
[ -d "$app" ] || [ -f "$menu_entry" ] || fail "Boardgames is not installed in $app."
require_closed

if link_is_ours; then
    rm -- "$link"
fi
for icon in $icons; do
    rm -f -- "$(icon_path "$icon")"
done
rm -f -- "$menu_entry" "$file_type"
refresh_desktop

for part in $parts .fresh; do
    rm -rf -- "${app:?}/$part"
done
if [ -d "$app" ] && ! rmdir -- "$app" 2>/dev/null; then
    say "Your own files in $app are still there."
fi

# By name: the cache's folder may have been set to the same as the saves'.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/boardgames
rm -f -- "$cache"/*.pixels "$cache/shelf.json"
rmdir -- "$cache" 2>/dev/null || true

say "Boardgames is removed. Your saved games stay in $data/boardgames."

# shellcheck shell=sh disable=SC2034
# What install.sh and uninstall.sh must agree on.

case ${XDG_DATA_HOME:-} in
    /*) data=$XDG_DATA_HOME ;;
    *) data=$HOME/.local/share ;;
esac
app=$data/boardgames-app # not $data/boardgames, which holds the saved games
link=$HOME/.local/bin/boardgames
menu_entry=$data/applications/boardgames.desktop
file_type=$data/mime/packages/boardgames.xml
theme=$data/icons/hicolor
icons="48x48.png 256x256.png scalable.svg"

# Only these are ever deleted, in case the player has put something beside them.
parts="boardgames _internal desktop licences qt.conf README.txt install.sh uninstall.sh"

say() {
    printf '%s\n' "$*"
}

fail() {
    say "$*" >&2
    exit 1
}

icon_path() {
    say "$theme/${1%.*}/apps/boardgames.${1#*.}"
}

link_is_ours() {
    [ "$(readlink "$link")" = "$app/boardgames" ]
}

# A running game reads its code and art as it goes.
require_closed() {
    for process in /proc/[0-9]*; do
        # shellcheck disable=SC3013 # every Linux shell has -ef
        if [ "$process/exe" -ef "$app/boardgames" ]; then
            fail "Boardgames is running. Close it, then try again."
        fi
    done
}

# A desktop that lacks one of these programs does not read its cache either.
refresh_desktop() {
    {
        update-mime-database "$data/mime" || true
        update-desktop-database "$data/applications" || true
        touch -c "$theme" || true # outdates any icon cache
    } >/dev/null 2>&1
}

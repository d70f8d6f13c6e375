<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boardgame">
    <comment>Saved board game</comment>
    <comment xml:lang="de">Brettspiel-Spielstand</comment>
    <sub-class-of type="application/json"/>
    <icon name="boardgames"/>
    <glob pattern="*.boardgame"/>
  </mime-type>
</mime-info>

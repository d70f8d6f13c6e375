"""What Finder knows of the app and its saves."""

from system_packages import OLDEST_MACOS

from bundle.project import COPYRIGHT, NAME, VERSION, languages

IDENTIFIER = f"app.{NAME}.desktop"
_SAVE = f"app.{NAME}.saved-game"

INFO_PLIST = {
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", *languages()],  # or the system's dialogs stay English
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Saved board game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE],
        }
    ],
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSPrincipalClass": "NSApplication",
    "UTExportedTypeDeclarations": [
        {
            "UTTypeConformsTo": ["public.json"],
            "UTTypeDescription": "Saved board game",
            "UTTypeIdentifier": _SAVE,
            "UTTypeTagSpecification": {
                "public.filename-extension": ["boardgame"],
                "public.mime-type": ["application/x-boardgame"],
            },
        }
    ],
}

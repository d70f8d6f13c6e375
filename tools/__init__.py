"""Programs for developers: they measure the app, and are not shipped with it."""

"""Programs for developers: they measure the app and make its data, and are not shipped."""

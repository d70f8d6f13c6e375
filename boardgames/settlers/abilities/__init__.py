"""What each part of an ability does."""

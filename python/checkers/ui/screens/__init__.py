"""One module for each screen. All but the home screen are imported when first shown."""

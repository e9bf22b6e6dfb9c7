"""Finding mistakes and naming them. Each game has a folder, and the rest serves both."""

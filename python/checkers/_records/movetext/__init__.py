"""Games as running text: PDN, games as people paste them, and strings of Caro's cells."""

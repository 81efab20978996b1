//! A boarding that people play out on a deck plan (E-DECK-1 to E-DECK-3).

### Traveller is told in English.

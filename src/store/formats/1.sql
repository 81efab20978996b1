-- `HdPt`, in the header of every campaign file.
PRAGMA application_id = 0x48645074;

-- Blobs are JSON in zlib, whose checksum finds damage that SQLite's own checks cannot.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE ships (name TEXT PRIMARY KEY, keys BLOB NOT NULL) STRICT;
CREATE TABLE upkeep (id INTEGER PRIMARY KEY, hour INTEGER NOT NULL, lines BLOB NOT NULL) STRICT;
CREATE TABLE passes (token TEXT PRIMARY KEY, role TEXT NOT NULL, seats TEXT NOT NULL) STRICT;
CREATE TABLE battles (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, head INTEGER NOT NULL, rerolls TEXT NOT NULL,
    is_over INTEGER NOT NULL, closed INTEGER NOT NULL, ships TEXT NOT NULL
) STRICT;
CREATE TABLE entries (
    battle INTEGER NOT NULL REFERENCES battles, number INTEGER NOT NULL,
    entry BLOB NOT NULL, setup BLOB, moment BLOB NOT NULL, PRIMARY KEY (battle, number)
) STRICT;

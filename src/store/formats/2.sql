CREATE TABLE encounters (id INTEGER PRIMARY KEY, title TEXT NOT NULL, draft BLOB NOT NULL) STRICT;

-- What is done between battles. A change of format 1 has no summary, and cannot be undone.
ALTER TABLE upkeep RENAME TO changes;
ALTER TABLE changes ADD COLUMN summary BLOB;
ALTER TABLE changes ADD COLUMN hours_taken INTEGER NOT NULL DEFAULT 0;
ALTER TABLE changes ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

ALTER TABLE ships RENAME TO ships_1;
CREATE TABLE ships (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, head INTEGER) STRICT;
-- A revision is made from its parent by a battle or by a change. One without keys is a removal.
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY, ship INTEGER NOT NULL REFERENCES ships, parent INTEGER REFERENCES revisions,
    battle INTEGER REFERENCES battles, change INTEGER REFERENCES changes, keys BLOB
) STRICT;
INSERT INTO ships SELECT rowid, name, rowid FROM ships_1;
INSERT INTO revisions (id, ship, battle, keys)
SELECT ships_1.rowid, ships_1.rowid, (
    SELECT battles.id FROM battles, json_each(battles.ships)
    WHERE battles.id = (SELECT max(id) FROM battles) AND NOT closed AND json_each.value = ships_1.name
), keys FROM ships_1;
DROP TABLE ships_1;

ALTER TABLE battles DROP COLUMN closed;
ALTER TABLE battles DROP COLUMN ships;
ALTER TABLE battles ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE battles ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
-- How the table runs, which lies outside the journal so that undo passes it by.
ALTER TABLE battles ADD COLUMN settings BLOB;
-- The campaign's ships that are in the battle and no longer follow it.
ALTER TABLE battles ADD COLUMN detached TEXT NOT NULL DEFAULT '[]';

-- Every transaction draws a new one, by which a writer sees that a copy has been put in its file's place.
INSERT OR REPLACE INTO settings VALUES ('stamp', hex(randomblob(8)));

-- What a change cost, or if negative brought in; and what it took from which battle, as JSON.
ALTER TABLE changes ADD COLUMN credits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE changes ADD COLUMN spoil TEXT;
-- How the ships stood at the end of each round. Rows beyond a battle's present round are left from before an undo.
CREATE TABLE rounds (
    battle INTEGER NOT NULL REFERENCES battles, round INTEGER NOT NULL, standings BLOB NOT NULL,
    PRIMARY KEY (battle, round)
) STRICT;

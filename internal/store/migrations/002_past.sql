-- +goose Up

-- What imports and other phones have changed in a game, packed, so that an import can be undone.
ALTER TABLE games ADD COLUMN past BYTEA;
-- Its place in the bowler's day, if a game was missed before it. Otherwise 0.
ALTER TABLE games ADD COLUMN number INTEGER NOT NULL DEFAULT 0;

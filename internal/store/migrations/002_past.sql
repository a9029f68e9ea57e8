-- +goose Up

-- What imports and other phones have changed in a game, packed, so that an import can be undone.
ALTER TABLE games ADD COLUMN past BYTEA;

-- +goose Up

DROP TABLE packed_nights;
ALTER TABLE clubs DROP COLUMN state;
ALTER TABLE clubs DROP COLUMN signal;

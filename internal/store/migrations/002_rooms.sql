-- +goose Up

CREATE TABLE rooms (
    code     TEXT PRIMARY KEY,
    -- The maker's seat, so that a form which is sent twice makes one room.
    maker    BYTEA NOT NULL UNIQUE,
    revision BIGINT NOT NULL,
    moved    BIGINT NOT NULL,
    state    BYTEA NOT NULL
);

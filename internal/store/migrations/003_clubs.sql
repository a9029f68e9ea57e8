-- +goose Up

CREATE TABLE clubs (
    id      BIGINT PRIMARY KEY,
    -- The hash of the members' link.
    link    BYTEA NOT NULL UNIQUE,
    -- The code of an empty room, whose revision tells the club's open pages of a change.
    signal  TEXT NOT NULL,
    changed BIGINT NOT NULL,
    state   BYTEA NOT NULL
);

CREATE TABLE nights (
    club    BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    date    INTEGER NOT NULL,
    id      BYTEA NOT NULL,
    bowlers INTEGER NOT NULL,
    games   INTEGER NOT NULL,
    state   BYTEA NOT NULL,
    PRIMARY KEY (club, date),
    UNIQUE (club, id)
);

-- Set for a club's signal, and for the sheets of its lanes.
ALTER TABLE rooms ADD COLUMN club BIGINT REFERENCES clubs ON DELETE CASCADE;
CREATE INDEX rooms_by_club ON rooms (club) WHERE club IS NOT NULL;

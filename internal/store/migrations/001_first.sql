-- +goose Up

CREATE TABLE books (
    id      BIGINT PRIMARY KEY,
    games   INTEGER NOT NULL,
    -- A packed scorebook without games.
    history BYTEA NOT NULL,
    -- Times are Unix seconds, and dates are days since 1970.
    changed BIGINT NOT NULL
);

CREATE TABLE games (
    book        BIGINT NOT NULL REFERENCES books ON DELETE CASCADE,
    id          INTEGER NOT NULL,
    date        INTEGER NOT NULL,
    bowler      TEXT NOT NULL,
    bowler_key  TEXT NOT NULL,
    scoring     INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    -- Empty for a game that is known by its total alone.
    balls       BYTEA NOT NULL,
    league      TEXT NOT NULL,
    centre      TEXT NOT NULL,
    lane        TEXT NOT NULL,
    ball        TEXT NOT NULL,
    note        TEXT NOT NULL,
    -- The card that filed the game, if card_bowler is not empty.
    card        INTEGER NOT NULL,
    card_bowler TEXT NOT NULL,
    edited      BOOLEAN NOT NULL,
    PRIMARY KEY (book, id)
);
CREATE INDEX games_by_date ON games (book, date, id);
CREATE INDEX games_by_bowler ON games (book, bowler_key, scoring);
CREATE INDEX games_by_card ON games (book, card);

-- The changes made lately, so that one which is sent again is not made again.
CREATE TABLE changes (
    book BIGINT NOT NULL REFERENCES books ON DELETE CASCADE,
    hash BYTEA NOT NULL,
    made BIGINT NOT NULL,
    PRIMARY KEY (book, hash)
);
CREATE INDEX changes_by_time ON changes (book, made);

CREATE TABLE lockers (
    book       BIGINT PRIMARY KEY REFERENCES books ON DELETE CASCADE,
    -- Hashes. The next link replaces the link once its owner is seen to have it.
    link       BYTEA NOT NULL UNIQUE,
    next_link  BYTEA UNIQUE,
    statistics BYTEA NOT NULL
);

CREATE TABLE locker_codes (
    book    BIGINT PRIMARY KEY REFERENCES lockers ON DELETE CASCADE,
    hash    BYTEA NOT NULL UNIQUE,
    -- The code and the link, sealed with the server's key.
    seal    TEXT NOT NULL,
    expires BIGINT NOT NULL
);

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

CREATE TABLE rooms (
    code     TEXT PRIMARY KEY,
    -- The maker's seat, so that a form which is sent twice makes one room.
    maker    BYTEA NOT NULL UNIQUE,
    revision BIGINT NOT NULL,
    moved    BIGINT NOT NULL,
    state    BYTEA NOT NULL,
    -- Set for a club's signal, and for the sheets of its lanes.
    club     BIGINT REFERENCES clubs ON DELETE CASCADE
);
CREATE INDEX rooms_by_club ON rooms (club) WHERE club IS NOT NULL;

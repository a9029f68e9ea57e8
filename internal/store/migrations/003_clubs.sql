-- +goose Up
-- Migration 4, in migrate_clubs.go, unpacks the clubs into these tables.

ALTER TABLE nights RENAME TO packed_nights;

ALTER TABLE clubs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
ALTER TABLE clubs ADD COLUMN settle_games INTEGER NOT NULL DEFAULT 9;
ALTER TABLE clubs ADD COLUMN last_member INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN last_import INTEGER NOT NULL DEFAULT 0;

-- A club has two organisers' links while one replaces the other.
CREATE TABLE organisers (
    hash         BYTEA NOT NULL,
    club         BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    is_next      BOOLEAN NOT NULL,
    -- The members' link, encrypted with the organiser's, once either has been replaced.
    members_link BYTEA,
    PRIMARY KEY (club, is_next)
);
CREATE INDEX organisers_by_hash ON organisers (hash);

CREATE TABLE members (
    club     BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id       INTEGER NOT NULL,
    name     TEXT NOT NULL,
    -- Earlier names, one to a line.
    former   TEXT NOT NULL,
    flat     INTEGER NOT NULL,
    -- One that the organiser typed in, and on which date.
    average  INTEGER,
    typed    INTEGER NOT NULL,
    retired  BOOLEAN NOT NULL,
    -- The number of the import that added the member, or 0.
    imported INTEGER NOT NULL,
    PRIMARY KEY (club, id)
);

CREATE TABLE seasons (
    club      BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id        INTEGER NOT NULL,
    name      TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (club, id)
);

-- The imports that can be undone. Each added the games with an import_id above after_game, through through_game.
CREATE TABLE club_imports (
    club         BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    date         INTEGER NOT NULL,
    file         TEXT NOT NULL,
    after_game   INTEGER NOT NULL,
    through_game INTEGER NOT NULL,
    changed      INTEGER NOT NULL,
    PRIMARY KEY (club, number)
);

CREATE TABLE nights (
    club         BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id           BIGINT NOT NULL,
    date         INTEGER NOT NULL,
    -- When the lanes' links stop working, or 0 for a night that was only imported.
    ends         BIGINT NOT NULL,
    games        INTEGER NOT NULL,
    -- 0 is none, 1 flat, and 2 a percentage of a basis.
    handicap     INTEGER NOT NULL,
    basis        INTEGER NOT NULL,
    percent      INTEGER NOT NULL,
    over_average BOOLEAN NOT NULL,
    -- A team's score for each game that it is short, or 0 to rank teams by pins a game.
    blind        INTEGER NOT NULL,
    teams        INTEGER NOT NULL,
    lanes        INTEGER NOT NULL,
    first_lane   INTEGER NOT NULL,
    balanced     BOOLEAN NOT NULL,
    last_entrant INTEGER NOT NULL,
    -- Counts for the list of nights.
    bowlers      INTEGER NOT NULL,
    bowled       INTEGER NOT NULL,
    CONSTRAINT night_id PRIMARY KEY (club, id),
    CONSTRAINT night_date UNIQUE (club, date)
);

-- Dates that were corrected. Their addresses still lead to the night.
CREATE TABLE former_dates (
    club  BIGINT NOT NULL,
    date  INTEGER NOT NULL,
    night BIGINT NOT NULL,
    PRIMARY KEY (club, date),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
);

CREATE TABLE entrants (
    club         BIGINT NOT NULL,
    night        BIGINT NOT NULL,
    id           INTEGER NOT NULL,
    -- A guest has no member, and only a guest has a name here.
    member       INTEGER,
    guest        TEXT NOT NULL,
    guest_key    TEXT NOT NULL,
    flat         INTEGER NOT NULL,
    average      INTEGER,
    average_from TEXT NOT NULL,
    team         INTEGER NOT NULL,
    lane         INTEGER NOT NULL,
    former_lane  INTEGER NOT NULL,
    PRIMARY KEY (club, night, id),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE,
    FOREIGN KEY (club, member) REFERENCES members DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX entrants_by_member ON entrants (club, member, night);

CREATE TABLE club_games (
    club      BIGINT NOT NULL,
    night     BIGINT NOT NULL,
    entrant   INTEGER NOT NULL,
    -- From 1. A game that was missed has no row.
    number    INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    scoring   INTEGER NOT NULL,
    balls     BYTEA NOT NULL,
    -- A lane's sheet's other score, and the lane and card of the sheet that wrote the game, or 0.
    disputed  INTEGER NOT NULL,
    sheet     INTEGER NOT NULL,
    card      INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    past      BYTEA,
    -- League, centre, lane, ball and note, one to a line, or nothing.
    details   TEXT NOT NULL,
    PRIMARY KEY (club, night, entrant, number),
    FOREIGN KEY (club, night, entrant) REFERENCES entrants ON DELETE CASCADE
);

CREATE TABLE lanes (
    club     BIGINT NOT NULL,
    night    BIGINT NOT NULL,
    lane     INTEGER NOT NULL,
    -- How often its link has been replaced.
    replaced INTEGER NOT NULL,
    sheet    TEXT REFERENCES rooms ON DELETE SET NULL,
    PRIMARY KEY (club, night, lane),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
);
CREATE INDEX lanes_by_sheet ON lanes (sheet);

-- A lane has a link for each organiser's link that has shown it.
CREATE TABLE lane_links (
    hash  BYTEA PRIMARY KEY,
    club  BIGINT NOT NULL,
    night BIGINT NOT NULL,
    lane  INTEGER NOT NULL,
    FOREIGN KEY (club, night, lane) REFERENCES lanes ON DELETE CASCADE
);
CREATE INDEX lane_links_by_lane ON lane_links (club, night, lane);

-- The number of the night's game that each game on a lane's sheet is.
CREATE TABLE lane_cards (
    club   BIGINT NOT NULL,
    night  BIGINT NOT NULL,
    place  INTEGER NOT NULL,
    card   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (club, night, place),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
);

-- Games on a lane's sheet that wait for the organiser. A score of 0 is someone who was added there.
CREATE TABLE uncounted_games (
    club   BIGINT NOT NULL,
    night  BIGINT NOT NULL,
    place  INTEGER NOT NULL,
    lane   INTEGER NOT NULL,
    card   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (club, night, place),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
);

-- +goose Up

-- The rules of a season that is a league. Points are in hundredths.
CREATE TABLE leagues (
    club               BIGINT NOT NULL,
    season             INTEGER NOT NULL,
    team_size          INTEGER NOT NULL,
    legal_line_up      INTEGER NOT NULL,
    games              INTEGER NOT NULL,
    -- none, bowler or team.
    handicap_by        TEXT NOT NULL,
    basis              INTEGER NOT NULL,
    percent            INTEGER NOT NULL,
    cap                INTEGER NOT NULL,
    game_points        INTEGER NOT NULL,
    series_points      INTEGER NOT NULL,
    head_game_points   INTEGER NOT NULL,
    head_series_points INTEGER NOT NULL,
    earned             BOOLEAN NOT NULL,
    absent_less        INTEGER NOT NULL,
    vacancy            INTEGER NOT NULL,
    PRIMARY KEY (club, season),
    FOREIGN KEY (club, season) REFERENCES seasons ON DELETE CASCADE
);

CREATE TABLE teams (
    club     BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    name     TEXT NOT NULL,
    imported INTEGER NOT NULL,
    withdrawn BOOLEAN NOT NULL,
    PRIMARY KEY (club, season, id),
    FOREIGN KEY (club, season) REFERENCES seasons ON DELETE CASCADE
);

CREATE TABLE regulars (
    club   BIGINT NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    team   INTEGER NOT NULL,
    place  INTEGER NOT NULL,
    PRIMARY KEY (club, season, member),
    FOREIGN KEY (club, season) REFERENCES seasons ON DELETE CASCADE,
    FOREIGN KEY (club, member) REFERENCES members ON DELETE CASCADE
);

CREATE TABLE matches (
    club        BIGINT NOT NULL,
    season      INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    -- The date that it was scheduled for, and the one that it is bowled on, or 0 while it is postponed.
    week        INTEGER NOT NULL,
    date        INTEGER NOT NULL,
    lane        INTEGER NOT NULL,
    -- A second team of 0 is a bye. A position round has its first team's standing, and no teams until it starts.
    first_team  INTEGER NOT NULL,
    second_team INTEGER NOT NULL,
    standing    INTEGER NOT NULL,
    -- The secretary's points, which count if there is a reason.
    first_won   INTEGER NOT NULL,
    second_won  INTEGER NOT NULL,
    reason      TEXT NOT NULL,
    imported    INTEGER NOT NULL,
    PRIMARY KEY (club, season, place),
    FOREIGN KEY (club, season) REFERENCES seasons ON DELETE CASCADE
);

-- An entrant's place in the line-up of their team.
CREATE TABLE line_ups (
    club    BIGINT NOT NULL,
    night   BIGINT NOT NULL,
    entrant INTEGER NOT NULL,
    place   INTEGER NOT NULL,
    -- A bit for each game missed, the first game lowest.
    absent  INTEGER NOT NULL,
    -- The average that earlier games last gave for this night, whether or not the secretary took it.
    offered INTEGER,
    PRIMARY KEY (club, night, entrant),
    FOREIGN KEY (club, night, entrant) REFERENCES entrants ON DELETE CASCADE
);

-- +goose Up
-- Amounts are whole minor units.

-- A night's bill, with the rules that it was made under. The row without a night has the club's standing rules.
CREATE TABLE bills (
    club           BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    -- The night's ID, or 0.
    id             BIGINT NOT NULL,
    night          BIGINT,
    currency       TEXT NOT NULL,
    far_under_from INTEGER NOT NULL,
    unit           BIGINT NOT NULL,
    note           TEXT NOT NULL,
    PRIMARY KEY (club, id),
    FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
);

-- A rule's amount has an item of 0. A shared cost, or a one-off fine or prize, has its own.
CREATE TABLE bill_amounts (
    club   BIGINT NOT NULL,
    bill   BIGINT NOT NULL,
    place  INTEGER NOT NULL,
    item   BIGINT NOT NULL,
    reason TEXT NOT NULL,
    label  TEXT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (club, bill, place),
    FOREIGN KEY (club, bill) REFERENCES bills ON DELETE CASCADE
);

-- Whom each item is for.
CREATE TABLE bill_people (
    club    BIGINT NOT NULL,
    bill    BIGINT NOT NULL,
    item    BIGINT NOT NULL,
    entrant INTEGER NOT NULL,
    PRIMARY KEY (club, bill, item, entrant),
    FOREIGN KEY (club, bill) REFERENCES bills ON DELETE CASCADE
);

-- The amount that an entrant was ticked as having paid. The name outlives their place in the night.
CREATE TABLE payments (
    club    BIGINT NOT NULL,
    bill    BIGINT NOT NULL,
    entrant INTEGER NOT NULL,
    name    TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    earlier BIGINT NOT NULL,
    PRIMARY KEY (club, bill, entrant),
    FOREIGN KEY (club, bill) REFERENCES bills ON DELETE CASCADE
);

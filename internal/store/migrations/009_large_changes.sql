-- +goose Up
-- A large change is written in many short transactions where nobody reads it, and one last transaction shows it.

-- Grows with each change to the book's games.
ALTER TABLE books ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
-- The row that the book's games are stored under, if not its own.
ALTER TABLE books ADD COLUMN games_in BIGINT;
-- Set in a row that only holds another book's games, or was going to.
ALTER TABLE books ADD COLUMN owner BIGINT;

-- A night is hidden in the same way by a negative date, and a member by an ID past the club's last_member.

-- Written to see that writing works.
CREATE TABLE probes (
    id   INTEGER PRIMARY KEY,
    made BIGINT NOT NULL
);

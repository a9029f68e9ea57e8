-- +goose Up

-- Whether only the teams rank by pins over average.
ALTER TABLE nights ADD COLUMN teams_over BOOLEAN NOT NULL DEFAULT FALSE;

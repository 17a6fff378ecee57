-- Version 1. The log is the truth; the other tables follow from it, and change in the same transaction.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,  -- seconds since 1970, UTC
    day INTEGER NOT NULL,  -- the study day where the student was
    subject TEXT NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX events_by_subject ON events (subject);

CREATE TRIGGER events_stay BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'append only'); END;

CREATE TRIGGER events_last BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'append only'); END;

CREATE TABLE memories (
    key TEXT PRIMARY KEY,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    reviews INTEGER NOT NULL,
    mastery INTEGER NOT NULL,
    failed INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE suspended (key TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    cards INTEGER NOT NULL,
    problems INTEGER NOT NULL,
    seconds REAL NOT NULL,
    expected REAL NOT NULL
);

CREATE TABLE attempts (id TEXT PRIMARY KEY, day INTEGER NOT NULL, kind TEXT NOT NULL, code TEXT, rating INTEGER);

CREATE TABLE slips (
    attempt TEXT NOT NULL,
    slip TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (attempt, slip)
) WITHOUT ROWID;

CREATE TABLE mocks (id TEXT PRIMARY KEY, day INTEGER NOT NULL);

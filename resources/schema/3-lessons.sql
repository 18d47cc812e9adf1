CREATE TABLE lesson_batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so a stale undo removes nothing
    title TEXT NOT NULL,
    learned TEXT NOT NULL, -- ISO date
    accepted INTEGER NOT NULL, -- how many different words
    refused INTEGER NOT NULL
);

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL REFERENCES lesson_batches ON DELETE CASCADE,
    day TEXT NOT NULL, -- ISO date
    letters TEXT NOT NULL,
    accepted TEXT NOT NULL, -- words, with spaces between
    refused TEXT NOT NULL,
    complete INTEGER NOT NULL
);

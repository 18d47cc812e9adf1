CREATE TABLE friends_results (
    player TEXT NOT NULL,
    series TEXT NOT NULL,
    day TEXT NOT NULL, -- ISO date
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL, -- all that are allowed, if it was lost
    PRIMARY KEY (player, series, day)
);

CREATE TABLE names (
    name TEXT PRIMARY KEY, -- as a chat has it
    stands_for TEXT -- a friend's name here, empty for the player, or NULL for one who was removed
);

CREATE TABLE starts (
    series TEXT PRIMARY KEY,
    day TEXT NOT NULL, -- ISO date of the last game that the figures count
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    spread TEXT NOT NULL -- JSON
);

ALTER TABLE games ADD COLUMN most_help TEXT;

UPDATE games SET most_help = level WHERE NOT is_blank;

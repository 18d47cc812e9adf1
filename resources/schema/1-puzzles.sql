CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
);

CREATE TABLE puzzles (
    game TEXT NOT NULL,
    day TEXT NOT NULL, -- ISO date
    state TEXT NOT NULL, -- JSON
    PRIMARY KEY (game, day)
);

CREATE TABLE past_answers (
    word TEXT NOT NULL,
    day TEXT NOT NULL, -- ISO date, or empty where it is not known
    PRIMARY KEY (word, day)
);

CREATE TABLE removed_bundled_answers (
    word TEXT PRIMARY KEY
);

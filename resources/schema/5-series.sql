-- The series in which the game is the player's own of its day, or NULL.
ALTER TABLE games ADD COLUMN series TEXT;

-- The word that won it, which follows from the state.
ALTER TABLE games ADD COLUMN answer TEXT;

UPDATE games SET answer = (SELECT word FROM won_answers WHERE game = games.id);

DROP TABLE won_answers;

ALTER TABLE games DROP COLUMN is_daily;

CREATE UNIQUE INDEX one_game_a_day ON games (series, day) WHERE NOT is_blank;

-- Both SQLite and PostgreSQL run this. Times are seconds, and days are days, since 1970.

-- A game is its events. The key lets only one of two racing requests add the next.
CREATE TABLE events (
  game TEXT NOT NULL,
  number BIGINT NOT NULL,
  time BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game, number)
);
CREATE INDEX games_by_age ON events (time) WHERE number = 0;

CREATE TABLE servers (
  id TEXT PRIMARY KEY,
  seen BIGINT NOT NULL
);

-- The seats of a game that have a stream open on a server, as a bit each.
CREATE TABLE presence (
  game TEXT NOT NULL,
  server TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  seats BIGINT NOT NULL,
  PRIMARY KEY (game, server)
);

CREATE TABLE player_groups (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  invitation TEXT NOT NULL UNIQUE,
  joins BIGINT NOT NULL,
  active BIGINT NOT NULL
);

-- The member with the lowest number is the founder.
CREATE TABLE members (
  id TEXT PRIMARY KEY,
  player_group TEXT NOT NULL REFERENCES player_groups ON DELETE CASCADE,
  secret_hash TEXT NOT NULL,
  name TEXT NOT NULL,
  number BIGINT NOT NULL,
  UNIQUE (player_group, secret_hash)
);

CREATE TABLE results (
  member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
  day BIGINT NOT NULL,
  kind TEXT NOT NULL,
  link TEXT NOT NULL,
  PRIMARY KEY (member, day, kind)
);
CREATE INDEX results_by_age ON results (day);

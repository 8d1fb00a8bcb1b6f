-- Fills a SQLite database that has eight citizens up to :citizens, each a copy of one of those with their job, bank
-- and party. Those who fight have a party of their own number.

BEGIN IMMEDIATE;

CREATE TEMP TABLE crowd AS
WITH RECURSIVE numbers (id) AS (SELECT 9 UNION ALL SELECT id + 1 FROM numbers WHERE id < :citizens)
SELECT id, id % 8 + 1 AS model FROM numbers;

INSERT INTO accounts (id, name, spelling_key, look_key, password_hash, recovery_hash, created_at, banned, muted)
SELECT id, 'Extra ' || id, 'extra ' || id, 'extra ' || id, '', '', unixepoch(), false, false FROM crowd;

INSERT INTO heroes (id, account_id, name, spelling_key, look_key, race, class, xp, health, x, y, created_at, seen_at)
SELECT id, id, 'Extra ' || id, 'extra ' || id, 'extra ' || id, 'elf', 'bard', 0, 1, 9, 48, unixepoch(), 0 FROM crowd;

INSERT INTO citizens (account_id, busy, document)
SELECT id, busy, replace(replace(replace(document,
    '"hero":' || model, '"hero":' || id), '"hands":{"' || model, '"hands":{"' || id), '"party":' || model, '"party":' || id)
FROM crowd JOIN citizens ON account_id = model;

INSERT INTO parties (id, document)
SELECT crowd.id, replace(replace(replace(document,
    '"hero":' || model, '"hero":' || crowd.id), '"account":' || model, '"account":' || crowd.id), '"id":' || model, '"id":' || crowd.id)
FROM crowd JOIN parties ON parties.id = model;

INSERT INTO holdings (holder, asset, amount)
SELECT replace(holder, ':' || model, ':' || id), asset, amount FROM crowd JOIN holdings ON holder = 'citizen:' || model;

UPDATE city SET revision = revision + 1;

COMMIT;

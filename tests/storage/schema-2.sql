-- A database of schema 2, which every later version must open. Never regenerate it.
PRAGMA application_id = 1280068430;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE boards_seen (digest TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "boards_seen" VALUES('6d444760f622cc3ea230b6862f0a4eb2fff542b117cae38f4047b1dca12af544');
INSERT INTO "boards_seen" VALUES('baa9180bbe98a8b6a9faba677406e52d28f3cad6147276f304e6735ec9176b07');
CREATE TABLE clocks (game_id TEXT PRIMARY KEY, elapsed_ms INTEGER NOT NULL);
INSERT INTO "clocks" VALUES('2c906cc5130dab32',1500);
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            slot TEXT UNIQUE,
            finished INTEGER NOT NULL,
            recency INTEGER NOT NULL,
            stamp INTEGER NOT NULL,
            started_by TEXT,
            receipt TEXT,
            save TEXT NOT NULL
        );
INSERT INTO "games" VALUES('2c906cc5130dab32','custom:baa9180bbe98a8b6a9faba677406e52d28f3cad6147276f304e6735ec9176b07',0,2,3761118357733550,NULL,'{"change": "moved", "bonus_ms": 0, "moves_back": 0, "certain": true, "request_id": "17d5f3ca60ee4d14b13cf4b110f28fae"}','{"version":2,"mode":{"name":"custom"},"origin":{"difficulty":null,"shape":null,"win_rate":null,"title":null,"notes":[]},"revision":1,"attempt":1,"seen_before":false,"has_progress":true,"left_attempt":null,"combo":{"multiplier":1,"until_ms":4000},"assists":[],"board":"shift: none\nring: yes\nturns: 2\nA A B B\n","first_id":0,"steps":[{"tiles":[0,1],"combo":1,"at_ms":0}],"cursor":1,"solutions":{"0":[[[0,0],[0,1]],[[0,2],[0,3]]]},"elapsed_ms":0,"hint":null}');
CREATE TABLE results (
            game_id TEXT NOT NULL,
            attempt INTEGER NOT NULL,
            mode TEXT NOT NULL,
            size TEXT NOT NULL,
            won INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            score INTEGER NOT NULL,
            pairs INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            level INTEGER,
            difficulty TEXT,
            shift TEXT NOT NULL,
            shape TEXT,
            date TEXT,
            finished TEXT NOT NULL, replay INTEGER NOT NULL DEFAULT 0, ring INTEGER NOT NULL DEFAULT 1, turns INTEGER NOT NULL DEFAULT 2,
            PRIMARY KEY (game_id, attempt)
        );
INSERT INTO "results" VALUES('86f1d378aa211e75',1,'custom','1x2',1,0,10,1,0,NULL,NULL,'none',NULL,NULL,'2030-01-01T12:00:00+00:00',0,1,2);
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('language','"zh"');
INSERT INTO "settings" VALUES('theme','"dark"');
CREATE INDEX games_by_recency ON games (recency);
COMMIT;

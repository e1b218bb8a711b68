-- A database of schema 1, which every later version must open. Never regenerate it.
PRAGMA application_id = 1280068430;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            slot TEXT UNIQUE,
            finished INTEGER NOT NULL,
            recency INTEGER NOT NULL,
            writes INTEGER NOT NULL,
            started_by TEXT,
            request_id TEXT,
            event TEXT,
            summary TEXT NOT NULL,
            save TEXT NOT NULL
        );
INSERT INTO "games" VALUES('1a7f0962e80cd535','daily:2030-01-01',1,1,1,NULL,NULL,NULL,'{"id":"1a7f0962e80cd535","mode":"daily","status":"won","rows":1,"cols":2,"shift":"none","tiles_left":0,"total_tiles":2,"score":10,"elapsed_ms":0,"level":null,"date":"2030-01-01","title":null}','{"version":1,"mode":"daily","board":"shift: none\nring: yes\nturns: 2\n1 1\n","first_id":0,"steps":[{"tiles":[0,1],"combo":1}],"cursor":1,"solutions":{},"origin":{"difficulty":"easy","shape":null,"win_rate":1.0,"day":"2030-01-01","title":null,"notes":[]},"run":null,"revision":1,"attempt":1,"restarted_at_ms":null,"elapsed_ms":0,"combo":{"multiplier":1,"until_ms":4000},"hint":null,"assists":[]}');
INSERT INTO "games" VALUES('5a35d9b8afe39558','classic',0,2,0,NULL,NULL,NULL,'{"id":"5a35d9b8afe39558","mode":"classic","status":"playing","rows":2,"cols":4,"shift":"none","tiles_left":4,"total_tiles":8,"score":30,"elapsed_ms":1500,"level":1,"date":null,"title":null}','{"version":1,"mode":"classic","board":"shift: none\nring: yes\nturns: 2\nA A B C\nD D C B\n","first_id":0,"steps":[{"tiles":[0,1],"combo":1},{"tiles":[4,5],"combo":2},{"board":"shift: none\nring: yes\nturns: 2\n. . B C\n. . B C\n"},{"tiles":[2,7],"combo":1}],"cursor":3,"solutions":{"3":[[[0,2],[1,2]],[[0,3],[1,3]]]},"origin":{"difficulty":"easy","shape":null,"win_rate":1.0,"day":null,"title":null,"notes":[]},"run":{"upright":false,"level":1,"lives":2,"hints":4,"reshuffles":2,"refilled_ms":1500,"pairs_refilled":3,"banked_score":0,"banked_pairs":0,"banked_ms":0},"revision":5,"attempt":1,"restarted_at_ms":null,"elapsed_ms":1500,"combo":{"multiplier":0,"until_ms":0},"hint":{"tiles":[2,7],"verdict":"solvable"},"assists":["undo"]}');
INSERT INTO "games" VALUES('6890ee23559a75c6','custom:d7b6b244ccb4782f190682b0838ffaa29d470fc46269ca3a2c32987dc7bc591b',0,3,1,NULL,NULL,NULL,'{"id":"6890ee23559a75c6","mode":"custom","status":"playing","rows":2,"cols":3,"shift":"down","tiles_left":4,"total_tiles":6,"score":10,"elapsed_ms":1200,"level":null,"date":null,"title":"小.txt"}','{"version":1,"mode":"custom","board":"shift: down\nring: yes\nturns: 2\nA A \u732b\nB B \u732b\n","first_id":0,"steps":[{"tiles":[0,1],"combo":1},{"tiles":[2,5],"combo":2}],"cursor":1,"solutions":{},"origin":{"difficulty":null,"shape":null,"win_rate":null,"day":null,"title":"\u5c0f.txt","notes":[]},"run":null,"revision":3,"attempt":1,"restarted_at_ms":null,"elapsed_ms":1200,"combo":{"multiplier":0,"until_ms":0},"hint":null,"assists":[]}');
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
            finished TEXT NOT NULL,
            PRIMARY KEY (game_id, attempt)
        );
INSERT INTO "results" VALUES('1a7f0962e80cd535',1,'daily','1x2',1,0,10,1,0,NULL,'easy','none',NULL,'2030-01-01','2026-12-25T09:21:57+00:00');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('language','"zh"');
INSERT INTO "settings" VALUES('sound','false');
CREATE INDEX games_by_recency ON games (recency);
COMMIT;

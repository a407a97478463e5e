-- This folder is a data folder as the first release wrote it, with the library as text.
-- Every later release must open it, so never edit it.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE contents (
        id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        record TEXT NOT NULL,
        seating TEXT NOT NULL
    );
INSERT INTO "contents" VALUES(1,'{"game":"checkers","variant":"english","fen":"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12","tags":{"Event":"Riverjump","Date":"2026.03.01","Black":"Player","White":"Riverjump Club","Termination":"resignation"},"result":"second","moves":["11-15","23-19"],"branches":[],"notes":[]}','{"version": 1, "players": [{"name": "", "level": null, "number": 0, "points": 0, "engine": ""}, {"name": "", "level": "club", "number": 0, "points": 0, "engine": ""}], "time": null, "left": null, "readings": [], "face_to_face": false, "flipped": false, "aids": [], "set_up": false, "counted": false, "undone": []}');
INSERT INTO "contents" VALUES(2,'{"game":"xiangqi","variant":"standard","fen":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","tags":{"Event":"\u6625\u5b63\u8cfd","Red":"\u5317\u65b9","Black":"\u5357\u65b9"},"result":"draw","moves":["h2e2","h9g7","h0g2","h7e7"],"branches":[[4,1]],"notes":[[1,"\u4e2d\u70ae","",[]]]}','null');
INSERT INTO "contents" VALUES(3,'{"game":"xiangqi","variant":"standard","fen":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","tags":{"Event":"Riverjump","Date":"2026.03.01","Red":"Player","Black":"Riverjump Club"},"result":null,"moves":["c3c4","g6g5","b0c2"],"branches":[],"notes":[]}','{"version": 1, "players": [{"name": "", "level": null, "number": 0, "points": 0, "engine": ""}, {"name": "", "level": "club", "number": 0, "points": 0, "engine": ""}], "time": null, "left": null, "readings": [], "face_to_face": false, "flipped": false, "aids": [], "set_up": false, "counted": false, "undone": []}');
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        recency INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        event TEXT NOT NULL,
        date TEXT NOT NULL,
        result TEXT,
        plies INTEGER NOT NULL,
        played INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        words TEXT NOT NULL,
        digest BLOB NOT NULL
    );
INSERT INTO "games" VALUES(1,3,0,'checkers','english','Player','Riverjump Club','Riverjump','2026.03.01','second',2,1,1,'player riverjump club riverjump',X'A179DC3EB5F3443435987AC17BA1E080');
INSERT INTO "games" VALUES(2,4,0,'xiangqi','standard','北方','南方','春季賽','','draw',3,0,1,'北方 南方 春季賽',X'FB2590CCF8A75B4FB825C9962F9E4EC3');
INSERT INTO "games" VALUES(3,7,0,'xiangqi','standard','Player','Riverjump Club','Riverjump','2026.03.01',NULL,3,1,0,'player riverjump club riverjump',X'BF3C1E92B2AA91B72FFDE7A176BD47E3');
CREATE INDEX newest ON games (recency, deleted, game, result, words);
CREATE INDEX unfinished ON games (recency) WHERE played AND NOT finished AND NOT deleted;
CREATE UNIQUE INDEX imported ON games (digest) WHERE NOT played;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;

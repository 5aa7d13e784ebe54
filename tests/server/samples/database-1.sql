PRAGMA user_version = 1;
CREATE TABLE boards (
    visitor TEXT, page TEXT, saved TEXT NOT NULL, changed REAL NOT NULL,
    PRIMARY KEY (visitor, page));
INSERT INTO "boards" VALUES('3ba3f5f43b92602683c19aee62a20342','computer','{"options":{"paused":false,"hand_dice":false,"tutor":false,"show_odds":false,"show_direction":true,"show_homes":true,"show_numbers":true,"show_targets":true,"show_pips":true,"show_last_move":true,"flipped":false,"mirrored":false,"one_click":false,"quick":true,"speed":1.0},"table":{"version":1,"record":"Acey-Deucey record 2\nRules: American\nFirst: White\nSeed: 1\nScript: 6-5\nSeats: White human, Black expert\n\nWhite 6-5: in/20 in/19\n","held":true,"ready":[]},"key":"b8b88dca21b1a930"}',1.79820833212793207171e+09);
CREATE TABLE codes (code TEXT PRIMARY KEY, kind TEXT);
INSERT INTO "codes" VALUES('3MMB-GPRX','table');
CREATE TABLE tables (
    code TEXT PRIMARY KEY, host TEXT, by_owner INTEGER NOT NULL, white TEXT, black TEXT,
    saved TEXT NOT NULL, changed REAL NOT NULL);
INSERT INTO "tables" VALUES('3MMB-GPRX','3ba3f5f43b92602683c19aee62a20342',0,'3ba3f5f43b92602683c19aee62a20342','bdb339768bc5e4fecbe55a442056919b','{"table":{"version":1,"record":"Acey-Deucey record 2\nRules: American\nWhite: Ana\nBlack: Ben\nPosition: white: off(10); black: off(10)\nSeed: 5816025385520305050\nSeats: White human, Black human\nMatch: to 3, White 0, Black 0\n\nBlack resigns\n# White wins one point.\n","held":false,"ready":[]},"hints":["black","white"],"names":["Ana","Ben"]}',1.79820833221168684956e+09);

-- One version of a scan, with the model and the prompts that answer it.
CREATE TABLE scanners (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    definition TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    prompts TEXT NOT NULL,
    total_usd REAL
);

-- For each scan, the scanner whose answers count.
CREATE TABLE scans (
    name TEXT PRIMARY KEY,
    scanner_id INTEGER NOT NULL REFERENCES scanners,
    follows INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Every answer that a model has given. Its recipe hashes the request, so that none is paid for twice.
CREATE TABLE scan_replies (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    recipe TEXT NOT NULL,
    data TEXT NOT NULL
);

CREATE INDEX scan_replies_of_attempt ON scan_replies (attempt_id, recipe);

-- All that a scanner has found in an attempt. An import can give the episode another patch, so a scan that
-- reads the patch notes which it was, or zero for none.
CREATE TABLE scan_results (
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    scanner_id INTEGER NOT NULL REFERENCES scanners,
    patch_attempt_id INTEGER,
    number REAL,
    level TEXT,
    counts TEXT NOT NULL,
    items INTEGER NOT NULL,
    missing TEXT,
    missing_items INTEGER NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (attempt_id, scanner_id)
);

-- The results that are of the episodes as they are now.
CREATE VIEW standing_scan_results AS
    SELECT episodes.id AS episode_id, scan_results.*
    FROM episodes CROSS JOIN scan_results ON scan_results.attempt_id = episodes.attempt_id
    WHERE scan_results.patch_attempt_id IS NULL OR NOT imported
        OR scan_results.patch_attempt_id = coalesce(episodes.patch_attempt_id, 0);

-- Of those, the ones that count.
CREATE VIEW scan_values AS
    SELECT name AS scan, standing_scan_results.*
    FROM standing_scan_results CROSS JOIN scans USING (scanner_id);

-- The key of the scanner that a call was made for, if any.
ALTER TABLE side_calls ADD COLUMN scanner TEXT NOT NULL DEFAULT '';

CREATE INDEX side_calls_of_scanner ON side_calls (scanner) WHERE scanner != '';

ALTER TABLE fact_ledgers ADD COLUMN false_beliefs TEXT NOT NULL DEFAULT '[]';

-- Whether the tree at a turn passes the tests. The end counts as one more turn. A row belongs to one verdict of
-- the attempt, so regrading leaves it on record and no longer counts it.
CREATE TABLE turn_verdicts (
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    verdict_key TEXT NOT NULL,
    turn INTEGER NOT NULL,
    resolved INTEGER NOT NULL,
    before_review INTEGER NOT NULL,
    reuse_key TEXT,
    PRIMARY KEY (attempt_id, verdict_key, turn)
);

CREATE INDEX turn_verdicts_by_reuse_key ON turn_verdicts (reuse_key) WHERE reuse_key IS NOT NULL;

-- A digit for each turn and one for the end, once all of them are graded.
ALTER TABLE episodes ADD COLUMN resolved_by_turn TEXT;

ALTER TABLE episodes ADD COLUMN resolved_before_review INTEGER;

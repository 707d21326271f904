-- An experiment of the kind 'imported' holds runs that were read from files, and has the suite that last
-- graded them, if any. One of the kind 'staged' holds the attempts of an import under way, and is shown
-- nowhere.
ALTER TABLE experiments ADD COLUMN kind TEXT NOT NULL DEFAULT 'launched';

ALTER TABLE experiments RENAME COLUMN suite_id TO required_suite_id;

ALTER TABLE experiments ADD COLUMN suite_id INTEGER REFERENCES suites;

UPDATE experiments SET suite_id = required_suite_id;

ALTER TABLE experiments DROP COLUMN required_suite_id;

ALTER TABLE suites ADD COLUMN origin TEXT NOT NULL DEFAULT '';

-- Only those of its tasks that came along with someone's runs.
ALTER TABLE suites ADD COLUMN is_partial INTEGER NOT NULL DEFAULT 0;

-- The suite that an imported run was said to be of.
ALTER TABLE runs ADD COLUMN suite_name TEXT NOT NULL DEFAULT '';

ALTER TABLE runs ADD COLUMN open_weights INTEGER;

-- Once someone has, further files no longer change its model, agent and condition.
ALTER TABLE runs ADD COLUMN was_edited INTEGER NOT NULL DEFAULT 0;

CREATE TABLE sources (
    run_id INTEGER NOT NULL REFERENCES runs,
    key TEXT NOT NULL,
    digest TEXT NOT NULL,
    awaits_suite INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (run_id, key)
);

-- An imported episode has an attempt for what each source says of it. Its summary is derived from their
-- facts, and names the attempts that hold its patch and its verdict.
ALTER TABLE attempts ADD COLUMN source_key TEXT NOT NULL DEFAULT '';

ALTER TABLE attempts ADD COLUMN facts TEXT NOT NULL DEFAULT '';

ALTER TABLE episodes ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;

ALTER TABLE episodes ADD COLUMN patch_attempt_id INTEGER;

ALTER TABLE episodes ADD COLUMN verdict_attempt_id INTEGER;

ALTER TABLE episodes ADD COLUMN naturalness REAL;

ALTER TABLE episodes ADD COLUMN coherence REAL;

-- The three counts may now be unknown.
ALTER TABLE episodes RENAME COLUMN steps TO old_steps;

ALTER TABLE episodes RENAME COLUMN turns TO old_turns;

ALTER TABLE episodes RENAME COLUMN user_replies TO old_user_replies;

ALTER TABLE episodes ADD COLUMN steps INTEGER DEFAULT 0;

ALTER TABLE episodes ADD COLUMN turns INTEGER DEFAULT 0;

ALTER TABLE episodes ADD COLUMN user_replies INTEGER DEFAULT 0;

UPDATE episodes SET steps = old_steps, turns = old_turns, user_replies = old_user_replies;

ALTER TABLE episodes DROP COLUMN old_steps;

ALTER TABLE episodes DROP COLUMN old_turns;

ALTER TABLE episodes DROP COLUMN old_user_replies;

CREATE INDEX episodes_by_attempt ON episodes (attempt_id);

-- Staged attempts may be moved to their episodes, or deleted.
CREATE VIEW staged_episodes AS
SELECT episodes.id FROM experiments
JOIN runs ON runs.experiment_id = experiments.id
JOIN episodes ON episodes.run_id = runs.id
WHERE experiments.kind = 'staged';

DROP TRIGGER attempts_are_not_changed;

CREATE TRIGGER attempts_are_not_changed BEFORE UPDATE ON attempts
WHEN NOT EXISTS (SELECT 1 FROM staged_episodes WHERE id = OLD.episode_id)
BEGIN SELECT RAISE(ABORT, 'attempts are append-only'); END;

DROP TRIGGER events_are_not_deleted;

CREATE TRIGGER events_are_not_deleted BEFORE DELETE ON events
WHEN NOT EXISTS (SELECT 1 FROM staged_episodes WHERE id = (SELECT episode_id FROM attempts WHERE id = OLD.attempt_id))
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

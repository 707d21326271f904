-- Rubrics are named in the data, so that a new scale needs no new column. Each of these three columns
-- holds a JSON object whose keys are the rubrics' ids.
ALTER TABLE scores ADD COLUMN statuses TEXT NOT NULL DEFAULT '{}';

ALTER TABLE scores ADD COLUMN ratings TEXT NOT NULL DEFAULT '{}';

ALTER TABLE episodes ADD COLUMN imported_ratings TEXT;

-- json_patch leaves out the nulls.
UPDATE scores SET
    statuses = json_object('naturalness', naturalness_status, 'coherence', coherence_status,
                           'turns', turns_status, 'audit', audit_status, 'facts', facts_status),
    ratings = json_patch('{}', json_object('naturalness', naturalness_score, 'coherence', coherence_score));

-- json_object would round a fraction to 15 digits.
UPDATE episodes
SET imported_ratings = json_patch('{}', json_object('naturalness', json(nullif(quote(naturalness), 'NULL')),
                                                    'coherence', json(nullif(quote(coherence), 'NULL'))))
WHERE naturalness IS NOT NULL OR coherence IS NOT NULL;

CREATE INDEX episodes_by_imported_ratings ON episodes (imported_ratings) WHERE imported_ratings IS NOT NULL;

-- The ids of the rubrics that a run's dialogues are to get, with spaces between them.
ALTER TABLE runs ADD COLUMN judged_rubrics TEXT NOT NULL DEFAULT '';

-- For each added scale, the version whose scores count.
ALTER TABLE runs ADD COLUMN scale_versions TEXT NOT NULL DEFAULT '{}';

UPDATE runs SET judged_rubrics = trim(
    iif(judged_aspects & 1, 'naturalness ', '') || iif(judged_aspects & 2, 'coherence ', '')
    || iif(judged_aspects & 4, 'turns ', '') || iif(judged_aspects & 8, 'audit ', '')
    || iif(judged_aspects & 16, 'facts', ''));

-- A run's value on each axis of the user, which until now only its name had, after the fourth part.
ALTER TABLE runs ADD COLUMN axis_values TEXT NOT NULL DEFAULT '{}';

WITH RECURSIVE parts (run_id, number, part, rest) AS (
    SELECT runs.id, 0, '', runs.name || '/'
    FROM runs JOIN experiments ON experiments.id = experiment_id WHERE kind = 'launched'
    UNION ALL
    SELECT run_id, number + 1, substr(rest, 1, instr(rest, '/') - 1), substr(rest, instr(rest, '/') + 1)
    FROM parts WHERE rest != '')
UPDATE runs SET axis_values = (
    SELECT json_group_object(substr(part, 1, instr(part, '=') - 1), substr(part, instr(part, '=') + 1))
    FROM parts WHERE run_id = runs.id AND number > 4);

-- A stop reason is a JSON object with its kind. Of an earlier one, only the sentence is known.
UPDATE experiments SET stop_reason = json_object('kind', 'other', 'detail', stop_reason) WHERE stop_reason != '';

ALTER TABLE runs DROP COLUMN judged_aspects;

ALTER TABLE episodes DROP COLUMN naturalness;

ALTER TABLE episodes DROP COLUMN coherence;

ALTER TABLE scores DROP COLUMN naturalness_status;

ALTER TABLE scores DROP COLUMN coherence_status;

ALTER TABLE scores DROP COLUMN turns_status;

ALTER TABLE scores DROP COLUMN audit_status;

ALTER TABLE scores DROP COLUMN facts_status;

ALTER TABLE scores DROP COLUMN naturalness_score;

ALTER TABLE scores DROP COLUMN coherence_score;

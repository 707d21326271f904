-- The seed of the order in which an experiment's tasks run. Without one, they run in the suite's order.
ALTER TABLE experiments ADD COLUMN order_seed INTEGER;

-- It stays set once the rule is lifted, since the looks that the rule has taken bear on every later test.
ALTER TABLE experiments ADD COLUMN had_stop_rule INTEGER NOT NULL DEFAULT 0;

-- The replies whose audit says how much they tell, and of those the ones with each fault.
ALTER TABLE scores ADD COLUMN telling_replies INTEGER NOT NULL DEFAULT 0;

ALTER TABLE scores ADD COLUMN overtelling_replies INTEGER NOT NULL DEFAULT 0;

ALTER TABLE scores ADD COLUMN withholding_replies INTEGER NOT NULL DEFAULT 0;

-- How the judge did on the planted faults, as a JSON object.
ALTER TABLE judges ADD COLUMN calibration TEXT NOT NULL DEFAULT '';

-- An edit is early only if a needed fact came out after it. Where none came out, it is unknown.
UPDATE scores
SET fact_tally = json_set(fact_tally, '$.edited_early', json((
    SELECT CASE
        WHEN max(value) = 0 THEN 'null'
        WHEN fact_tally ->> 'edited_early' AND max(value) >= (
            SELECT data ->> '$.trace.first_edit_turn' FROM judgements
            WHERE attempt_id = scores.attempt_id AND judge_id = scores.judge_id
                AND json_type(data, '$.trace') = 'object'
            ORDER BY at DESC, judgements.id DESC LIMIT 1) THEN 'true'
        ELSE 'false' END
    FROM json_each(fact_tally, '$.needed_turns'))))
WHERE nullif(fact_tally, '') ->> 'edited_early' IS NOT NULL;

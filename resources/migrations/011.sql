-- Of the episode's latest attempt. They stay NULL for an attempt that began under an earlier format.
ALTER TABLE episodes ADD COLUMN tool_calls INTEGER;

ALTER TABLE episodes ADD COLUMN refusals INTEGER;

ALTER TABLE episodes ADD COLUMN input_tokens INTEGER;

ALTER TABLE episodes ADD COLUMN cached_tokens INTEGER;

-- How many snapshots have been taken. A workspace with fewer than its snapshot has lost commits.
CREATE TABLE snapshots (taken INTEGER NOT NULL);

INSERT INTO snapshots VALUES (0);

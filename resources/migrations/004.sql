-- What the rules count in the episode's dialogue, as JSON, and their version. Opening the workspace fills them in.
ALTER TABLE episodes ADD COLUMN measures TEXT;

ALTER TABLE episodes ADD COLUMN measured_by INTEGER NOT NULL DEFAULT 0;

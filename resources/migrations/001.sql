-- Statements end with a semicolon and a blank line.
-- `id` is local to this file. `key` is the same in every workspace that holds the thing. An episode's
-- key is its run's, its task and its repeat. An event's is its attempt's and its position.

-- A changed suite is a new row, so runs keep the tasks they ran. A name means its highest revision.
CREATE TABLE suites (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    hash TEXT NOT NULL,
    revision INTEGER NOT NULL,
    UNIQUE (name, hash)
);

CREATE TABLE tasks (
    suite_id INTEGER NOT NULL REFERENCES suites,
    position INTEGER NOT NULL,
    instance_id TEXT NOT NULL,
    row TEXT NOT NULL,
    PRIMARY KEY (suite_id, instance_id)
);

CREATE TABLE experiments (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    suite_id INTEGER NOT NULL REFERENCES suites,
    stop_reason TEXT NOT NULL DEFAULT '',
    definition TEXT NOT NULL,
    prompts TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ'))
);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    experiment_id INTEGER NOT NULL REFERENCES experiments,
    name TEXT NOT NULL UNIQUE,
    model TEXT NOT NULL,
    agent TEXT NOT NULL,
    condition TEXT NOT NULL,
    provenance TEXT NOT NULL
);

-- All that follows `difficulty` is derived from events and verdicts, in the transaction that stores them.
CREATE TABLE episodes (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs,
    instance_id TEXT NOT NULL,
    repeat INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'planned',
    attempt_id INTEGER REFERENCES attempts,
    ending TEXT,
    resolved INTEGER,
    steps INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    user_replies INTEGER NOT NULL DEFAULT 0,
    agent_usd REAL NOT NULL DEFAULT 0,
    agent_unknown_calls INTEGER NOT NULL DEFAULT 0,
    user_usd REAL NOT NULL DEFAULT 0,
    user_unknown_calls INTEGER NOT NULL DEFAULT 0,
    problem TEXT NOT NULL DEFAULT '',
    UNIQUE (run_id, instance_id, repeat)
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    episode_id INTEGER NOT NULL REFERENCES episodes,
    program_version TEXT NOT NULL,
    started_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ'))
);

CREATE INDEX attempts_of_episode ON attempts (episode_id);

CREATE TABLE events (
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    data TEXT NOT NULL,
    PRIMARY KEY (attempt_id, position)
);

CREATE TABLE verdicts (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    grader TEXT NOT NULL,
    patch_sha256 TEXT NOT NULL,
    used_network INTEGER NOT NULL,
    graded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    report TEXT NOT NULL,
    log BLOB NOT NULL -- Four bytes of length, then zlib.
);

CREATE INDEX verdicts_of_attempt ON verdicts (attempt_id);

CREATE TRIGGER attempts_are_not_changed BEFORE UPDATE ON attempts
BEGIN SELECT RAISE(ABORT, 'attempts are append-only'); END;

CREATE TRIGGER events_are_not_changed BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TRIGGER events_are_not_deleted BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TRIGGER verdicts_are_not_changed BEFORE UPDATE ON verdicts
BEGIN SELECT RAISE(ABORT, 'verdicts are append-only'); END;

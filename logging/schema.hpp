#pragma once

namespace tandem {

/// Marks a database as Tandem's: "Tndm" in ASCII.
constexpr int application_id = 0x546E646D;

/// A database's `user_version`. Format 2 has the tables of format 1, and each of its studies is stored resolved.
constexpr int latest_format = 2;

/// SQLite keeps the comments, and shows them to whoever asks for `.schema`.
constexpr auto log_tables = R"(CREATE TABLE events (
  sequence    INTEGER PRIMARY KEY, -- The order of events, from 1.
  time_ms     INTEGER NOT NULL,    -- The server's time, since 1970 in UTC.
  participant INTEGER,
  team        INTEGER,
  writer      INTEGER,             -- With number, the client's request that caused the event.
  number      INTEGER,
  client_ms   INTEGER,             -- The time by that client's own clock.
  offset_ms   INTEGER,             -- Add this to client_ms to get the server's time.
  kind        TEXT NOT NULL,
  details     TEXT NOT NULL        -- A JSON object.
);
CREATE TABLE heartbeat (
  id      INTEGER PRIMARY KEY CHECK (id = 1),
  time_ms INTEGER NOT NULL -- The server ran until this or the latest event with a writer, whichever is later.
);
CREATE VIEW timed_events AS -- moment_ms is when it happened, by the server's clock.
  SELECT *, coalesce(client_ms + offset_ms, time_ms) AS moment_ms FROM events;
CREATE VIEW trials AS
  SELECT team, row_number() OVER (PARTITION BY team ORDER BY sequence) AS position,
    json_extract(details, '$.condition') AS condition, json_extract(details, '$.task') AS task,
    time_ms AS started_ms, sequence AS first_sequence, next AS last_sequence
  FROM (SELECT *, lead(sequence) OVER (PARTITION BY team ORDER BY sequence) AS next
        FROM events WHERE kind IN ('trial_started', 'trial_ended'))
  WHERE kind = 'trial_started';
CREATE VIEW trial_events AS -- seconds run from the trial's start, pauses included.
  SELECT sequence, participant, trials.team, position, condition, task, (moment_ms - started_ms) / 1000.0 AS seconds,
    kind, details
  FROM timed_events CROSS JOIN trials ON timed_events.team = trials.team AND sequence >= first_sequence
    AND sequence <= coalesce(last_sequence, sequence);
CREATE VIEW intents AS
  SELECT sequence, participant, team, position, condition, task, seconds,
    json_extract(details, '$.name') AS name, json_extract(details, '$.subject') AS subject
  FROM trial_events WHERE kind = 'intent';
CREATE VIEW writes AS -- A row for each cell that a transaction wrote.
  SELECT sequence, participant, team, position, condition, task, seconds,
    json_extract(details, '$.branch') AS branch, json_extract(details, '$.cause') AS cause,
    json_extract(cell.value, '$[0]') AS entity, json_extract(cell.value, '$[1]') AS field,
    json_extract(cell.value, '$[2]') AS value
  FROM trial_events, json_each(details, '$.writes') AS cell WHERE kind = 'transaction';)";

}  // namespace tandem

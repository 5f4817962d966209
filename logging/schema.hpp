#pragma once

#include <array>

namespace tandem {

/// Marks a database as Tandem's: "Tndm" in ASCII.
constexpr int application_id = 0x546E646D;

/// A database's `user_version` counts the steps that it has had. Add steps; never change one that was released.
/// SQLite keeps the comments, and shows them to whoever asks for `.schema`.
constexpr std::array migrations{
    R"(CREATE TABLE events (
  sequence    INTEGER PRIMARY KEY, -- The order of events, from 1.
  time_ms     INTEGER NOT NULL,    -- The server's time, since 1970 in UTC.
  participant INTEGER,
  team        INTEGER,
  writer      INTEGER,             -- With number, the client's request that caused the event.
  number      INTEGER,
  kind        TEXT NOT NULL,
  details     TEXT NOT NULL        -- A JSON object.
);
CREATE TABLE heartbeat (
  id      INTEGER PRIMARY KEY CHECK (id = 1),
  time_ms INTEGER NOT NULL -- When the server was last known to be running.
);)"};

}  // namespace tandem

#pragma once

// Between the study's events and the rows of the log, which know nothing of studies.

#include "harness/study/events/events.hpp"
#include "logging/store.hpp"

namespace tandem {

inline Record record_of(const Event& event) {
  return {.time = event.time,
          .participant = event.participant,
          .team = event.team,
          .writer = event.origin.writer,
          .number = event.origin.number,
          .client_time = event.client ? std::optional{event.client->time} : std::nullopt,
          .client_offset = event.client ? event.client->offset_ms : Duration{},
          .kind = std::string{kind_of(event.fact)},
          .details = details_of(event.fact)};
}

inline std::optional<ClientTime> client_time_of(const Record& record) {
  if (!record.client_time) return std::nullopt;
  return ClientTime{.time = *record.client_time, .offset_ms = record.client_offset};
}

inline Event event_from(const Record& record) {
  return {.time = record.time,
          .participant = record.participant,
          .team = record.team,
          .origin = {.writer = record.writer, .number = record.number},
          .client = client_time_of(record),
          .fact = read_fact(record.kind, record.details)};
}

}  // namespace tandem

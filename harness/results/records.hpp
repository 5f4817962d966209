#pragma once

// Between the study's events and the rows of the log, which know nothing of studies.

#include "harness/study/events.hpp"
#include "logging/store.hpp"

namespace tandem {

inline Record record_of(const Event& event) {
  return {.time = event.time,
          .participant = event.participant,
          .team = event.team,
          .writer = event.origin.writer,
          .number = event.origin.number,
          .kind = std::string{kind_of(event.fact)},
          .details = details_of(event.fact)};
}

inline Event event_from(const Record& record) {
  return {.time = record.time,
          .participant = record.participant,
          .team = record.team,
          .origin = {.writer = record.writer, .number = record.number},
          .fact = read_fact(record.kind, record.details)};
}

}  // namespace tandem

#include "harness/results/activity/meters.hpp"

#include "harness/results/records.hpp"

namespace tandem::results {

void Meters::see(const Flow& flow, const Event& event) {
  if (std::holds_alternative<event::ServerStarted>(event.fact)) {
    for (auto& [team, meter] : running_) meter.see(event);
  } else if (std::holds_alternative<event::TrialStarted>(event.fact)) {
    running_.emplace(event.team, TrialMeter{flow, flow.team(event.team)});
  } else if (std::holds_alternative<event::TrialEnded>(event.fact)) {
    for (auto& [id, activity] : running_.extract(event.team).mapped().finish(event.time)) {
      activities_[{id, flow.team(event.team).trials.size()}] = std::move(activity);
    }
  } else if (const auto meter = running_.find(event.team); meter != running_.end()) {
    meter->second.see(event);
  }
}

void Meters::see(const Record& record) {
  const auto meter = running_.find(record.team);
  if (meter == running_.end() || record.kind == Presence::kind) return;
  if (record.kind == telemetry::Pointed::kind) {
    meter->second.see_pointer(record.participant, record.time, client_time_of(record));
  } else {
    meter->second.see(event_from(record));
  }
}

}  // namespace tandem::results

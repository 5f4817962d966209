#include "harness/client/replay/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

namespace tandem {
namespace {

/// By a client's corrected clock, the first things that it says of a trial can be a little before its start.
constexpr Duration clock_slack{1000};

}  // namespace

void Recording::add(const RecordingPart& part) {
  if (part.after == 0) {
    setting_ = part.setting;
    trials_.resize(setting_.trials.size());
  }
  for (const LogLine& line : part.lines) take(line);
  wanted_ = part.more_after;
}

std::vector<ParticipantId> Recording::seats(std::size_t position) const {
  std::vector<ParticipantId> all = setting_.members;
  if (setting_.trials.at(position - 1).has_partner) all.push_back(partner_id(team_));
  return all;
}

void Recording::take(const LogLine& line) {
  Fact fact = read_fact(line.kind, line.details);
  const auto member = std::ranges::find(setting_.members, line.participant);
  const Author seat = member == setting_.members.end() && !is_partner(line.participant)
                          ? nobody
                          : static_cast<Author>(member - setting_.members.begin() + 1);
  if (const auto* tag = std::get_if<event::Tagged>(&fact)) {
    event::Tagged own = *tag;
    own.coder = 0;  // All are this coder's, and the server names them.
    take_tag(own);
  } else if (std::holds_alternative<Telemetry>(fact)) {
    take_telemetry(line.time, seat, std::move(fact));
  } else {
    latest_ = std::max(latest_, line.time);
    take_fact(latest_, seat, std::move(fact));
  }
}

void Recording::take_fact(Time time, Author seat, Fact fact) {
  const bool starts = std::holds_alternative<event::TrialStarted>(fact);
  if (starts) ++started_;
  if (std::holds_alternative<event::Connected>(fact)) absent_.erase(seat);
  if (std::holds_alternative<event::Disconnected>(fact)) absent_.emplace(seat, fact);
  if (std::holds_alternative<event::Ended>(fact)) absent_[seat] = fact;
  if (started_ == 0 || started_ > trials_.size() || trials_[started_ - 1].length) return;

  const std::size_t seat_count = seats(started_).size();
  if (seat > seat_count) return;
  RecordedTrial& running = trials_[started_ - 1];
  const Duration at = time - setting_.trials[started_ - 1].started;
  if (std::holds_alternative<event::TrialEnded>(fact)) running.length = at;
  running.happenings.push_back({.at = at, .seat = seat, .fact = std::move(fact)});
  if (!starts) return;
  for (const auto& [member, cause] : absent_) {
    if (member <= seat_count) running.happenings.push_back({.at = at, .seat = member, .fact = cause});
  }
}

/// It belongs to the trial in which it happened, which may have ended before it arrived.
void Recording::take_telemetry(Time time, Author seat, Fact fact) {
  for (std::size_t position = std::min(started_, trials_.size()); position > 0; --position) {
    const Duration at = time - setting_.trials[position - 1].started;
    if (at < -clock_slack) continue;
    RecordedTrial& then = trials_[position - 1];
    if (at > then.length.value_or(at) || seat > seats(position).size()) return;
    then.happenings.push_back({.at = std::max(at, Duration{}), .seat = seat, .fact = std::move(fact)});
    return;
  }
}

std::vector<event::Tagged> Recording::tags_in(std::size_t position) const {
  std::vector<event::Tagged> found;
  for (const auto& [id, tag] : tags_) {
    if (tag.position == position) found.push_back(tag);
  }
  std::ranges::stable_sort(found, {}, &event::Tagged::from_ms);
  return found;
}

void Recording::take_tag(const event::Tagged& tag) {
  tags_.erase(tag.id);
  if (!tag.code.empty()) tags_[tag.id] = tag;
}

std::string new_tag_id() {
  std::random_device chance;
  return fmt::format("{:08x}{:08x}", chance(), chance());
}

}  // namespace tandem

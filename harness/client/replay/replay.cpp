#include "harness/client/replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>

#include "conditions/heads.hpp"
#include "harness/client/team/chat_text.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

/// Nothing, for what is not worth stopping at.
struct Narrator {
  std::string operator()(const event::TrialStarted&) const { return "The trial started"; }
  std::string operator()(const event::TrialPaused&) const { return "The trial was paused"; }
  std::string operator()(const event::TrialResumed&) const { return "The trial was resumed"; }
  std::string operator()(const event::TrialEnded&) const { return "The trial ended"; }
  std::string operator()(const event::ChatSent& sent) const { return "Wrote “" + with_links(sent.text).text + "”"; }
  std::string operator()(const event::SuggestionAnswered& answered) const {
    return answered.accepted ? "Accepted a suggestion" : "Rejected a suggestion";
  }
  std::string operator()(const event::MarkedDone&) const { return "Pressed Done"; }
  std::string operator()(const event::DoneTakenBack&) const { return "Took Done back"; }
  std::string operator()(const event::Connected&) const { return "Connected"; }
  std::string operator()(const event::Disconnected&) const { return "Disconnected"; }
  std::string operator()(const event::Ended&) const { return "Left the study"; }
  std::string operator()(const event::ToolReported& reported) const { return reported.name; }
  std::string operator()(const Telemetry& observed) const { return std::visit(*this, observed); }
  std::string operator()(const telemetry::Commanded& ran) const { return fmt::format("{}, by {}", ran.name, ran.by); }
  std::string operator()(const telemetry::Searched& searched) const {
    return searched.text.empty() ? "" : fmt::format("Searched the {} for “{}”", searched.place, searched.text);
  }
  std::string operator()(const telemetry::Selected& selected) const {
    return selected.ids.empty() ? "" : fmt::format("Selected {}", selected.ids.size());
  }
  std::string operator()(const telemetry::Played& played) const { return played.running ? "Ran the game" : ""; }
  std::string operator()(const telemetry::Attended& attended) const { return attended.hidden ? "Hid the window" : ""; }
  std::string operator()(const auto&) const { return {}; }
};

constexpr std::string_view pause_began = "incoming paused";
constexpr std::string_view pause_ended = "incoming let in";

/// One of those two, or nothing. Many things end a pause, but each shows the present or asks for another version.
std::string_view turn_of_pause(const Fact& fact) {
  const auto* observed = std::get_if<Telemetry>(&fact);
  if (const auto* viewed = std::get_if<telemetry::Viewed>(observed)) return viewed->version ? "" : pause_ended;
  const auto* intended = std::get_if<telemetry::Intended>(observed);
  if (intended == nullptr) return {};
  if (intended->name == "pause_incoming") return pause_began;
  return intended->name == "view_version" ? pause_ended : "";
}

std::vector<Happening> in_order_of_time(const std::vector<Happening>& logged) {
  std::vector<std::size_t> order(logged.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return logged[index].at; });
  std::vector<Happening> sorted;
  sorted.reserve(order.size());
  for (const std::size_t index : order) sorted.push_back(logged[index]);
  return sorted;
}

/// How many of these rising numbers are no greater than the limit.
std::size_t count_up_to(const std::vector<std::size_t>& numbers, std::size_t limit) {
  return static_cast<std::size_t>(std::ranges::upper_bound(numbers, limit) - numbers.begin());
}

}  // namespace

Replay::Replay(const Recording& recording, std::size_t position)
    : position_{position},
      shared_{recording.setting().trials.at(position - 1).mode == Mode::live},
      happenings_{in_order_of_time(recording.trial(position).happenings)},
      sights_(recording.seats(position).size()) {
  copy_into(start_, recording.setting().trials[position - 1].start);
  length_ = recording.trial(position).length.value_or(happenings_.empty() ? Duration{} : happenings_.back().at);
  index(recording.seats(position));
  seek({});
}

void Replay::index(const std::vector<ParticipantId>& members) {
  Heads heads{start_};
  for (std::size_t passed = 1; passed <= happenings_.size(); ++passed) {
    const Happening& one = happenings_[passed - 1];
    by_kind_[{one.seat, kind_of(one.fact)}].push_back(passed);
    if (const std::string_view turn = turn_of_pause(one.fact); !turn.empty())
      by_kind_[{one.seat, turn}].push_back(passed);
    if (std::holds_alternative<event::ChatSent>(one.fact)) messages_.push_back(passed);
    Stop stop{.passed = passed, .words = std::visit(Narrator{}, one.fact)};
    Author author = one.seat;
    if (const auto* transacted = std::get_if<event::Transacted>(&one.fact)) {
      const Transaction& made = transacted->transaction;
      const Version version = heads.apply(made);
      if (version.changes.empty()) continue;
      branches_[made.branch].track.add_version(version.changes);
      branches_[made.branch].made_at.push_back(passed);
      stop = {.passed = passed, .edit = true, .words = sentence(version, heads.of(made.branch))};
      // An automatic pull is told of whoever's tree it changed.
      if (made.cause == Cause::pull && made.stamp.author == nobody) author = made.branch;
    }
    if (stop.words.empty()) continue;
    if (author != nobody) stop.words = participant_name(members.at(author - 1)) + ": " + stop.words;
    stops_.push_back(std::move(stop));
  }
}

void Replay::seek(Duration to) {
  to = std::clamp(to, Duration{}, length_);
  go(static_cast<std::size_t>(std::ranges::upper_bound(happenings_, to, {}, &Happening::at) - happenings_.begin()), to);
}

void Replay::step_forward(Stride stride) {
  const auto next = std::ranges::find_if(
      stops_, [&](const Stop& stop) { return stop.passed > passed_ && (stop.edit || stride == Stride::event); });
  next == stops_.end() ? seek(length_) : go(next->passed, happenings_[next->passed - 1].at);
}

void Replay::step_back(Stride stride) {
  std::size_t passed = 0;
  for (const Stop& stop : stops_) {
    if (stop.passed < passed_ && (stop.edit || stride == Stride::event)) passed = stop.passed;
  }
  go(passed, passed == 0 ? Duration{} : happenings_[passed - 1].at);
}

void Replay::go(std::size_t passed, Duration now) {
  passed_ = passed;
  now_ = now;
  for (Author seat = 1; seat <= sights_.size(); ++seat) sights_[seat - 1] = sight_now(seat);
}

std::size_t Replay::last(Author seat, std::string_view kind) const {
  const auto found = by_kind_.find({seat, kind});
  const std::size_t count = found == by_kind_.end() ? 0 : count_up_to(found->second, passed_);
  return count == 0 ? 0 : found->second[count - 1];
}

template <typename State>
std::optional<State> Replay::state(Author seat) const {
  const std::size_t passed = last(seat, State::kind);
  if (passed == 0) return std::nullopt;
  return std::get<State>(std::get<Telemetry>(happenings_[passed - 1].fact));
}

Sight Replay::sight_now(Author seat) {
  const BranchId home = shared_ ? 1 : seat;
  const std::optional<telemetry::Viewed> viewed = state<telemetry::Viewed>(seat);
  const std::optional<telemetry::CanvasSized> sized = state<telemetry::CanvasSized>(seat);
  Sight sight{.branch = viewed ? viewed->branch : home,
              .pointer = state<telemetry::Pointed>(seat).value_or(telemetry::Pointed{}).at,
              .selection = state<telemetry::Selected>(seat).value_or(telemetry::Selected{}).ids,
              .collapsed = state<telemetry::Collapsed>(seat).value_or(telemetry::Collapsed{}).ids,
              .panels = state<telemetry::PanelsShown>(seat).value_or(telemetry::PanelsShown{}).names,
              .checks = state<telemetry::Checked>(seat).value_or(telemetry::Checked{}),
              .playing = state<telemetry::Played>(seat).value_or(telemetry::Played{}).running,
              .hidden = state<telemetry::Attended>(seat).value_or(telemetry::Attended{}).hidden,
              .connected = !later<event::Disconnected, event::Connected>(seat),
              .done = later<event::MarkedDone, event::DoneTakenBack>(seat),
              .left = last(seat, event::Ended::kind) > 0};
  sight.alternative = sight.branch != home;
  sight.owner = shared_ && !sight.alternative ? nobody : seat;
  if (sized && sized->size.x > 0 && sized->size.y > 0) sight.canvas_size = sized->size;
  if (viewed) sight.viewport = {.centre = viewed->centre, .zoom = std::clamp(viewed->zoom, min_zoom, max_zoom)};
  const std::size_t head = count_up_to(branches_[sight.branch].made_at, passed_);
  const std::size_t version = viewed ? std::min(viewed->version.value_or(head), head) : head;
  sight.pausing = last(seat, pause_began) > last(seat, pause_ended);
  if (version < head && !sight.pausing) sight.version = version;
  sight.tree = &wound(seat, sight.branch, version, sight.pausing ? head : version);
  return sight;
}

const Document& Replay::wound(Author seat, BranchId branch, std::size_t version, std::size_t own_until) {
  const auto [found, fresh] = playheads_.try_emplace({seat, branch});
  Playhead& playhead = found->second;
  if (fresh) playhead.tree = start_;
  if (playhead.version == version && playhead.own_until == own_until) return playhead.tree;

  const auto& [track, made_at] = branches_[branch];
  roll_back(playhead.tree, std::exchange(playhead.own, {}));
  track.wind(playhead.tree, std::exchange(playhead.version, version), version);
  playhead.own_until = own_until;
  for (const std::size_t passed : std::span{made_at}.subspan(version, own_until - version)) {
    const Transaction& made = std::get<event::Transacted>(happenings_[passed - 1].fact).transaction;
    if (made.stamp.author != seat) continue;
    std::ranges::move(enact(playhead.tree, made).changes, std::back_inserter(playhead.own));
  }
  return playhead.tree;
}

std::vector<const Happening*> Replay::chat() const {
  std::vector<const Happening*> said;
  for (const std::size_t passed : messages_) {
    if (passed <= passed_) said.push_back(&happenings_[passed - 1]);
  }
  return said;
}

std::string_view Replay::caption() const {
  const auto next = std::ranges::upper_bound(stops_, passed_, {}, &Stop::passed);
  return next == stops_.begin() ? std::string_view{} : std::prev(next)->words;
}

}  // namespace tandem

#include "harness/results/activity/member_meter.hpp"

#include <array>

#include "harness/results/activity/tree_measures.hpp"
#include "support/overloaded.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

/// Someone counts as active, or as editing, for this long after they have done so.
constexpr std::chrono::seconds afterglow{10};

/// What crafts count, for the features that they serve.
constexpr std::array counted_columns{"notes_added", "stubs_uses", "board_uses"};

}  // namespace

MemberMeter::MemberMeter() {
  for (const MeasureType& measure : MeasureType::all()) {
    if (measure.count || measure.time) gauges_.push_back({.measure = &measure, .count = measure.count});
  }
}

void MemberMeter::stir(std::string_view kind, Time now) {
  if (kinds_seen_.contains(kind)) {
    activity_.active.add({.from = now, .to = now + afterglow});
  } else {
    kinds_seen_.emplace(kind);
  }
}

void MemberMeter::see(const Deed& deed) {
  if (const auto* telemetry = deed.as<Telemetry>()) observe(*telemetry, deed.moment);
  if (deed.as<event::ChatSent>() != nullptr) activity_.messages.push_back(deed.moment);
  for (Gauge& gauge : gauges_) {
    if (gauge.count) {
      gauge.total += gauge.count(deed);
    } else if (const std::optional<bool> on = gauge.measure->time(deed)) {
      gauge.watch.set(*on, deed.moment);
    }
  }
}

void MemberMeter::observe(const Telemetry& telemetry, Time now) {
  const auto act = [&] { activity_.active.add({.from = now, .to = now + afterglow}); };
  std::visit(
      Overloaded{[&](const telemetry::Intended&) { act(); }, [&](const telemetry::Commanded&) { act(); },
                 [&](const telemetry::Searched&) { act(); },
                 [&](const telemetry::Selected&) { stir(telemetry::Selected::kind, now); },
                 [&](const telemetry::Viewed&) { stir(telemetry::Viewed::kind, now); },
                 [&](const telemetry::Attended& attended) { hidden_.set(attended.hidden, now); }, [](const auto&) {}},
      telemetry);
}

void MemberMeter::edit(const Document& tree, const Changes& changes, bool own, Time now) {
  if (craft_of(tree).counts_parts) count(std::string{edit_column(changes)}, 1);
  if (own) {
    for (const std::string& column : craft_of(tree).counted(tree, changes)) count(column, 1);
  }
  activity_.edits.push_back(now);
  activity_.editing.add({.from = now, .to = now + afterglow});
}

Activity MemberMeter::finish(Period own, const Periods& running, const Periods& downtime) const {
  Activity activity = activity_;
  activity.running = running;
  activity.disconnected = disconnected_.until(own.to).within(Periods{own}).without(downtime);
  const Periods present = running.within(Periods{own}).without(activity.disconnected);
  activity.hidden = hidden_.until(own.to).within(present);
  const Periods in_view = present.without(activity.hidden);
  activity.active = activity_.active.within(in_view);
  activity.idle = in_view.without(activity.active);

  Scores& measures = activity.measures;
  for (const char* column : counted_columns) measures.emplace(column, 0);
  for (const Gauge& gauge : gauges_) {
    measures[gauge.measure->id] =
        gauge.count ? static_cast<double>(gauge.total) : in_seconds(gauge.watch.until(own.to).within(in_view).length());
  }
  return activity;
}

}  // namespace tandem::results

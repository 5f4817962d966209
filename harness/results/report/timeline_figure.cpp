#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/results/report/activity_figures.hpp"

namespace tandem::results {
namespace {

constexpr double lane_left = 44;
constexpr double lane_width = reports::page_width - lane_left - 16;
constexpr double lane_height = 22;
constexpr double band_height = 10;

struct Band {
  const char* label;
  Periods Activity::* periods;
  reports::Colour colour;
};

/// They differ in lightness, so that they survive greyscale.
constexpr std::array bands{Band{"Active", &Activity::active, 0x0072b2}, Band{"Idle", &Activity::idle, 0xdde3e8},
                           Band{"Hidden", &Activity::hidden, 0xe69f00},
                           Band{"Disconnected", &Activity::disconnected, reports::ink}};
constexpr reports::Colour message_colour = 0xd55e00;

struct TimeAxis {
  Time start;
  double seconds = 1;
  double x(Time time) const { return lane_left + (lane_width * in_seconds(time - start) / seconds); }
};

void draw_edit_mark(reports::Drawing& drawing, double x, double y) {
  drawing.add(reports::Box{.corner = {.x = x, .y = y - 6}, .width = 1, .height = 5});
}

void draw_lane(reports::Drawing& drawing, const Activity& activity, const TimeAxis& axis, double y) {
  for (const Band& band : bands) {
    for (const Period& period : (activity.*band.periods).list()) {
      drawing.add(reports::Box{.corner = {.x = axis.x(period.from), .y = y},
                               .width = axis.x(period.to) - axis.x(period.from),
                               .height = band_height,
                               .colour = band.colour});
    }
  }
  std::set<double> columns;
  for (const Time edit : activity.edits) columns.insert(std::round(axis.x(edit)));
  for (const double x : columns) draw_edit_mark(drawing, x, y);
  for (const Time message : activity.messages) {
    const reports::Point centre{.x = axis.x(message), .y = y + (band_height / 2)};
    drawing.add(reports::Dot{.centre = centre, .radius = 4, .colour = reports::white});
    drawing.add(reports::Dot{.centre = centre, .radius = 3, .colour = message_colour});
  }
}

void draw_minutes(reports::Drawing& drawing, const TimeAxis& axis, double y) {
  int step = 1;
  for (std::size_t round = 0; axis.seconds / 60 / step > 12; ++round) step = round % 3 == 1 ? step * 5 / 2 : step * 2;
  drawing.add(reports::Line{.points = {{.x = lane_left, .y = y}, {.x = lane_left + lane_width, .y = y}},
                            .colour = reports::muted_ink});
  for (int minute = 0; minute * 60 <= axis.seconds; minute += step) {
    const double x = axis.x(axis.start + std::chrono::minutes{minute});
    drawing.add(reports::Line{.points = {{.x = x, .y = y}, {.x = x, .y = y + 4}}, .colour = reports::muted_ink});
    drawing.add(
        reports::Label{.at = {.x = x, .y = y + 13}, .text = fmt::to_string(minute), .colour = reports::muted_ink});
  }
  drawing.add(reports::Label{.at = {.x = lane_left + (lane_width / 2), .y = y + 29},
                             .text = "Minutes from the start of the trial",
                             .colour = reports::muted_ink});
}

void draw_lane_key(reports::Drawing& drawing, double y) {
  double x = lane_left;
  const auto name = [&](const std::string& text) {
    drawing.add(reports::Label{.at = {.x = x + 16, .y = y}, .text = text, .anchor = reports::Anchor::start});
    x += reports::text_width(text) + 34;
  };
  for (const Band& band : bands) {
    drawing.add(
        reports::Box{.corner = {.x = x, .y = y - 5}, .width = 11, .height = band_height, .colour = band.colour});
    name(band.label);
  }
  draw_edit_mark(drawing, x + 8, y + 3);
  name("Edit");
  drawing.add(reports::Dot{.centre = {.x = x + 8, .y = y}, .radius = 3, .colour = message_colour});
  name("Message");
}

}  // namespace

reports::Drawing draw_timeline(const Dataset& data, const Team& team) {
  const Study& study = data.flow().study(team.version);
  TimeAxis axis;
  for (const TrialRun& run : team.trials) axis.seconds = std::max(axis.seconds, in_seconds(run.length + run.paused));
  reports::Drawing drawing{.width = reports::page_width};
  draw_lane_key(drawing, 10);
  double y = 34;
  for (std::size_t position = 1; const TrialRun& run : team.trials) {
    axis.start = run.started;
    const std::string title = fmt::format("Trial {}: {}", position, study.condition(run.trial.condition).label);
    drawing.add(reports::Label{.at = {.x = 4, .y = y},
                               .text = reports::wrapped(title, lane_width * reports::bold_share).front(),
                               .anchor = reports::Anchor::start,
                               .bold = true});
    y += 18;
    for (const ParticipantId id : team.members) {
      drawing.add(reports::Label{.at = {.x = lane_left - 6, .y = y + (band_height / 2)},
                                 .text = participant_name(id),
                                 .anchor = reports::Anchor::end});
      draw_lane(drawing, *data.activity(data.flow().participant(id), position), axis, y);
      y += lane_height;
    }
    y += 6;
    ++position;
  }
  draw_minutes(drawing, axis, y - 10);
  drawing.height = y + 30;
  return drawing;
}

}  // namespace tandem::results

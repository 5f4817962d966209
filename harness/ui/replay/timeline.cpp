#include "harness/ui/replay/timeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

constexpr ImU32 hidden_ink = colour::faded(colour::warning, 0.35F);
constexpr ImU32 disconnected_ink = colour::faded(colour::danger, 0.45F);
constexpr ImU32 done_ink = colour::faded(colour::success, 0.3F);
constexpr ImU32 paused_ink = colour::faded(colour::outline, 0.55F);

float lane_height() { return std::round(em(1.3F)); }

/// Maps a trial onto one row of the screen.
struct Track {
  ImVec2 corner;
  float width = 0;
  Duration length{};

  float x_of(Duration at) const {
    const double share = in_seconds(std::min(at, length)) / in_seconds(length);
    return std::round(corner.x + (static_cast<float>(share) * width));
  }
  Duration time_at(float x) const {
    return std::chrono::round<Duration>(length * static_cast<double>(std::clamp((x - corner.x) / width, 0.0F, 1.0F)));
  }
  float bottom() const { return corner.y + lane_height() - 2; }
  Track row(std::size_t index) const {
    return {.corner = corner + ImVec2{0, static_cast<float>(index) * lane_height()}, .width = width, .length = length};
  }

  void fill(const Stretch& stretch, ImU32 ink) const {
    const float left = x_of(stretch.from);
    ImGui::GetWindowDrawList()->AddRectFilled({left, corner.y}, {std::max(x_of(stretch.to), left + 2), bottom()}, ink);
  }
  void fill(const std::vector<Stretch>& stretches, ImU32 ink) const {
    for (const Stretch& stretch : stretches) fill(stretch, ink);
  }
  void label(float x, const std::string& words, ImU32 ink) const {
    const float y = std::round((corner.y + bottom() - ImGui::GetTextLineHeight()) / 2);
    ImGui::GetWindowDrawList()->AddText({x, y}, ink, words.c_str());
  }
  /// Returns whether the left button is held on these rows.
  bool take_input(const char* name, std::size_t rows) const {
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(name, {width, static_cast<float>(rows) * lane_height()});
    return ImGui::IsItemActive();
  }
};

Duration ruler_step(const Track& track) {
  constexpr std::array<int, 11> seconds{1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600};
  const Duration least = track.time_at(track.corner.x + em(5));
  for (const int count : seconds) {
    if (std::chrono::seconds{count} >= least) return std::chrono::seconds{count};
  }
  return std::chrono::ceil<std::chrono::hours>(least);
}

void draw_ruler(const Track& track) {
  const Duration step = ruler_step(track);
  for (Duration at{}; at < track.length; at += step) {
    const float x = track.x_of(at);
    ImGui::GetWindowDrawList()->AddLine({x, track.corner.y + 3}, {x, track.bottom()}, colour::border);
    if (x + em(3) < track.corner.x + track.width) track.label(x + 4, clock_text(at), colour::dim);
  }
}

void draw_lane(const Track& track, const Lane& lane, ImU32 ink) {
  track.fill(lane.done, done_ink);
  track.fill(lane.hidden, hidden_ink);
  track.fill(lane.disconnected, disconnected_ink);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float middle = std::round((track.corner.y + track.bottom()) / 2);
  float previous = -1;
  for (const Duration at : lane.edits) {
    const float x = track.x_of(at);
    if (std::exchange(previous, x) != x) list.AddRectFilled({x, middle}, {x + 2, track.bottom()}, ink);
  }
  for (const Duration at : lane.messages) list.AddCircleFilled({track.x_of(at), track.corner.y + 5}, 3, colour::white);
}

void draw_tags(const Track& track, const std::vector<event::Tagged>& tags) {
  if (tags.empty()) track.label(track.corner.x + em(0.4F), "Drag along here to tag a span", colour::outline);
  for (const event::Tagged& one : tags) {
    track.fill({.from = one.from_ms, .to = one.to_ms}, colour::faded(colour::arrived, 0.45F));
    track.fill({.from = one.from_ms, .to = one.from_ms}, colour::arrived);
  }
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const float left = track.x_of(tags[index].from_ms) + 5;
    const float right = track.x_of(index + 1 < tags.size() ? tags[index + 1].from_ms : track.length);
    if (right <= left) continue;
    ImGui::PushClipRect({left, track.corner.y}, {right, track.bottom()}, true);
    track.label(left, tags[index].code, colour::white);
    ImGui::PopClipRect();
  }
}

Timeline::Asked drag_over_tags(const Track& track) {
  const bool held = track.take_input("Tags lane", 1);
  if (!held && !ImGui::IsItemDeactivated()) return {};
  const Duration first = track.time_at(ImGui::GetIO().MouseClickedPos[0].x);
  const Duration last = track.time_at(ImGui::GetMousePos().x);
  const Stretch span{.from = std::min(first, last), .to = std::max(first, last)};
  const bool dragged = ImGui::GetMouseDragDelta().x != 0;
  if (dragged) track.fill(span, colour::faded(colour::arrived, 0.3F));
  return {.seek = last, .tag = dragged && !held ? std::optional{span} : std::nullopt};
}

}  // namespace

Timeline::Timeline(const Replay& replay, std::vector<ParticipantId> members)
    : members_{std::move(members)}, lanes_{lanes_of(replay, members_.size())} {}

float Timeline::height() const { return static_cast<float>(members_.size() + 2) * lane_height(); }

Timeline::Asked Timeline::draw(const Replay& replay, const std::vector<event::Tagged>& tags) const {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float names = std::round(em(2.8F));
  const Track ruler{.corner = corner + ImVec2{names, 0},
                    .width = std::max(ImGui::GetContentRegionAvail().x - names - 4, 1.0F),
                    .length = std::max(replay.length(), Duration{1})};
  const Stretch whole{.to = ruler.length};
  draw_ruler(ruler);
  for (Author seat = 1; seat <= members_.size(); ++seat) {
    const Track track = ruler.row(seat);
    track.label(corner.x, participant_name(members_[seat - 1]), colour::seat(seat));
    track.fill(whole, colour::panel);
    track.fill(lanes_.pauses, paused_ink);
    draw_lane(track, lanes_.members[seat - 1], colour::seat(seat));
  }
  const Track tag_lane = ruler.row(members_.size() + 1);
  tag_lane.label(corner.x, "Tags", colour::dim);
  tag_lane.fill(whole, colour::panel);
  draw_tags(tag_lane, tags);

  const bool held = ruler.take_input("Timeline", members_.size() + 1);
  const Duration pointed = ruler.time_at(ImGui::GetMousePos().x);
  if (!held) tooltip(clock_text(pointed));
  Asked asked = drag_over_tags(tag_lane);
  if (held) asked.seek = pointed;

  const float x = ruler.x_of(replay.now());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({x - 1, corner.y}, {x + 1, tag_lane.bottom()}, colour::white);
  list.AddTriangleFilled({x - 5, corner.y}, {x + 5, corner.y}, {x, corner.y + 7}, colour::white);
  return asked;
}

void draw_timeline_legend() {
  constexpr std::array<std::pair<const char*, ImU32>, 4> shades{
      {{"Hidden", hidden_ink}, {"Disconnected", disconnected_ink}, {"Paused", paused_ink}, {"Done", done_ink}}};
  dim_text("| Edit    • Message");
  for (const auto& [name, ink] : shades) {
    ImGui::SameLine(0, em(1.6F));
    dim_text(name);
    const ImVec2 corner = ImGui::GetItemRectMin() + ImVec2{-em(0.9F), em(0.12F)};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2{em(0.65F), em(0.65F)}, ink);
  }
}

}  // namespace tandem::ui

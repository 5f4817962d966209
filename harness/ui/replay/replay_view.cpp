#include "harness/ui/replay/replay_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/client/team/chat_text.hpp"
#include "harness/editors/common/canvas/commands.hpp"
#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/console/transcript.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

constexpr auto replay_keys =
    "Space: play or pause\nLeft, Right: step by event\nShift+Left, Shift+Right: step by edit\n"
    "Up, Down: faster or slower\nPage Up, Page Down: 10 seconds back or on\nHome, End: the start or the end\n"
    "T: tag this moment\nW: whole works";

std::string trial_name(const Recording& recording, std::size_t position) {
  return fmt::format("Trial {}: {}", position, recording.setting().trials.at(position - 1).title);
}

void draw_chat_so_far(const Replay& replay, const std::vector<ParticipantId>& members) {
  std::vector<Utterance> lines;
  for (const Happening* said : replay.chat()) {
    lines.push_back({.speaker = participant_name(members.at(said->seat - 1)),
                     .ink = colour::seat(said->seat),
                     .when = clock_text(said->at),
                     .text = with_links(std::get<event::ChatSent>(said->fact).text).text});
  }
  pane_title("Chat");
  draw_transcript("Chat", lines, "Nothing has been said so far.", 0);
}

}  // namespace

ReplayView::OpenTrial::OpenTrial(const Recording& recording, std::size_t position)
    : replay{recording, position}, timeline{replay, recording.seats(position)} {
  for (Author seat = 1; const ParticipantId id : recording.seats(position)) {
    canvases.emplace_back(participant_name(id), seat++);
  }
}

std::optional<event::Tagged> ReplayView::draw(const Recording& recording, Time now,
                                              const std::function<void()>& way_back) {
  probe::value("screen", "replay");
  transport_.advance(trial_->replay, now);
  if (keys_are_free()) take_keys();

  const WithFont small{Face::small};
  const float margin = em(0.6F);
  ImGui::SetCursorPos({margin, margin / 2});
  ImGui::BeginChild("Replay", {-margin, -margin}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_bar(recording, way_back);
  const ImGuiStyle& style = ImGui::GetStyle();
  const float buttons = ImGui::GetFrameHeight() + (2 * (style.CellPadding.y + style.ItemSpacing.y));
  const float controls = buttons + trial_->timeline.height();
  ImGui::BeginChild("Canvases", {-em(18), -controls});
  draw_canvases(recording.setting().trials.at(trial_->replay.position() - 1));
  ImGui::EndChild();
  ImGui::SameLine();
  ImGui::BeginChild("Side", {0, -controls});
  std::optional<event::Tagged> changed = draw_side(recording);
  ImGui::EndChild();
  draw_controls(recording);
  ImGui::EndChild();
  return changed;
}

void ReplayView::take_keys() {
  Replay& replay = trial_->replay;
  transport_.take_keys(replay);
  if (ImGui::GetIO().KeyMods != ImGuiMod_None) return;
  if (ImGui::IsKeyPressed(ImGuiKey_W, false)) whole_trees_ = !whole_trees_;
  if (!ImGui::IsKeyPressed(ImGuiKey_T, false)) return;
  transport_.pause();
  tags_.mark(replay.position(), {.from = replay.now(), .to = replay.now()});
}

void ReplayView::draw_bar(const Recording& recording, const std::function<void()>& way_back) {
  ImGui::AlignTextToFramePadding();
  pane_title("Replay of " + team_name(recording.team()));
  ImGui::SameLine(0, em());
  ImGui::BeginDisabled(tags_.editing());
  choose_trial(recording);
  ImGui::EndDisabled();
  ImGui::SameLine(0, em());
  ImGui::Checkbox("Whole works", &whole_trees_);
  tooltip("Shows all of each work, with a frame round the part that its owner could see.");
  ImGui::SameLine(0, em());
  help_marker(replay_keys);
  if (recording.setting().simulated) {
    ImGui::SameLine(0, em());
    text("Simulated: nothing here is real data", colour::warning);
    probe::value("Simulated", "yes");
  }
  ImGui::SameLine(0, em());
  dim_text(recording.setting().study);
  if (!way_back) return;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
  way_back();
}

void ReplayView::choose_trial(const Recording& recording) {
  const std::size_t current = trial_->replay.position();
  probe::value("Trial", trial_name(recording, current));
  ImGui::SetNextItemWidth(em(19));
  if (!ImGui::BeginCombo("##Trial", trial_name(recording, current).c_str())) {
    probe::item("Choose a trial");
    return;
  }
  for (std::size_t position = 1; position <= recording.setting().trials.size(); ++position) {
    const bool chosen = ImGui::Selectable(trial_name(recording, position).c_str(), position == current);
    probe::item(fmt::format("Trial {}", position));
    if (!chosen || position == current) continue;
    trial_ = std::make_unique<OpenTrial>(recording, position);
    transport_.pause();
  }
  ImGui::EndCombo();
}

void ReplayView::draw_canvases(const TrialSetting& setting) {
  if (setting.outside) {
    ImGui::SetCursorPosY(ImGui::GetWindowHeight() / 2);
    centred_text("This trial was done in an outside tool. The timeline has what it reported.", colour::dim);
    return;
  }
  std::vector<MemberCanvas>& canvases = trial_->canvases;
  const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(canvases.size())));
  std::vector<std::string> names(canvases.size());
  std::ranges::transform(canvases, names.begin(), &MemberCanvas::name);
  tiles(names, columns, ImGui::GetContentRegionAvail(), [&](std::size_t index) {
    canvases[index].draw(trial_->replay.sight(static_cast<Author>(index + 1)), whole_trees_);
  });
}

std::optional<event::Tagged> ReplayView::draw_side(const Recording& recording) {
  Replay& replay = trial_->replay;
  TagsPanel::Asked asked;
  pane("Chat pane", {0, -em(14)}, [&] { draw_chat_so_far(replay, recording.seats(replay.position())); });
  pane("Tags pane", {}, [&] { asked = tags_.draw(recording, replay); });
  if (asked.seek) replay.seek(*asked.seek);
  return asked.tag;
}

void ReplayView::draw_controls(const Recording& recording) {
  Replay& replay = trial_->replay;
  if (ImGui::BeginTable("Controls", 3, ImGuiTableFlags_SizingFixedFit)) {
    ImGui::TableSetupColumn("Transport");
    ImGui::TableSetupColumn("Event", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableNextColumn();
    transport_.draw(replay);
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    std::string caption{replay.caption()};
    std::ranges::replace(caption, '\n', ' ');
    text(caption, replay.paused() ? colour::warning : colour::text);
    probe::value("Event", caption);
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    draw_timeline_legend();
    ImGui::EndTable();
  }
  const Timeline::Asked asked = trial_->timeline.draw(replay, tags_.shown(recording, replay.position()));
  if (asked.seek) replay.seek(*asked.seek);
  if (asked.tag) tags_.mark(replay.position(), *asked.tag);
}

}  // namespace tandem::ui

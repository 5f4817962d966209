#include "harness/ui/replay/tags_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <set>
#include <utility>

#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

std::string when_of(const event::Tagged& one) {
  return clock_text(one.from_ms) + (one.to_ms == one.from_ms ? "" : "–" + clock_text(one.to_ms));
}

bool has_taken(const Recording& recording, const event::Tagged& sent) {
  const auto found = recording.tags().find(sent.id);
  return found == recording.tags().end() ? sent.code.empty() : found->second == sent;
}

/// Those of the code book or, with none, those already used for this team.
void offer_codes(const Recording& recording, std::string& code) {
  CodeBook offered = recording.setting().code_book;
  const bool of_book = !offered.empty();
  for (const auto& [id, one] : recording.tags()) {
    if (!of_book) offered.try_emplace(one.code);
  }
  ImGui::SameLine(0, 2);
  if (icon_button(icon::chevron_down, of_book ? "The code book" : "Codes used for this team", !offered.empty()))
    ImGui::OpenPopup("Codes");
  if (!ImGui::BeginPopup("Codes")) return;
  for (int index = 0; const auto& [one, meaning] : offered) {
    if (ImGui::Selectable(fmt::format("##Code {}", ++index).c_str(), false, 0, {em(12), 0})) code = one;
    if (!meaning.empty()) tooltip(meaning);
    ImGui::SameLine(ImGui::GetStyle().WindowPadding.x);
    text(one);
  }
  ImGui::EndPopup();
}

void draw_ends(event::Tagged& draft, Duration now) {
  ImGui::AlignTextToFramePadding();
  text(when_of(draft), colour::arrived);
  to_the_right(button_width("Start here") + button_width("End here") + ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::Button("Start here")) draft.to_ms = std::max(draft.from_ms = now, draft.to_ms);
  tooltip("Starts the tag at the moment that is shown.");
  ImGui::SameLine();
  if (ImGui::Button("End here")) draft.from_ms = std::min(draft.to_ms = now, draft.from_ms);
  tooltip("Ends the tag at the moment that is shown.");
}

}  // namespace

void TagsPanel::mark(std::size_t position, const Stretch& stretch) {
  event::Tagged marked = draft_ ? *draft_ : event::Tagged{.id = new_tag_id(), .position = position};
  marked.from_ms = stretch.from;
  marked.to_ms = stretch.to;
  open(std::move(marked));
}

void TagsPanel::open(event::Tagged tag) {
  draft_ = std::move(tag);
  sent_.reset();
  opening_ = true;
}

std::vector<event::Tagged> TagsPanel::shown(const Recording& recording, std::size_t position) const {
  std::vector<event::Tagged> tags = recording.tags_in(position);
  if (!draft_) return tags;
  const event::Tagged& draft = *draft_;
  std::erase_if(tags, [&](const event::Tagged& one) { return one.id == draft.id; });
  tags.insert(std::ranges::upper_bound(tags, draft.from_ms, {}, &event::Tagged::from_ms), draft);
  return tags;
}

TagsPanel::Asked TagsPanel::draw(const Recording& recording, const Replay& replay) {
  if (sent_ && has_taken(recording, *sent_)) draft_ = sent_ = std::nullopt;
  if (!draft_) return {.seek = draw_list(recording, replay)};
  const bool known = recording.tags().contains(draft_->id);
  ImGui::AlignTextToFramePadding();
  pane_title(known ? "Edit the tag" : "New tag");
  to_the_right(ImGui::GetFrameHeight());
  const bool cancelled = icon_button(icon::times, "Cancel (Esc)") || ImGui::IsKeyPressed(ImGuiKey_Escape);
  const Asked asked{.tag = draw_form(*draft_, recording, replay.now())};
  if (asked.tag) sent_ = asked.tag;
  if (cancelled) draft_ = sent_ = std::nullopt;
  return asked;
}

std::optional<Duration> TagsPanel::draw_list(const Recording& recording, const Replay& replay) {
  ImGui::AlignTextToFramePadding();
  pane_title("Tags");
  to_the_right(ImGui::GetFrameHeight());
  if (icon_button(icon::plus, "Tag this moment (T)"))
    mark(replay.position(), {.from = replay.now(), .to = replay.now()});

  const std::vector<event::Tagged> tags = recording.tags_in(replay.position());
  probe::value("Tags", std::to_string(tags.size()));
  std::optional<Duration> seek;
  if (tags.empty()) wrapped_text("Press T to give this moment a code. Only your own tags are shown.", colour::dim);
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.3F), em(0.1F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)}};
  ImGui::BeginChild("List");
  for (int number = 0; const event::Tagged& one : tags) {
    const std::string name = fmt::format("Tag {}", ++number);
    if (icon_button(icon::pencil, "Edit or remove##" + name)) open(one);
    ImGui::SameLine();
    if (ImGui::Button(fmt::format("{}##{}", when_of(one), name).c_str())) seek = one.from_ms;
    probe::item("Go to " + name);
    ImGui::SameLine();
    wrapped_text(one.code, colour::arrived);
    if (!one.note.empty()) wrapped_text(one.note, colour::dim);
    probe::value(name, one.code + ": " + one.note);
  }
  ImGui::EndChild();
  return seek;
}

std::optional<event::Tagged> TagsPanel::draw_form(event::Tagged& draft, const Recording& recording, Duration now) {
  draw_ends(draft, now);
  if (std::exchange(opening_, false)) {
    ImGui::SetWindowFocus();  // Otherwise ImGui 1.90.1 ignores the request.
    ImGui::SetKeyboardFocusHere();
  }
  constexpr auto on_enter = ImGuiInputTextFlags_EnterReturnsTrue;
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
  bool saving = ImGui::InputTextWithHint("##Code", "Code, such as “planning”", &draft.code, on_enter);
  offer_codes(recording, draft.code);
  ImGui::SetNextItemWidth(-FLT_MIN);
  saving = ImGui::InputTextWithHint("##Note", "Note", &draft.note, on_enter) || saving;

  event::Tagged saved = draft;
  saved.code = trimmed(draft.code);
  ImGui::BeginDisabled(saved.code.empty());
  {
    const WithColour fill{ImGuiCol_Button, colour::primary};
    saving = ImGui::Button("Save the tag") || saving;
  }
  ImGui::EndDisabled();
  if (recording.tags().contains(draft.id)) {
    ImGui::SameLine();
    if (action(icon::trash, "Remove", "Takes this tag away.")) {
      return event::Tagged{.id = draft.id, .position = draft.position};
    }
  }
  return saving && !saved.code.empty() ? std::optional{saved} : std::nullopt;
}

}  // namespace tandem::ui

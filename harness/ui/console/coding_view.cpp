#include "harness/ui/console/coding_view.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "harness/client/team/chat_text.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

void draw_teams_to_code(const console::Coding& coding, TeamId chosen, ConsoleIntents& intents) {
  pane_title("Teams");
  if (coding.teams.empty()) wrapped_text("None has started a trial.", colour::dim);
  for (const TeamId team : coding.teams) {
    if (ImGui::Selectable(team_name(team).c_str(), team == chosen)) intents.emplace_back(console::OpenCoding{team});
  }
}

/// On the same line as the last if there is room. The label is drawn apart, since it is the researcher's text.
bool code_box(const std::string& id, const std::string& label, bool ticked, bool first) {
  const float width = ImGui::GetFrameHeight() + ImGui::CalcTextSize(label.c_str()).x + em();
  if (!first &&
      ImGui::GetItemRectMax().x + width + em() < ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x)
    ImGui::SameLine(0, em());
  const bool pressed = ImGui::Checkbox(("##" + id).c_str(), &ticked);
  ImGui::SameLine(0, em(0.3F));
  text(label);
  return pressed || ImGui::IsItemClicked();
}

void draw_codes_of(const CodableText& one, const std::string& name, const CodeBook& book, TeamId team,
                   ConsoleIntents& intents) {
  std::set<std::string> codes = one.codes.value_or(std::set<std::string>{});
  std::erase_if(codes, [&](const std::string& code) { return !book.contains(code); });
  bool changed = false;
  for (std::size_t number = 0; const auto& [code, meaning] : book) {
    if (code_box(fmt::format("{} code {}", name, number + 1), code, codes.contains(code), number == 0)) {
      if (codes.erase(code) == 0) codes.insert(code);
      changed = true;
    }
    if (!meaning.empty()) tooltip(meaning);
    ++number;
  }
  if (code_box(name + " none", "None of these", one.codes && codes.empty(), false)) {
    codes.clear();
    changed = true;
  }
  probe::value(name, one.codes ? fmt::format("coded: {}", fmt::join(*one.codes, ", ")) : "not coded");
  if (changed) intents.emplace_back(console::CodeText{.team = team, .text = one.id, .codes = std::move(codes)});
}

void draw_texts_to_code(const console::Model& model, const TeamTexts& team, ConsoleIntents& intents) {
  if (team.team == 0) {
    wrapped_text("Choose a team. You see only your own codes, and other coders see only theirs.", colour::dim);
    return;
  }
  const CodeBook& book = model.overview.coding.book;
  const auto coded = std::ranges::count_if(team.texts, [](const CodableText& one) { return one.codes.has_value(); });
  const std::string progress =
      model.texts_awaited ? "Fetching…" : fmt::format("{} of {} coded", coded, counted(team.texts.size(), "text"));
  ImGui::AlignTextToFramePadding();
  pane_title(team_name(team.team));
  ImGui::SameLine(0, em());
  if (action(icon::film, "Replay", "Play this team's trials back, and tag them.", model.online))
    intents.emplace_back(console::OpenReplay{team.team});
  ImGui::SameLine(0, em());
  dim_text(progress);
  probe::value("Coded", progress);
  ImGui::BeginChild(("Texts of " + team_name(team.team)).c_str());
  std::string_view heading;
  for (std::size_t number = 0; const CodableText& one : team.texts) {
    gap(em(0.4F));
    if (std::exchange(heading, one.heading) != one.heading) wrapped_text(one.heading, colour::accent);
    dim_text(participant_name(one.id.author));
    ImGui::SameLine();
    wrapped_text(one.id.item.empty() ? with_links(one.text).text : one.text);
    if (!book.empty()) draw_codes_of(one, fmt::format("Text {}", ++number), book, team.team, intents);
  }
  ImGui::EndChild();
}

}  // namespace

void CodingView::draw(const console::Model& model, const TeamTexts& team, ConsoleIntents& intents) {
  const WithFont small{Face::small};
  const float margin = em(0.6F);
  ImGui::SetCursorPos({margin, margin / 2});
  ImGui::BeginChild("Coding", {-margin, -margin});
  ImGui::AlignTextToFramePadding();
  pane_title("Coding as " + rater_name(RaterKind::coder, model.overview.coding.coder));
  ImGui::SameLine(0, em());
  dim_text(model.overview.study);
  if (!model.online) {
    ImGui::SameLine(0, em());
    text("Offline", colour::warning);
  }
  if (!model.is_coder()) {
    to_the_right(ImGui::GetFrameHeight());
    if (icon_button(icon::times, "Back to the console")) intents.emplace_back(console::OpenCoding{});
  }
  pane("Teams", {em(8), 0}, [&] { draw_teams_to_code(model.overview.coding, team.team, intents); });
  ImGui::SameLine();
  pane("Texts", {-em(21), 0}, [&] { draw_texts_to_code(model, team, intents); });
  ImGui::SameLine();
  pane("Code book", {}, [&] { draw_book(model, intents); });
  ImGui::EndChild();
}

void CodingView::draw_book(const console::Model& model, ConsoleIntents& intents) {
  const CodeBook& book = model.overview.coding.book;
  pane_title("Code book");
  probe::value("Codes", std::to_string(book.size()));
  if (book.empty())
    wrapped_text(
        model.is_coder() ? "The researcher has not added a code yet." : "Add the codes that coders choose from.",
        colour::dim);
  for (std::size_t number = 0; const auto& [code, meaning] : book) {
    if (!model.is_coder()) {
      if (icon_button(icon::pencil, fmt::format("Edit or remove##Code {}", ++number)))
        draft_ = {.code = code, .meaning = meaning};
      ImGui::SameLine();
    }
    wrapped_text(code, colour::arrived);
    if (!meaning.empty()) wrapped_text(meaning, colour::dim);
  }
  if (model.is_coder()) return;
  gap(em(0.5F));
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##New code", "Code, such as “planning”", &draft_.code);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool entered =
      ImGui::InputTextWithHint("##Meaning", "When it applies", &draft_.meaning, ImGuiInputTextFlags_EnterReturnsTrue);
  const bool possible = model.online && !is_blank(draft_.code);
  ImGui::BeginDisabled(!possible);
  const bool saving = ImGui::Button("Save the code") || entered;
  ImGui::EndDisabled();
  if (book.contains(draft_.code)) {
    ImGui::SameLine();
    draft_.removed =
        action(icon::trash, "Remove", "It is no longer offered. What has this code keeps it.", model.online);
  }
  if (possible && (saving || draft_.removed)) intents.emplace_back(std::exchange(draft_, {}));
}

}  // namespace tandem::ui

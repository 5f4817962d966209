#include "harness/editors/common/workbench/bar.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "harness/editors/common/dock/view_menu.hpp"
#include "harness/editors/common/workbench/toolbar.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

std::string line_of(const Status& status) { return fmt::format("{}  {}", status.icon, status.words); }

/// Rounded up, so that a ticking clock does not shake its neighbours.
float width_of(const Status& status) {
  return (std::ceil(ImGui::CalcTextSize(line_of(status).c_str()).x / em(1.5F)) * em(1.5F)) + em(0.5F);
}

/// Shortens statuses until they fit the room, if they can, and returns their width.
float shorten(std::vector<Status>& statuses, float room) {
  float width = 0;
  for (const Status& status : statuses) width += width_of(status);
  for (Status& status : statuses) {
    if (width <= room) break;
    width -= width_of(status);
    status.words = status.fewest_words;
    width += width_of(status);
  }
  return width;
}

float title_width(const std::string& title) {
  const WithFont bold{Face::bold};
  return ImGui::CalcTextSize(title.c_str()).x;
}

void draw_title(std::string_view title, ImVec2 at, float width) {
  if (width < em(2)) return;
  const WithFont bold{Face::bold};
  const ImVec2 size{width, ImGui::GetFontSize()};
  const float right = at.x + width;
  const ImVec2 whole = ImGui::CalcTextSize(title.data(), title.data() + title.size());
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), at, at + size, right, right, title.data(),
                            title.data() + title.size(), &whole);
  ImGui::SetCursorPos(at);
  ImGui::Dummy(size);
  if (whole.x > width) tooltip(title);
}

}  // namespace

EditorIntents draw_bar(const Editor& editor, Bar bar) {
  const ImVec2 margin{em(0.75F), em(0.45F)};
  const float height = ImGui::GetFrameHeight() + (2 * margin.y);
  const float baseline = margin.y + ImGui::GetStyle().FramePadding.y;
  const float button = at_least(em(7), tr("Keep working"), em());
  ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, {ImGui::GetWindowWidth(), height}, colour::panel);

  const float right = ImGui::GetWindowWidth() - margin.x - button;
  ImGui::SetCursorPos({right, margin.y});
  if (bar.button) bar.button({button, 0});

  ImGui::SetCursorPos(margin);
  ImGui::BeginGroup();
  EditorIntents intents;
  {
    const TerseActions terse{ImGui::GetWindowWidth() < narrow_window};
    draw_view_button();
    ImGui::SameLine();
    intents = draw_toolbar(editor);
    if (bar.tools) bar.tools();
  }
  ImGui::EndGroup();
  probe::item("Toolbar");

  const float left = ImGui::GetItemRectMax().x + em();
  float next = right - shorten(bar.statuses, right - left - title_width(bar.title) - em());
  while (next < left - em() && bar.statuses.size() > 1) {
    next += width_of(bar.statuses.front());
    bar.statuses.erase(bar.statuses.begin());
  }
  draw_title(bar.title, {left, baseline}, next - left - em(0.5F));
  probe::rectangle("Statuses", {next, 0}, {right, height});
  for (const Status& status : bar.statuses) {
    ImGui::SetCursorPos({next, baseline});
    text(line_of(status), status.ink);
    tooltip(status.help);
    next += width_of(status);
  }
  ImGui::SetCursorPos({0, height + em(0.25F)});
  return intents;
}

}  // namespace tandem::ui

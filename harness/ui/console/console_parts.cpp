#include "harness/ui/console/console_parts.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "harness/ui/widgets/clipboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

std::string ending_in_words(Ending ending) {
  std::string words{name_of(ending)};
  std::ranges::replace(words, '_', ' ');
  words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

}  // namespace

void pane(const char* name, ImVec2 size, const std::function<void()>& content) {
  bool visible = false;
  {
    const WithColour fill{ImGuiCol_ChildBg, colour::panel};
    const WithStyle round{ImGuiStyleVar_ChildRounding, em(0.4F)};
    visible = ImGui::BeginChild(name, size, ImGuiChildFlags_Border);
  }
  if (visible) content();
  ImGui::EndChild();
}

void pane_title(std::string_view title) {
  const WithFont bold{Face::bold};
  text(title, colour::white);
}

void tiles(const std::vector<std::string>& names, std::size_t columns, ImVec2 room,
           const std::function<void(std::size_t)>& content) {
  const std::size_t rows = (names.size() + columns - 1) / columns;
  const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
  const ImVec2 share = (room + spacing) / ImVec2{static_cast<float>(columns), static_cast<float>(rows)};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index % columns != 0) ImGui::SameLine();
    if (ImGui::BeginChild(names[index].c_str(), share - spacing, ImGuiChildFlags_None,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
      content(index);
    }
    ImGui::EndChild();
  }
}

void to_the_right(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

float button_width(const std::string& label) {
  return ImGui::CalcTextSize(label.c_str()).x + (2 * ImGui::GetStyle().FramePadding.x);
}

void text_cell(const std::string& words, ImU32 ink) {
  ImGui::TableNextColumn();
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
  const WithColour coloured{ImGuiCol_Text, ink};
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), min, max, max.x, max.x, words.data(),
                            words.data() + words.size(), &size);
  ImGui::Dummy({0, size.y});
}

void copyable_link(const std::string& name, std::string address) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID copied_link = ImGui::GetID("Copied link");
  const auto id = static_cast<int>(ImGui::GetID(address.c_str()));
  const float width = button_width("Copied");
  ImGui::SetNextItemWidth(-width - ImGui::GetStyle().ItemSpacing.x);
  ImGui::InputText(("##" + name).c_str(), &address, ImGuiInputTextFlags_ReadOnly | ImGuiInputTextFlags_AutoSelectAll);
  probe::value(name, address);
  ImGui::SameLine();
  if (ImGui::Button(((storage.GetInt(copied_link) == id ? "Copied###" : "Copy###") + name).c_str(), {width, 0})) {
    storage.SetInt(copied_link, copy_text(address) ? id : 0);
  }
  probe::item("Copy " + name);
}

std::vector<Standing> standings_of(const console::Person& person) {
  std::vector<Standing> all;
  all.reserve(person.alerts.size());
  for (const std::string& alert : person.alerts) all.push_back({.words = alert, .ink = colour::warning});
  if (person.erased) all.push_back({.words = "Erased", .ink = colour::dim});
  if (!person.exclusion.empty()) all.push_back({.words = "Excluded", .ink = colour::danger});
  if (person.ending) {
    all.push_back({.words = ending_in_words(*person.ending),
                   .ink = person.ending == Ending::finished ? colour::success : colour::dim});
  }
  if (!person.failed_checks.empty()) all.push_back({.words = "Failed a check", .ink = colour::danger});
  return all;
}

}  // namespace tandem::ui

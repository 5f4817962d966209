#include "harness/ui/widgets/theme.hpp"

#include <array>
#include <initializer_list>

namespace tandem::ui {
namespace {

void paint(ImU32 value, std::initializer_list<ImGuiCol> roles) {
  for (const ImGuiCol role : roles) ImGui::GetStyle().Colors[role] = ImGui::ColorConvertU32ToFloat4(value);
}

void apply_colours() {
  using namespace colour;
  paint(colour::text, {ImGuiCol_Text});
  paint(dim, {ImGuiCol_TextDisabled});
  paint(background, {ImGuiCol_WindowBg});
  paint(panel, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed, ImGuiCol_Tab,
                ImGuiCol_TabUnfocused, ImGuiCol_TableHeaderBg});
  paint(canvas, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
  paint(background, {ImGuiCol_FrameBgHovered});
  paint(raised,
        {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBgActive, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive});
  paint(hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_ResizeGrip});
  paint(primary, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_PlotHistogram});
  paint(border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(faded(outline, 0.6F), {ImGuiCol_ScrollbarGrab});
  paint(outline, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
                 ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive, ImGuiCol_NavHighlight,
                 ImGuiCol_DragDropTarget});
  paint(faded(primary, 0.6F), {ImGuiCol_TextSelectedBg});
  paint(faded(white, 0.03F), {ImGuiCol_TableRowBgAlt});
  paint(faded(canvas, 0.7F), {ImGuiCol_ModalWindowDimBg});
  paint(faded(canvas, 0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
}

}  // namespace

ImU32 colour::seat(Author author) {
  // Okabe and Ito's palette (2008), with the two darkest colours lightened to be read on a dark surface.
  static constexpr std::array palette{rgb(0x56b4e9), rgb(0xe69f00), rgb(0x2fc59b), rgb(0xdd8fba),
                                      rgb(0xf0e442), rgb(0x7f95ff), rgb(0xf07a3a), rgb(0xcfcfcf)};
  return author == nobody ? dim : palette.at((author - 1) % palette.size());
}

float em(float count) { return count * font(Face::regular)->FontSize; }

void apply_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {10, 6};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {6, 6};
  style.CellPadding = {6, 4};
  style.ScrollbarSize = 12;
  style.FrameBorderSize = 1;
  style.WindowRounding = style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.ScrollbarRounding = 6;
  style.DisabledAlpha = 0.45F;
  apply_colours();
}

}  // namespace tandem::ui

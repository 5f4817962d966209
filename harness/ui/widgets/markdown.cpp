#include "harness/ui/widgets/markdown.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <md4c.h>
extern "C" {
#include <entity.h>
}

#include <array>
#include <charconv>
#include <cmath>
#include <utility>
#include <vector>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/markdown.hpp"

namespace tandem::ui {
namespace {

std::optional<std::string>& clicked_link() {
  static std::optional<std::string> address;
  return address;
}

/// The character that "&amp;", "&#38;" or "&#x26;" stands for.
std::string decode_entity(std::string_view entity) {
  unsigned character = 0;
  if (entity.starts_with("&#")) {
    const bool hexadecimal = entity[2] == 'x' || entity[2] == 'X';
    const std::string_view digits = entity.substr(hexadecimal ? 3 : 2);
    std::from_chars(digits.data(), digits.data() + digits.size(), character, hexadecimal ? 16 : 10);
  } else if (const ENTITY* named = entity_lookup(entity.data(), entity.size())) {
    character = named->codepoints[0];
  }
  std::array<char, 5> bytes{};
  return character == 0 ? std::string{entity} : ImTextCharToUtf8(bytes.data(), character);
}

struct Style {
  Face face = Face::regular;
  ImU32 ink = colour::text;
  bool code = false;
  std::string link;
  float indent = 0;
};

/// Sets the words of a text one after another, as the parser reports them.
class Typesetter {
 public:
  /// With no list to draw in, it only measures.
  Typesetter(ImDrawList* list, float width, Setting setting)
      : list_{list}, width_{std::max(width, em(4))}, setting_{setting} {}

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    Style style = styles_.back();
    if (!std::exchange(after_marker_, false)) end_line(gap_before(type));
    switch (type) {
      case MD_BLOCK_H:
        style.face = static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level == 1 ? Face::heading : Face::bold;
        style.ink = colour::white;
        break;
      case MD_BLOCK_UL: lists_.emplace_back(); break;
      case MD_BLOCK_OL: lists_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start); break;
      case MD_BLOCK_LI:
        style.indent += body().FontSize * 1.4F;
        draw_marker(style.indent);
        break;
      case MD_BLOCK_QUOTE:
        style.indent += em();
        style.ink = colour::dim;
        break;
      case MD_BLOCK_CODE: style.code = true; break;
      case MD_BLOCK_HR: draw_rule(); break;
      default: break;
    }
    styles_.push_back(style);
  }

  void leave_block(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    after_marker_ = false;
    styles_.pop_back();
  }

  void enter_span(MD_SPANTYPE type, const void* detail) {
    Style style = styles_.back();
    if (type == MD_SPAN_EM && style.face == Face::regular) style.face = Face::italic;
    if (type == MD_SPAN_STRONG && style.face != Face::heading) style.face = Face::bold;
    if (type == MD_SPAN_CODE) style.code = true;
    if (type == MD_SPAN_A) {
      const MD_ATTRIBUTE& href = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
      if (const std::string_view address{href.text, href.size}; is_web_link(address)) style.link = address;
    }
    if (type == MD_SPAN_IMG) {  // Its description is a link, for a browser to show.
      const MD_ATTRIBUTE& source = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
      if (const std::string path = media_path({source.text, source.size}); path.starts_with("media/"))
        style.link = path;
    }
    styles_.push_back(style);
  }

  void leave_span() { styles_.pop_back(); }

  void add_text(MD_TEXTTYPE type, std::string_view words) {
    after_marker_ = false;
    if (type == MD_TEXT_SOFTBR) {
      flow(" ");
    } else if (words == "\n") {
      line_height_ = std::max(line_height_, std::round(body().FontSize * leading()));
      end_line(0);
    } else {
      flow(type == MD_TEXT_ENTITY ? decode_entity(words) : words);
    }
  }

  ImVec2 size() const { return {width_, pen_.y + line_height_}; }

 private:
  float leading() const { return setting_ == Setting::airy ? 1.3F : 1.12F; }

  const ImFont& font_for(Face face) const {
    if (setting_ != Setting::small) return *font(face);
    return *font(face == Face::regular ? Face::small : face == Face::italic ? Face::small_italic : Face::small_bold);
  }
  const ImFont& body() const { return font_for(Face::regular); }

  float gap_before(MD_BLOCKTYPE type) const {
    const float lines = type == MD_BLOCK_H ? 1.2F : lists_.empty() ? 0.7F : 0.3F;
    return lines * body().FontSize * (setting_ == Setting::airy ? 1 : 0.8F);
  }

  /// Gaps collapse: blocks that begin together get the largest of theirs, and the first gets none.
  void end_line(float gap) {
    if (line_height_ > 0) gap_ = 0;
    pen_ = {0, pen_.y + std::exchange(line_height_, 0.0F)};
    if (pen_.y > 0 && gap > gap_) pen_.y += std::round(gap - std::exchange(gap_, gap));
  }

  void draw_marker(float indent) {
    std::optional<unsigned>& number = lists_.back();
    const std::string marker = number ? fmt::format("{}.", (*number)++) : "•";
    const float size = body().FontSize;
    const float left = indent - (size * 0.45F) - body().CalcTextSizeA(size, FLT_MAX, 0, marker.c_str()).x;
    if (list_ != nullptr) list_->AddText(&body(), size, origin_ + ImVec2{left, pen_.y}, colour::dim, marker.c_str());
    after_marker_ = true;
  }

  void draw_rule() {
    if (list_ != nullptr) list_->AddLine(origin_ + pen_, origin_ + ImVec2{width_, pen_.y}, colour::border);
    line_height_ = 1;
  }

  void flow(std::string_view words) {
    const Style& style = styles_.back();
    const ImFont& face = font_for(style.face);
    // Punctuation after a change of style stays with its word, even if it then hangs in the margin.
    if (const std::size_t marks = std::min(words.find_first_not_of(",.;:!?)"), words.size()); marks > 0) {
      draw_run(words.substr(0, marks));
      words.remove_prefix(marks);
    }
    while (!words.empty()) {
      if (pen_.x > 0 && pen_.x + style.indent + width_of(" ") > width_) {
        end_line(0);
        words.remove_prefix(std::min(words.find_first_not_of(' '), words.size()));
        continue;
      }
      const float room = width_ - style.indent - pen_.x;
      const std::string_view word = words.substr(0, words.find(' '));
      if (pen_.x > 0 && width_of(word) > room && width_of(word) <= width_ - style.indent) {
        end_line(0);
        continue;
      }
      const char* end = face.CalcWordWrapPositionA(1, words.data(), words.data() + words.size(), room);
      while (end < words.data() + words.size() && (static_cast<unsigned char>(*end) >> 6U) == 2) ++end;
      const auto length = static_cast<std::size_t>(end - words.data());
      draw_run(words.substr(0, length));
      words.remove_prefix(std::min(words.find_first_not_of(' ', length), words.size()));
      if (!words.empty()) end_line(0);
    }
  }

  float width_of(std::string_view run) const {
    const ImFont& face = font_for(styles_.back().face);
    return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, run.data(), run.data() + run.size()).x;
  }

  void draw_run(std::string_view run) {
    const Style& style = styles_.back();
    const ImFont* face = &font_for(style.face);
    const ImVec2 min = origin_ + pen_ + ImVec2{style.indent, 0};
    const ImVec2 max = min + ImVec2{width_of(run), face->FontSize};
    pen_.x += max.x - min.x;
    line_height_ = std::max(line_height_, std::round(face->FontSize * leading()));
    if (list_ == nullptr) return;
    if (style.code) list_->AddRectFilled(min - ImVec2{2, 1}, max + ImVec2{2, 1}, colour::raised, 3);
    if (!style.link.empty()) make_link(min, max, style.link);
    list_->AddText(face, face->FontSize, min, style.link.empty() ? style.ink : colour::accent, run.data(),
                   run.data() + run.size());
  }

  void make_link(ImVec2 min, ImVec2 max, const std::string& address) {
    list_->AddLine({min.x, max.y - 1}, {max.x, max.y - 1}, colour::accent);
    probe::rectangle(address, min, max);
    if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(min, max)) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::SetTooltip("%s", address.c_str());
    const bool pressed_here = ImRect{min, max}.Contains(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    if (pressed_here && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) clicked_link() = address;
  }

  ImDrawList* list_;
  ImVec2 origin_ = ImGui::GetCursorScreenPos();
  float width_;
  Setting setting_;
  ImVec2 pen_;             ///< From the origin and the indent.
  float line_height_ = 0;  ///< 0 while the line is empty.
  float gap_ = 0;
  bool after_marker_ = false;  ///< A list item's first block goes beside its marker.
  std::vector<Style> styles_{1};
  std::vector<std::optional<unsigned>> lists_;  ///< The next number of each open list that is numbered.
};

Typesetter& typesetter(void* self) { return *static_cast<Typesetter*>(self); }

constexpr MD_PARSER parser{
    .flags = MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEAUTOLINKS,
    .enter_block = [](MD_BLOCKTYPE type, void* detail,
                      void* self) { return typesetter(self).enter_block(type, detail), 0; },
    .leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return typesetter(self).leave_block(type), 0; },
    .enter_span = [](MD_SPANTYPE type, void* detail,
                     void* self) { return typesetter(self).enter_span(type, detail), 0; },
    .leave_span = [](MD_SPANTYPE, void*, void* self) { return typesetter(self).leave_span(), 0; },
    .text = [](MD_TEXTTYPE type, const char* words, MD_SIZE size,
               void* self) { return typesetter(self).add_text(type, {words, size}), 0; },
};

}  // namespace

void markdown(std::string_view source, Setting setting) {
  Typesetter setter{ImGui::GetWindowDrawList(), ImGui::GetContentRegionAvail().x, setting};
  md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &setter);
  ImGui::Dummy(setter.size());
}

float markdown_height(std::string_view source, float width, Setting setting) {
  Typesetter setter{nullptr, width, setting};
  md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &setter);
  return setter.size().y;
}

std::optional<std::string> take_clicked_link() { return std::exchange(clicked_link(), std::nullopt); }

}  // namespace tandem::ui

#include "harness/editors/text/text_drawing.hpp"

#include <imgui.h>

#include <algorithm>

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/text/model/carets.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

/// Smaller letters cannot be read, so only their authors' colours are shown.
constexpr float smallest_letters = 4;

double advance_of(char32_t character) {
  const ImFont& face = *font(Face::regular);
  return face.GetCharAdvance(static_cast<ImWchar>(character)) * Sheet::letter_size / face.FontSize;
}

class SheetPainter : public Painter {
 public:
  SheetPainter(const Painter& painter, const Sheet& sheet) : Painter{painter}, sheet_{sheet} {}

  void all() const {
    const auto line_at = [&](double y) {
      return static_cast<std::size_t>(
          std::clamp(y / Sheet::line_height, 0.0, static_cast<double>(sheet_.line_count())));
    };
    for (std::size_t number = line_at(visible_.min.y); number < line_at(visible_.max.y + Sheet::line_height); ++number)
      line(number);
  }

 private:
  /// A word at a time, since a zoomed font is not quite as wide as the one that was measured.
  void line(std::size_t number) const {
    Box box =
        Box::below({-Sheet::width / 2, Sheet::line_height * static_cast<double>(number)}, {0, Sheet::line_height});
    prose::Text word;
    const prose::Sequence::Run* run = nullptr;
    const auto finish = [&] {
      if (!word.empty()) piece(word, *run, box);
      word.clear();
      box.min.x = box.max.x;
    };
    for (const prose::Sequence::Letter& letter : sheet_.line(number)) {
      if (!letter.shown()) continue;
      if (run != &sheet_.sequence().run_of(letter)) finish();
      run = &sheet_.sequence().run_of(letter);
      word += letter.value;
      box.max.x += sheet_.width_of(letter);
      if (prose::is_space(letter.value)) finish();
    }
    finish();
  }

  void piece(prose::TextView word, const prose::Sequence::Run& run, const Box& box) const {
    const ImVec2 min = lens_.to_screen({box.min.x, box.min.y + 1});
    const ImVec2 max = lens_.to_screen({box.max.x, box.max.y - 1});
    const float height = lens_.scaled(Sheet::letter_size);
    const bool legible = height >= smallest_letters;
    const ImU32 ink = run.author == nobody ? colour::dim : colour::seat(run.author);
    if (run.author != nobody || !legible)
      list_.AddRectFilled(min, max, thinned(colour::faded(ink, legible ? 0.3F : 0.7F)));
    if (!legible) return;
    list_.AddText(canvas_font(height), height, {min.x, (min.y + max.y - height) / 2}, thinned(colour::text),
                  prose::encoded(word).c_str());
    if (run.how == prose::How::pasted) list_.AddRectFilled({min.x, max.y - 2}, max, thinned(ink));
    for (int dot = 0; run.how == prose::How::suggested && static_cast<float>(dot) + 2 <= max.x - min.x; dot += 4) {
      const ImVec2 corner{min.x + static_cast<float>(dot), max.y - 2};
      list_.AddRectFilled(corner, corner + ImVec2{2, 2}, thinned(ink));
    }
  }

  const Sheet& sheet_;
};

}  // namespace

void TextDrawing::lay_out(const Document& document, Author /*viewer*/, const std::set<EntityId>& /*collapsed*/,
                          bool /*afresh*/) {
  sheet_ = Sheet{document, advance_of};
  carets_.clear();
}

const Box* TextDrawing::box_of(const EntityId& id) const {
  const std::optional<std::size_t> index = index_after(sheet_.sequence(), id);
  return index ? &carets_.insert_or_assign(id, sheet_.caret(*index)).first->second : nullptr;
}

std::string TextDrawing::words_at(Point point) const {
  const prose::Sequence::Letter* letter = sheet_.letter_at(point);
  const prose::How how = letter != nullptr ? sheet_.sequence().run_of(*letter).how : prose::How::typed;
  if (how == prose::How::typed) return {};
  return how == prose::How::pasted ? tr("Pasted") : tr("Accepted from a suggestion");
}

std::string TextDrawing::extent(const Document& /*document*/) const { return counted(sheet_.words(), "word"); }

void TextDrawing::paint(const Painter& painter) const { SheetPainter{painter, sheet_}.all(); }

}  // namespace tandem::ui

#include "harness/ui/widgets/fonts.hpp"

#include <gtest/gtest.h>
#include <imgui.h>

#include <cfloat>
#include <string_view>
#include <vector>

#include "tests/harness/ui/bench.hpp"

namespace tandem::ui {
namespace {

using FontFiles = std::vector<std::string_view>;

class WithFonts : public AtTheBench {
 protected:
  /// Returns the fonts that were loaded for it.
  FontFiles see(std::string_view text) {
    fonts().require(text);
    fonts().refresh(1);
    FontFiles files = fonts().wanted_fallbacks();
    for (const std::string_view file : files) fonts().use_fallback(file);
    fonts().refresh(1);
    return files;
  }
};

bool looks_like(ImWchar character, ImWchar other, const ImFont& face = *font(Face::regular)) {
  return face.FindGlyph(character)->U0 == face.FindGlyph(other)->U0 &&
         face.FindGlyph(character)->V0 == face.FindGlyph(other)->V0;
}

float length_of(const char* text) { return font(Face::regular)->CalcTextSizeA(18, FLT_MAX, 0, text).x; }

TEST_F(WithFonts, EachFallbackIsLoadedOnlyForWhatNeedsIt) {
  EXPECT_EQ(see("Zoë, привет \u200d\ufe0f"), FontFiles{});
  EXPECT_EQ(see("ok 👍"), FontFiles{"Symbola_hint.ttf"});
  EXPECT_EQ(see("😀 ✅"), FontFiles{});
  EXPECT_EQ(see("你好"), FontFiles{"DroidSansFallbackFull.ttf"});
  for (const ImFont* face : ImGui::GetIO().Fonts->Fonts) {
    for (const char32_t character : {U'👍', U'😀', U'✅', U'你'})
      EXPECT_FALSE(looks_like(character, U'?', *face) || looks_like(character, U'□', *face));
  }
}

TEST_F(WithFonts, WhatOnlyModifiesAnEmojiTakesNoRoom) {
  constexpr auto scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f";
  see("👍🏽 ❤\ufe0f 👩\u200d💻 1\ufe0f\u20e3");
  see(scotland);
  EXPECT_EQ(length_of("👍🏽"), length_of("👍"));
  EXPECT_EQ(length_of("❤\ufe0f"), length_of("❤"));
  EXPECT_EQ(length_of("👩\u200d💻"), length_of("👩💻"));
  EXPECT_EQ(length_of("1\ufe0f\u20e3"), length_of("1"));
  EXPECT_EQ(length_of(scotland), length_of("🏴"));
  EXPECT_FALSE(font(Face::regular)->FindGlyph(0xe0067)->Visible);
}

TEST_F(WithFonts, WhatNoFontHasIsABoxAndNeverAQuestionMark) {
  EXPECT_TRUE(looks_like(U'👍', U'□'));
  for (const char* text : {"\U0001fae0", "\U000e0067"}) {
    see(text);
    EXPECT_TRUE(looks_like(0x1fae0, U'□'));
    EXPECT_FALSE(looks_like(0x1fae0, U'?'));
    EXPECT_TRUE(font(Face::regular)->FindGlyph(0x1fae0)->Visible);
  }
}

}  // namespace
}  // namespace tandem::ui

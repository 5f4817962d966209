#include "harness/ui/widgets/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

#include "harness/ui/widgets/theme.hpp"
#include "support/result.hpp"

namespace tandem::ui {
namespace {

struct Cut {
  const char* file;
  float size;
  bool icons;
};

/// In the order of `Face`, and then the sizes that only a zoomed canvas needs.
constexpr std::array<Cut, 10> cuts{{{"Inter-Regular.otf", 18, true},
                                    {"Inter-SemiBold.otf", 18, true},
                                    {"Inter-Italic.otf", 18, false},
                                    {"Inter-Regular.otf", 15, true},
                                    {"Inter-SemiBold.otf", 30, false},
                                    {"Inter-Regular.otf", 36, true},
                                    {"Inter-Regular.otf", 8, true},
                                    {"Inter-Regular.otf", 10, true},
                                    {"Inter-Regular.otf", 13, true},
                                    {"Inter-Regular.otf", 23, true}}};

/// First and last characters, ending in 0: Latin, Greek, Cyrillic, punctuation, arrows, minus and comparisons.
constexpr std::array<ImWchar, 17> always{0x20,   0x17f,  0x384,  0x3ce,  0x400,  0x45f,  0x2010, 0x2026, 0x2190,
                                         0x2193, 0x2212, 0x2212, 0x2260, 0x2260, 0x2264, 0x2265, 0};
constexpr auto icons_file = "fontawesome-webfont.ttf";
constexpr std::array<ImWchar, 3> icons{0xf000, 0xf2e0, 0};
constexpr ImWchar last_of_fallback = 0xffff;

bool is_drawn(ImWchar character) { return font(Face::regular)->FindGlyphNoFallback(character) != nullptr; }

bool is_always_there(ImWchar character) {
  for (std::size_t first = 0; always.at(first) != 0; first += 2) {
    if (always.at(first) <= character && character <= always.at(first + 1)) return true;
  }
  return false;
}

}  // namespace

ImFont* font(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

ImFont* canvas_font(float size) {
  const auto misfit = [size](const Cut& cut) {
    return cut.file == std::string_view{cuts.front().file} ? std::abs(std::log(cut.size / size)) : HUGE_VALF;
  };
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(std::ranges::min_element(cuts, {}, misfit) - cuts.begin())];
}

void Fonts::check_installed(const std::filesystem::path& folder) {
  std::set<std::string_view> missing{icons_file, fallback_file};
  for (const Cut& cut : cuts) missing.insert(cut.file);
  std::erase_if(missing, [&](std::string_view file) { return std::ifstream{folder / file}.peek() != EOF; });
  if (missing.empty()) return;
  throw Refusal{
      fmt::format("{}: cannot read {}, which the window needs. Install or build Tandem again to put its fonts back.",
                  folder.string(), fmt::join(missing, ", "))};
}

void Fonts::require(std::string_view text) {
  while (!text.empty()) {
    unsigned character = 0;
    const int length = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
    require(character);
  }
}

void Fonts::require(ImWchar character) {
  if (character > 0x7f && !is_always_there(character) && seen_.insert(character).second) stale_ = true;
}

bool Fonts::needs_fallback() const {
  return !fallback_ && !stale_ &&
         std::ranges::any_of(seen_, [](ImWchar one) { return one <= last_of_fallback && !is_drawn(one); });
}

void Fonts::use_fallback() { fallback_ = stale_ = true; }

bool Fonts::refresh(float density) {
  if (!stale_ && density == density_) return false;
  density_ = density;
  stale_ = false;
  build();
  return true;
}

void Fonts::build() {
  ImFontGlyphRangesBuilder wanted;
  wanted.AddRanges(always.data());
  for (const ImWchar character : seen_) wanted.AddChar(character);
  ranges_.clear();
  wanted.BuildRanges(&ranges_);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
  for (const Cut& cut : cuts) {
    ImFontConfig config;
    config.RasterizerDensity = density_;
    config.OversampleH = cut.size * density_ < 30 ? 2 : 1;
    const auto add = [&](const char* file, float size, const ImWchar* ranges) {
      atlas.AddFontFromFileTTF((folder_ / file).c_str(), std::round(size), &config, ranges);
      config.MergeMode = true;
    };
    add(cut.file, cut.size, ranges_.Data);
    if (fallback_) add(fallback_file, cut.size * 1.1F, ranges_.Data);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (cut.icons) add(icons_file, cut.size * 0.82F, icons.data());
  }
  atlas.Build();
}

}  // namespace tandem::ui

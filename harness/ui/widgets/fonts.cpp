#include "harness/ui/widgets/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <utility>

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
constexpr std::array<Cut, 12> cuts{{{"Inter-Regular.otf", 18, true},
                                    {"Inter-SemiBold.otf", 18, true},
                                    {"Inter-Italic.otf", 18, false},
                                    {"Inter-Regular.otf", 15, true},
                                    {"Inter-SemiBold.otf", 30, false},
                                    {"Inter-Regular.otf", 36, true},
                                    {"Inter-SemiBold.otf", 15, false},
                                    {"Inter-Italic.otf", 15, false},
                                    {"Inter-Regular.otf", 8, true},
                                    {"Inter-Regular.otf", 10, true},
                                    {"Inter-Regular.otf", 13, true},
                                    {"Inter-Regular.otf", 23, true}}};

/// First and last characters, ending in 0: Latin, Greek, Cyrillic, punctuation, arrows, minus, comparisons and a box.
constexpr std::array<ImWchar, 19> always{0x20,   0x17f,  0x384,  0x3ce,  0x400,  0x45f,  0x2010, 0x2026, 0x2190, 0x2193,
                                         0x2212, 0x2212, 0x2260, 0x2260, 0x2264, 0x2265, 0x25a1, 0x25a1, 0};
constexpr auto icons_file = "fontawesome-webfont.ttf";
constexpr std::array<ImWchar, 3> icons{0xf000, 0xf2e0, 0};
constexpr auto emoji_file = "Symbola_hint.ttf";
constexpr auto east_asian_file = "DroidSansFallbackFull.ttf";

/// Stands for a character that no font has. A question mark would change what a message says.
constexpr ImWchar empty_box = 0x25a1;
constexpr ImWchar zero_width_space = 0x200b;
/// A face has a table as long as its last character's number, so it takes none from here on.
constexpr ImWchar end_of_tables = 0x20000;

/// Joiners, marks of direction, the keycap, variation selectors, skin tones and the tags of flags. Each only changes
/// its neighbours, which ImGui cannot do.
bool is_modifier(ImWchar character) {
  constexpr std::array<std::pair<ImWchar, ImWchar>, 8> modifiers{{{0x200b, 0x200f},
                                                                  {0x202a, 0x202e},
                                                                  {0x2060, 0x2069},
                                                                  {0x20e3, 0x20e3},
                                                                  {0xfe00, 0xfe0f},
                                                                  {0xfeff, 0xfeff},
                                                                  {0x1f3fb, 0x1f3ff},
                                                                  {0xe0000, 0xe01ef}}};
  return std::ranges::any_of(modifiers,
                             [&](auto range) { return range.first <= character && character <= range.second; });
}

/// Empty if neither would have it.
std::string_view fallback_for(ImWchar character) {
  if (character >= end_of_tables) return {};
  return character > 0xffff || (character >= 0x2000 && character < 0x2c00) ? emoji_file : east_asian_file;
}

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
  std::set<std::string_view> missing{icons_file, emoji_file, east_asian_file};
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

std::vector<std::string_view> Fonts::wanted_fallbacks() const {
  std::vector<std::string_view> files;
  for (const std::string_view file : {emoji_file, east_asian_file}) {
    if (!fallbacks_.contains(file) && std::ranges::count(missing_, file, fallback_for) > 0) files.push_back(file);
  }
  return files;
}

void Fonts::use_fallback(std::string_view file) {
  fallbacks_.emplace(file);
  stale_ = true;
}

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
  for (const ImWchar character : seen_) {
    if (character < end_of_tables && !is_modifier(character)) wanted.AddChar(character);
  }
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
    config.RasterizerMultiply = 1.7F;  // The emoji are line drawings, which would be faint beside letters.
    if (fallbacks_.contains(emoji_file)) add(emoji_file, cut.size * 1.3F, ranges_.Data);
    config.RasterizerMultiply = 1;
    if (fallbacks_.contains(east_asian_file)) add(east_asian_file, cut.size * 1.1F, ranges_.Data);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (cut.icons) add(icons_file, cut.size * 0.82F, icons.data());
  }
  atlas.Build();

  missing_ = seen_;
  std::erase_if(missing_, [](ImWchar one) {
    return is_modifier(one) || font(Face::regular)->FindGlyphNoFallback(one) != nullptr;
  });
  for (ImFont* face : atlas.Fonts) add_stand_ins(*face);
}

void Fonts::add_stand_ins(ImFont& face) const {
  const ImFontGlyph box = *face.FindGlyph(empty_box);
  face.FallbackChar = empty_box;
  for (const ImWchar character : missing_) {
    if (character < end_of_tables)
      face.AddGlyph(nullptr, character, box.X0, box.Y0, box.X1, box.Y1, box.U0, box.V0, box.U1, box.V1, box.AdvanceX);
  }
  for (const ImWchar character : seen_) {
    if (!is_modifier(character)) continue;
    // Beyond the table, all are drawn as the fallback character.
    if (character >= end_of_tables) face.FallbackChar = zero_width_space;
    face.AddGlyph(nullptr, character < end_of_tables ? character : zero_width_space, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  }
  face.BuildLookupTable();
}

}  // namespace tandem::ui

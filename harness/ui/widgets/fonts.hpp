#pragma once

#include <imgui.h>

#include <filesystem>
#include <set>
#include <string_view>

namespace tandem::ui {

/// Fills ImGui's atlas with the faces of the theme. Latin, Greek and Cyrillic are always there; any other character
/// is added once it has been seen, because all of Chinese in every face would not fit in a texture.
class Fonts {
 public:
  /// The font for Chinese, Japanese and Korean, which is too large to load unless it is needed.
  static constexpr auto fallback_file = "DroidSansFallbackFull.ttf";

  /// Throws a Refusal unless the folder has every font, the fallback too. ImGui would abort on a missing one.
  static void check_installed(const std::filesystem::path& folder);

  explicit Fonts(std::filesystem::path folder) : folder_{std::move(folder)} {}

  /// Notes the characters of text that may be shown.
  void require(std::string_view text);
  void require(ImWchar character);

  /// Whether a character was seen that only the fallback font could have.
  bool needs_fallback() const;
  /// Says that the fallback font is now in the folder.
  void use_fallback();

  /// Call between frames. Returns whether the atlas was rebuilt, and so needs a new texture.
  bool refresh(float density);

 private:
  void build();

  std::filesystem::path folder_;
  std::set<ImWchar> seen_;
  ImVector<ImWchar> ranges_;  ///< The atlas points into this.
  float density_ = 0;
  bool fallback_ = false;
  bool stale_ = true;
};

}  // namespace tandem::ui

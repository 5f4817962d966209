#pragma once

#include <imgui.h>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::ui {

/// Fills ImGui's atlas with the faces of the theme. Latin, Greek and Cyrillic are always there; any other character
/// is added once it has been seen, because all of Chinese in every face would not fit in a texture.
class Fonts {
 public:
  /// Throws a Refusal unless the folder has every font, the fallbacks too. ImGui would abort on a missing one.
  static void check_installed(const std::filesystem::path& folder);

  explicit Fonts(std::filesystem::path folder) : folder_{std::move(folder)} {}

  /// Notes the characters of text that may be shown.
  void require(std::string_view text);
  void require(ImWchar character);

  /// The fonts for emoji and for Chinese, Japanese and Korean are too large to load unless they are needed. These are
  /// the files of those that may have a character which was seen and is missing.
  std::vector<std::string_view> wanted_fallbacks() const;
  /// Says that this one is now in the folder.
  void use_fallback(std::string_view file);

  /// Call between frames. Returns whether the atlas was rebuilt, and so needs a new texture.
  bool refresh(float density);

 private:
  void build();
  void add_stand_ins(ImFont& face) const;

  std::filesystem::path folder_;
  std::set<ImWchar> seen_;
  std::set<ImWchar> missing_;  ///< Of those, the ones that are to be seen and that no loaded font has.
  std::set<std::string, std::less<>> fallbacks_;
  ImVector<ImWchar> ranges_;  ///< The atlas points into this.
  float density_ = 0;
  bool stale_ = true;
};

}  // namespace tandem::ui

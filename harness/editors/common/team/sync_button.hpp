#pragma once

#include <map>

#include "harness/client/editor/derived.hpp"
#include "harness/client/team/news.hpp"
#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Sync, with a menu if there are several partners, and the icon that says when it would bring something.
class SyncButton {
 public:
  EditorIntents draw(const Editor& editor);

 private:
  const std::string& news(const Editor& editor, BranchId from);
  /// "3 nodes", or nothing.
  const std::string& undone(const Editor& editor, BranchId from);
  std::string help(const Editor& editor, BranchId from);
  void draw_update_icon(const Editor& editor, const std::vector<BranchId>& partners);

  std::map<BranchId, KeptNews> news_;
  std::map<BranchId, Derived<std::string>> undone_;
};

}  // namespace tandem::ui

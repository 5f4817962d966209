#pragma once

#include <vector>

#include "harness/client/participant/client.hpp"
#include "support/json.hpp"

namespace tandem {

/// Joins a craft's editor that is part of the browser's page to the client's model. The page's side is a `PageEditor`.
/// Each one that is mounted gets a new bridge, which is called only while the model has that task's editor.
class PageBridge {
 public:
  PageBridge() = default;
  PageBridge(const PageBridge&) = delete;
  PageBridge& operator=(const PageBridge&) = delete;
  virtual ~PageBridge() = default;

  /// What the page has yet to be told, or null. It is asked after every message from the server or the page, so that
  /// nobody edits a stale state, and in every frame.
  virtual Json news(const Model& model) = 0;
  /// If it throws a Refusal, or finds JSON of the wrong shape, the person gets a notice.
  virtual std::vector<Intent> hear(const Json& message, const Model& model) = 0;
};

inline const screen::Work& work_of(const Model& model) { return std::get<screen::Work>(model.screen.content); }

/// Whether the person may now change what needs this right.
inline bool is_editable(const Model& model, const Right& right) {
  return model.editor && model.editor->may_change(right) && !model.leaving && !work_of(model).finished;
}

}  // namespace tandem

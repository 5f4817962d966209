#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/client/editor/intents.hpp"
#include "harness/editors/common/model/box.hpp"

namespace tandem {

/// Keeps the work in view while the canvas has company, and then gives the person their own view back.
class ViewKeeper {
 public:
  /// A panel leaves in view what was in view. A game brings in all of the work, since any of it may run.
  enum class Company : std::uint8_t { none, panel, game };

  /// Call in every frame. Returns the view to go to. `bounds` gives the box round the work.
  std::optional<Viewport> follow(Company company, const Viewport& view, const Box& visible,
                                 const std::function<Box()>& bounds);
  /// The person has turned to something in the present view, so it is theirs now.
  void adopt() { lent_.reset(); }
  /// Whether it needs another frame.
  bool due() const { return due_; }

 private:
  Company company_ = Company::none;
  bool due_ = false;  ///< It waits a frame, in which a canvas may fit itself.
  std::optional<Box> seen_alone_;
  Viewport own_;
  std::optional<Viewport> lent_;
};

}  // namespace tandem

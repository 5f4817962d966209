#pragma once

#include "harness/client/client.hpp"

namespace tandem::ui {

/// The messages that float over any screen: that the connection is lost, and the latest notice.
class StatusOverlay {
 public:
  void draw(const Model& model, Time now);

 private:
  Time last_online_;
};

}  // namespace tandem::ui

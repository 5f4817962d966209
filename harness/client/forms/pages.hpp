#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/client/forms/dialogs.hpp"
#include "harness/client/forms/ending.hpp"

namespace tandem::form {

/// What a person's acts come to.
struct Asked {
  std::vector<Intent> intents;
  std::vector<Errand> errands;
};

/// Turns the client's model into a page, and what is done on that page into intents. It keeps only what is open.
class Pages {
 public:
  Page page(const Model& model, Time now) { return compose(model, now).page; }
  Asked act(const Act& act, const Model& model, Time now);
  /// What time alone brings about. Call it several times a second while the page can be seen.
  Asked tick(const Model& model, Time now);
  /// Says how an errand to copy went.
  void copied(bool done) { ending_.copied(done); }

 private:
  Composition compose(const Model& model, Time now);
  void compose_main(const Composing& to);

  std::string place_;
  std::string typing_in_;
  std::size_t attempts_ = 0;
  bool covered_ = false;
  Dialogs dialogs_;
  EndingForm ending_;
};

/// Its text, for as long as it is fresh.
std::optional<std::string> fresh(const std::optional<Notice>& notice, Time now);

}  // namespace tandem::form

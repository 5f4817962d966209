#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/actions.hpp"

namespace tandem::console {

/// Interview notes from when they are typed until the server has stored them.
class UnsavedNotes {
 public:
  /// Every version of the notes is logged whole, so one is sent no more often than this.
  static constexpr Duration saving_delay{2000};

  /// Null if the server's are the latest.
  const std::string* of(ParticipantId id) const;

  void type(const action::TakeNotes& notes, Time now);
  /// Those that it is time to send. Each is given once, unless it is typed in again or `send_again` is called.
  std::vector<action::TakeNotes> take_due(Time now);
  void send_again();
  /// What has been typed since stays.
  void stored(const action::TakeNotes& notes);

  /// To keep across a reload. `restore` ignores what was kept under another key, which is another study's.
  std::string keepsake(std::string_view key) const;
  void restore(const std::string& keepsake, std::string_view key);

 private:
  struct Draft {
    std::string text;
    std::optional<Time> due;
  };

  std::map<ParticipantId, Draft> drafts_;
};

}  // namespace tandem::console

#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/events/actions.hpp"

namespace tandem::console {

/// Interview notes from when they are typed until the server has stored them.
class UnsavedNotes {
 public:
  /// Every version of the notes is logged whole, so one is sent no more often than this.
  static constexpr Duration saving_delay{2000};

  /// Null if the server's are the latest.
  const std::string* of(ParticipantId id) const;

  /// `shown` is what was edited, unless `notes` says.
  void type(const action::TakeNotes& notes, const std::string& shown, Time now);
  /// Those that it is time to send, and that are not too long. Each is given once, unless it is typed in again or
  /// `send_again` is called.
  std::vector<action::TakeNotes> take_due(Time now);
  void send_again();
  /// What has been typed since stays.
  void stored(const action::TakeNotes& notes);
  void refused(const action::TakeNotes& notes);

  /// To keep across a reload. `restore` ignores what was kept under another key, which is another study's.
  std::string keepsake(std::string_view key) const;
  void restore(const std::string& keepsake, std::string_view key);

 private:
  struct Draft {
    std::string text;
    std::string before;               ///< The last version of this draft that the server is known to have.
    std::optional<std::string> sent;  ///< A later one that is on its way.
    std::optional<Time> due;
  };

  std::map<ParticipantId, Draft> drafts_;
};

}  // namespace tandem::console

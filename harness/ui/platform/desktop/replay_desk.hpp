#pragma once

#include <filesystem>
#include <string>

#include "harness/archive/recordings.hpp"
#include "harness/ui/replay/replay_screen.hpp"

namespace tandem::ui {

/// `tandem replay`: a replay straight from a database, with no server.
class ReplayDesk {
 public:
  /// Throws a Refusal if there is nothing to replay.
  ReplayDesk(const std::filesystem::path& database, TeamId team);

  /// Holds every character that may be shown.
  const std::string& characters() const { return characters_; }
  void draw();

 private:
  Recording read(TeamId team);
  void store(const event::Tagged& tag);

  RealClock clock_;
  Archive archive_;
  std::string characters_;
  Recording recording_;
  ReplayScreen screen_{recording_};
};

}  // namespace tandem::ui

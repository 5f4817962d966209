#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/protocol/recording.hpp"

namespace tandem {

/// Something that happened in a trial.
struct Happening {
  Duration at{};  ///< Since the trial started, pauses included.
  Author seat = nobody;
  Fact fact;
};

struct RecordedTrial {
  std::vector<Happening> happenings;  ///< In the log's order, in which telemetry comes late.
  std::optional<Duration> length;     ///< Once it has ended.
};

/// One team's trials and their tags, put together from the parts that the log is read in.
class Recording {
 public:
  explicit Recording(TeamId team) : team_{team} {}

  TeamId team() const { return team_; }
  /// Where the next part begins; empty once all have come.
  std::optional<Bookmark> wanted() const { return wanted_; }
  void add(const RecordingPart& part);

  const TeamSetting& setting() const { return setting_; }
  /// Who had each seat in a trial. Positions count from 1.
  std::vector<ParticipantId> seats(std::size_t position) const;
  const RecordedTrial& trial(std::size_t position) const { return trials_.at(position - 1); }

  /// By id.
  const std::map<std::string, event::Tagged>& tags() const { return tags_; }
  /// The earliest first.
  std::vector<event::Tagged> tags_in(std::size_t position) const;
  /// Call once the log has it.
  void take_tag(const event::Tagged& tag);

 private:
  void take(const LogLine& line);
  void take_fact(Time time, Author seat, Fact fact);
  void take_telemetry(Time time, Author seat, Fact fact);

  TeamId team_;
  std::optional<Bookmark> wanted_ = 0;
  TeamSetting setting_;
  std::vector<RecordedTrial> trials_;
  std::map<std::string, event::Tagged> tags_;
  std::size_t started_ = 0;        ///< How many trials have, in the lines so far.
  Time latest_;                    ///< Keeps edits in their order, even if the server's clock was set back.
  std::map<Author, Fact> absent_;  ///< What took each member away, for a trial that starts without them.
};

/// One that no other researcher's window makes.
std::string new_tag_id();

}  // namespace tandem

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/pilot/companions.hpp"
#include "harness/server/media_shelf.hpp"

namespace tandem::pilot {

/// Runs a study for the researcher to try. It follows the study's files as they are saved, and takes people to any
/// step. Each move makes them a new participant, so the log stays one that a real study could have.
class Preview {
 public:
  enum class Partners : std::uint8_t { simulated, people };

  /// The hub must be running the files that are in the folder.
  Preview(std::filesystem::path folder, Hub& hub, const MediaShelf& media, const Clock& clock, Partners partners);

  /// Call about once a second.
  void tick();

 private:
  struct Place {
    std::size_t step = 0;
    std::string order;
    std::size_t page = 0;
  };

  void list_places();
  void reload();
  /// The people in someone's team, or that person alone.
  std::vector<ParticipantId> party_of(ParticipantId id) const;
  void move(Director& director, const std::string& token_hash, Place place);

  std::filesystem::path folder_;
  Hub& hub_;
  const MediaShelf& media_;
  Partners partners_;
  Companions companions_;
  std::string saved_;  ///< The names, sizes and times of the files, when they were last read.
  std::vector<Place> places_;
};

}  // namespace tandem::pilot

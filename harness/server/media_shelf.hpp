#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "harness/server/reply.hpp"
#include "harness/study/definition/study_files.hpp"

namespace tandem {

/// The media and the tool of every version of a study, each in a file that is named after its SHA-256. So whoever began
/// with one version keeps its pictures, whatever becomes of media/.
class MediaShelf {
 public:
  explicit MediaShelf(std::filesystem::path folder) : folder_{std::move(folder)} {}

  /// Copies in those of the study's folder that it lacks.
  void keep(const std::filesystem::path& study, const StudyFiles& files) const;
  /// `range` and `known_tags` are the request's Range and If-None-Match.
  Reply reply(std::string_view type, const std::string& digest, std::string_view range,
              std::string_view known_tags) const;

 private:
  std::filesystem::path folder_;
  mutable std::map<std::string, std::shared_ptr<const std::string>> loaded_;
};

}  // namespace tandem

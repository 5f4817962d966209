#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <string>

#include "harness/server/first_page.hpp"
#include "harness/server/routes.hpp"

namespace tandem {

/// The browser client's files, by paths that start with a slash.
class WebFiles {
 public:
  /// Opens every file now, so that a rebuild cannot mix two versions. A large one is read when it is first asked for.
  explicit WebFiles(const std::filesystem::path& web);

  bool has_client() const { return files_.contains("/index.html"); }
  Reply page(const Flow& flow, Reader reader) const;
  Reply reply(const std::string& path, const Fetch& fetch) const;

 private:
  struct File {
    std::ifstream opened;
    std::shared_ptr<const std::string> bytes;
    std::string tag;

    const File& loaded();
  };
  mutable std::map<std::string, File> files_;
};

std::string media_type(const std::filesystem::path& file);

}  // namespace tandem

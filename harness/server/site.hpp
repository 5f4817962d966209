#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace tandem {

/// What matters of an HTTP request.
struct Fetch {
  std::string_view method = "GET";
  std::string_view path;        ///< Without the query.
  std::string_view known_tags;  ///< If-None-Match
  std::string_view encodings;   ///< Accept-Encoding
};

struct Reply {
  unsigned status = 200;
  std::map<std::string, std::string> headers;
  std::shared_ptr<const std::string> body;  ///< Null if the browser's copy is current.
};

/// A few sentences in place of a page.
Reply notice(unsigned status, std::string text);

/// All that is served over plain HTTP: the browser client, and the console behind its secret.
class Site {
 public:
  /// Reads the whole of `web` now, so that a request never reaches the disk and a rebuild cannot mix two versions.
  Site(const std::filesystem::path& web, std::string_view console_secret);

  bool has_client() const { return files_.contains("/index.html"); }
  const std::string& console_path() const { return console_path_; }

  Reply reply_to(const Fetch& fetch) const;

 private:
  Reply file_reply(const std::string& path, const Fetch& fetch) const;

  struct File {
    std::shared_ptr<const std::string> bytes;
    std::string tag;
  };
  std::map<std::string, File> files_;
  std::string console_path_;
};

}  // namespace tandem

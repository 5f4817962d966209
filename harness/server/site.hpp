#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "harness/server/downloads.hpp"
#include "harness/server/first_page.hpp"
#include "harness/server/media_shelf.hpp"
#include "harness/server/reply.hpp"

namespace tandem {

/// What matters of an HTTP request.
struct Fetch {
  std::string_view method = "GET";
  std::string_view path;        ///< Without the query.
  std::string_view known_tags;  ///< If-None-Match
  std::string_view encodings;   ///< Accept-Encoding
  std::string_view host;
  std::string_view origin;
  bool upgrade = false;    ///< It asks for a WebSocket.
  std::string_view query;  ///< With its question mark.
  std::string_view range;
};

struct OpenSocket {};
struct PostEvents {};

/// A reply, or the slower work that a request is allowed to start.
using Route = std::variant<Reply, OpenSocket, PostEvents, Download>;

/// The server's addresses, and who may use each.
///
///   /  and  /console/SECRET     the browser client's page, also for a coder's secret
///   /FILE  and  /console/FILE   its other files, and `ws`, so that both pages can use relative addresses
///   /console/SECRET/NAME        the downloads
///   /media/FILE?v=VERSION       the study's pictures, sounds and videos
///   /tool/VERSION/FILE          the files of its tool, and in each folder of those, tandem.js
///   /events                     what outside tools post
class Site {
 public:
  /// Reads all that a browser asks for now, so that its requests never reach the disk and a rebuild cannot mix two
  /// versions. A file with a compressed twin is read only once something wants it uncompressed.
  Site(const std::filesystem::path& web, std::string_view console_secret, std::filesystem::path database,
       const Flow& flow);

  bool has_client() const { return files_.contains("/index.html"); }
  const std::string& console_path() const { return console_path_; }
  /// What the downloads are made from.
  const std::filesystem::path& database() const { return database_; }

  /// It is beside the database.
  const MediaShelf& media() const { return media_; }
  Route route(const Fetch& fetch) const;

 private:
  Route console_route(const Fetch& fetch) const;
  Reply page_reply(Reader reader) const;
  Reply media_reply(const Fetch& fetch) const;
  Reply tool_reply(const Fetch& fetch) const;
  Reply file_reply(const std::string& path, const Fetch& fetch) const;

  struct File {
    std::filesystem::path path;
    std::shared_ptr<const std::string> bytes;
    std::string tag;

    const File& loaded();
  };
  mutable std::map<std::string, File> files_;
  std::string console_path_;
  std::filesystem::path database_;
  const Flow& flow_;
  MediaShelf media_{database_.parent_path() / "media"};
};

}  // namespace tandem

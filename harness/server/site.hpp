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
#include "harness/server/web_files.hpp"

namespace tandem {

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
  Site(const std::filesystem::path& web, std::string_view console_secret, std::filesystem::path database,
       const Flow& flow);

  bool has_client() const { return files_.has_client(); }
  const std::string& console_path() const { return console_path_; }

  /// It is beside the database.
  const MediaShelf& media() const { return media_; }
  Route route(const Fetch& fetch) const;
  Routes routes() const {
    return {.route = [this](const Fetch& fetch) { return route(fetch); }, .database = database_};
  }

 private:
  Route console_route(const Fetch& fetch) const;

  Reply media_reply(const Fetch& fetch) const;
  Reply tool_reply(const Fetch& fetch) const;

  WebFiles files_;
  std::string console_path_;
  std::filesystem::path database_;
  const Flow& flow_;
  MediaShelf media_{database_.parent_path() / "media"};
};

}  // namespace tandem

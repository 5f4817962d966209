#include "harness/server/site.hpp"

#include <gmock/gmock.h>

#include "harness/server/secrets.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

class SiteTest : public testing::Test {
 protected:
  Route route(const Fetch& fetch) const { return Site{web, "secret", "study.db"}.route(fetch); }
  Reply reply_to(const Fetch& fetch) const { return std::get<Reply>(route(fetch)); }

  TemporaryFolder folder;
  std::filesystem::path web = folder.path() / "web";
};

TEST_F(SiteTest, SendsTheCompressedTwinOnlyToABrowserThatTakesIt) {
  write_file(web / "client.wasm", "plain");
  write_file(web / "client.wasm.gz", "compressed");
  const Reply plain = reply_to({.path = "/client.wasm"});
  const Reply compressed = reply_to({.path = "/client.wasm", .encodings = "gzip, deflate, br"});
  EXPECT_EQ(*plain.body, "plain");
  EXPECT_FALSE(plain.headers.contains("Content-Encoding"));
  EXPECT_EQ(*compressed.body, "compressed");
  EXPECT_EQ(compressed.headers.at("Content-Encoding"), "gzip");
  EXPECT_EQ(compressed.headers.at("Content-Type"), "application/wasm");
}

TEST_F(SiteTest, SendsAFileAgainOnlyOnceItHasChanged) {
  write_file(web / "index.html", "first");
  const std::string tag = reply_to({.path = "/"}).headers.at("ETag");
  const Reply unchanged = reply_to({.path = "/", .known_tags = tag});
  EXPECT_EQ(unchanged.status, 304);
  EXPECT_EQ(unchanged.body, nullptr);
  write_file(web / "index.html", "other");
  EXPECT_EQ(*reply_to({.path = "/", .known_tags = tag}).body, "other");
}

TEST_F(SiteTest, SaysWhatToDoIfTheBrowserClientWasNotBuilt) {
  const Reply reply = reply_to({.path = "/"});
  EXPECT_EQ(reply.status, 503);
  EXPECT_THAT(*reply.body, HasSubstr("tandem join"));
}

TEST_F(SiteTest, TheConsolesPageFindsItsFilesAndItsSocketByRelativeAddresses) {
  write_file(web / "index.html", "page");
  write_file(web / "page.js", "script");
  EXPECT_EQ(*reply_to({.path = "/console/secret"}).body, "page");
  EXPECT_EQ(*reply_to({.path = "/console/page.js"}).body, "script");
  EXPECT_TRUE(std::holds_alternative<OpenSocket>(route({.path = "/console/ws", .upgrade = true})));
}

TEST_F(SiteTest, OnlyTheWholeSecretLeadsToTheConsoleOrADownload) {
  write_file(web / "index.html", "page");
  EXPECT_EQ(std::get<Download>(route({.path = "/console/secret/export.zip"})).name, "export.zip");
  for (const char* path : {"/console", "/console/", "/console/secre", "/console/secrets", "/console/export.zip",
                           "/console/secreT/export.zip", "/console/secret_export.zip", "/console/secret/study.db"}) {
    EXPECT_EQ(reply_to({.path = path}).status, 404) << path;
  }
}

TEST_F(SiteTest, RefusesASecretThatWasCutShort) {
  write_file(folder.path() / "console.secret", "abc\n");
  EXPECT_THAT([&] { console_secret(folder.path()); }, testing::ThrowsMessage<Refusal>(HasSubstr("Delete it")));
}

}  // namespace
}  // namespace tandem

#include "harness/server/site.hpp"

#include <gmock/gmock.h>

#include "harness/server/secrets.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

class SiteTest : public testing::Test {
 protected:
  Site site() const { return {web, "secret"}; }

  TemporaryFolder folder;
  std::filesystem::path web = folder.path() / "web";
};

TEST_F(SiteTest, SendsTheCompressedTwinOnlyToABrowserThatTakesIt) {
  write_file(web / "client.wasm", "plain");
  write_file(web / "client.wasm.gz", "compressed");
  const Reply plain = site().reply_to({.path = "/client.wasm"});
  const Reply compressed = site().reply_to({.path = "/client.wasm", .encodings = "gzip, deflate, br"});
  EXPECT_EQ(*plain.body, "plain");
  EXPECT_FALSE(plain.headers.contains("Content-Encoding"));
  EXPECT_EQ(*compressed.body, "compressed");
  EXPECT_EQ(compressed.headers.at("Content-Encoding"), "gzip");
  EXPECT_EQ(compressed.headers.at("Content-Type"), "application/wasm");
}

TEST_F(SiteTest, SendsAFileAgainOnlyOnceItHasChanged) {
  write_file(web / "index.html", "first");
  const std::string tag = site().reply_to({.path = "/"}).headers.at("ETag");
  const Reply unchanged = site().reply_to({.path = "/", .known_tags = tag});
  EXPECT_EQ(unchanged.status, 304);
  EXPECT_EQ(unchanged.body, nullptr);
  write_file(web / "index.html", "other");
  EXPECT_EQ(*site().reply_to({.path = "/", .known_tags = tag}).body, "other");
}

TEST_F(SiteTest, SaysWhatToDoIfTheBrowserClientWasNotBuilt) {
  const Reply reply = site().reply_to({.path = "/"});
  EXPECT_EQ(reply.status, 503);
  EXPECT_THAT(*reply.body, HasSubstr("tandem join"));
}

TEST_F(SiteTest, RefusesASecretThatWasCutShort) {
  write_file(folder.path() / "console.secret", "abc\n");
  EXPECT_THAT([&] { console_secret(folder.path()); }, testing::ThrowsMessage<Refusal>(HasSubstr("Delete it")));
}

}  // namespace
}  // namespace tandem

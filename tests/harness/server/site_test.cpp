#include "harness/server/site.hpp"

#include <gmock/gmock.h>

#include "harness/server/secrets.hpp"
#include "support/files.hpp"
#include "support/media.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

class SiteTest : public testing::Test {
 protected:
  Route route(const Fetch& fetch) const {
    return Site{web, "secret", folder.path() / "study.db", served->flow()}.route(fetch);
  }
  Reply reply_to(const Fetch& fetch) const { return std::get<Reply>(route(fetch)); }

  TemporaryFolder folder;
  std::filesystem::path web = folder.path() / "web";
  std::optional<Simulation> served{small_study("none")};
};

TEST_F(SiteTest, SendsTheCompressedTwinOnlyToABrowserThatTakesIt) {
  write_file(web / "client.wasm", "plain");
  write_file(web / "client.wasm.gz", "compressed");
  write_file(web / "page.js", "plain");
  write_file(web / "page.js.gz", "zipped");
  write_file(web / "page.js.br", "smallest");
  const Reply plain = reply_to({.path = "/client.wasm"});
  const Reply compressed = reply_to({.path = "/client.wasm", .encodings = "gzip, deflate, br"});
  EXPECT_EQ(*plain.body, "plain");
  EXPECT_FALSE(plain.headers.contains("Content-Encoding"));
  EXPECT_EQ(*compressed.body, "compressed");
  EXPECT_EQ(compressed.headers.at("Content-Encoding"), "gzip");
  EXPECT_EQ(reply_to({.path = "/page.js", .encodings = "gzip, deflate"}).sent(), "zipped");
  const Reply smallest = reply_to({.path = "/page.js", .encodings = "gzip, deflate, br, zstd"});
  EXPECT_EQ(smallest.sent(), "smallest");
  EXPECT_EQ(smallest.headers.at("Content-Encoding"), "br");
  EXPECT_EQ(compressed.headers.at("Content-Type"), "application/wasm");
}

TEST_F(SiteTest, SendsAFileAgainOnlyOnceItHasChanged) {
  write_file(web / "page.js", "first");
  const std::string tag = reply_to({.path = "/page.js"}).headers.at("ETag");
  const Reply unchanged = reply_to({.path = "/page.js", .known_tags = tag});
  EXPECT_EQ(unchanged.status, 304);
  EXPECT_EQ(unchanged.body, nullptr);
  write_file(web / "page.js", "other");
  EXPECT_EQ(*reply_to({.path = "/page.js", .known_tags = tag}).body, "other");
}

TEST_F(SiteTest, ThePageComesWithTheConsentFormInWhichTextStaysText) {
  write_file(web / "index.html", "<title>{{title}}</title>{{consent}}");
  StudyFiles files = small_study("none");
  files["study.json"].replace(files["study.json"].find("Small"), 5, "</title>{{close}}");
  files["pages/consent.md"] = "May **we**? <script>go()</script> {{title}}";
  served.emplace(files);
  const Reply page = reply_to({.path = "/"});
  EXPECT_EQ(*page.body,
            "<title>&lt;/title&gt;{{close}}</title>"
            "<p>May <strong>we</strong>? &lt;script&gt;go()&lt;/script&gt; {{title}}</p>\n");
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), testing::StartsWith("default-src 'none'"));
  EXPECT_EQ(*reply_to({.path = "/console/secret"}).body, "<title>Tandem</title>");
}

TEST_F(SiteTest, SendsThePartOfAMediaFileThatIsAskedFor) {
  const std::string sound = "OggS456789";
  write_file(folder.path() / "media" / media_digest(sound), sound);
  StudyFiles files = small_study("none");
  files["pages/end.md"] = "![A chime](media/a%20chime.ogg)";
  files["media/a chime.ogg"] = media_digest(sound);
  served.emplace(files);
  const auto part = [&](std::string_view range) {
    const Reply reply = reply_to({.path = "/media/a%20chime.ogg", .range = range});
    const auto found = reply.headers.find("Content-Range");
    return fmt::format("{} {} {}", reply.status, found == reply.headers.end() ? "" : found->second,
                       reply.body->substr(reply.from, reply.length));
  };
  EXPECT_EQ(part(""), "200  OggS456789");
  EXPECT_EQ(part("bytes=4-6"), "206 bytes 4-6/10 456");
  EXPECT_EQ(part("bytes=7-"), "206 bytes 7-9/10 789");
  EXPECT_EQ(part("bytes=-2"), "206 bytes 8-9/10 89");
  EXPECT_EQ(part("bytes=8-99"), "206 bytes 8-9/10 89");
  EXPECT_EQ(part("bytes=10-"), "416 bytes */10 ");
  EXPECT_EQ(part("bytes=0-1,4-5"), "200  OggS456789");
  EXPECT_EQ(reply_to({.path = "/media/a%20chime.ogg", .query = "?v=2"}).status, 404);
  EXPECT_EQ(reply_to({.path = "/media/unused.ogg"}).status, 404);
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

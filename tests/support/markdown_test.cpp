#include "support/markdown.hpp"

#include <gmock/gmock.h>

namespace tandem {
namespace {

using testing::HasSubstr;
using testing::Not;

MediaSource found_here(const std::string& path) {
  return {.file = "/" + path, .captions = path.ends_with(".webm") ? "/c.vtt" : ""};
}

TEST(Markdown, TagsAndScriptsStayText) {
  EXPECT_EQ(markdown_html("<img src=x onerror=alert(1)>"), "<p>&lt;img src=x onerror=alert(1)&gt;</p>\n");
  EXPECT_EQ(markdown_html("[go](javascript:alert(1))"), "<p><a>go</a></p>\n");
  EXPECT_THAT(markdown_html(R"(![a" onload="x](media/a.png))", found_here), Not(HasSubstr("\" onload")));
  EXPECT_THAT(markdown_html("[us](https://example.org/?a=1&b=2)"),
              HasSubstr(R"(href="https://example.org/?a=1&amp;b=2")"));
}

TEST(Markdown, AnImageBecomesWhatItsFileIs) {
  EXPECT_EQ(markdown_html("![A map](media/a.png)", found_here), "<p><img src=\"/media/a.png\" alt=\"A map\"></p>\n");
  EXPECT_THAT(markdown_html("![A tour](media/a.webm)", found_here),
              testing::ContainsRegex("<video .*controls.*<track .*/c.vtt"));
  EXPECT_THAT(markdown_html("![A tune](media/a.MP3)", found_here), HasSubstr("<audio "));
  EXPECT_EQ(markdown_html("![A map](media/a.png)"), "<p>[A map]</p>\n");
}

TEST(Markdown, APathIsReadAsPeopleWriteIt) {
  for (const char* address :
       {"media/a%20&%20ä.png", "<media/a & ä.png>", "../media/a%20&%20ä.png", "./media%5Ca%20&%20ä.png"})
    EXPECT_EQ(media_in(std::string{"![x]("} + address + ")").at(0).path, "media/a & ä.png") << address;
  EXPECT_TRUE(media_in("`![x](media/a.png)`").empty());
}

}  // namespace

}  // namespace tandem

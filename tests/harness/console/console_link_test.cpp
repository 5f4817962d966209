#include "harness/client/console/console_link.hpp"

#include <gtest/gtest.h>

namespace tandem {
namespace {

TEST(ConsoleLink, GivesTheStudysOtherAddressesUnderAProxysPrefix) {
  const ConsoleLink link =
      console_link("https://lab.example/console/trees/console/c0ffee?test#a/b").value_or(ConsoleLink{});
  EXPECT_EQ(link.secret, "c0ffee");
  EXPECT_EQ(link.participants, "https://lab.example/console/trees/");
  EXPECT_EQ(link.personal("12ab"), "https://lab.example/console/trees/?link=12ab");
  EXPECT_EQ(link.download("export.zip"), "https://lab.example/console/trees/console/c0ffee/export.zip");
}

TEST(ConsoleLink, IsNotAParticipantsLink) {
  for (const char* address : {"", "http://lab.example", "http://lab.example/", "http://lab.example/console/",
                              "http://lab.example/?from=/console/c0ffee", "http://lab.example/myconsole/index.html"}) {
    EXPECT_FALSE(console_link(address)) << address;
  }
}

}  // namespace
}  // namespace tandem

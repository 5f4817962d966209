#include "harness/client/team/chat_text.hpp"

#include <gtest/gtest.h>

#include "tasks/tree/kinds.hpp"

namespace tandem {
namespace {

TEST(ChatText, ALinkIsShownAsItsLabel) {
  const LinkedText shown = with_links("See [Wait #3.17] and [a] [Шаг #2 #0.1].");
  EXPECT_EQ(shown.text, "See Wait and [a] Шаг #2.");
  EXPECT_EQ(shown.links, (std::vector<ChatLink>{{4, 8, "3.17"}, {17, 26, "0.1"}}));
}

TEST(ChatText, WhatOnlyResemblesALinkStaysText) {
  for (const auto* text :
       {"]", "[]", "[ #1.2]", "[a #]", "[a #1]", "[a #1.]", "[a #1.2.3]", "a #1.2]", "[a #1.2", "%s ##x"}) {
    EXPECT_EQ(with_links(text).text, text);
    EXPECT_TRUE(with_links(text).links.empty()) << text;
  }
}

TEST(ChatText, ALinkSurvivesBracketsInTheNodesName) {
  const EntityId node{"n:1.1"};
  Document document = empty_tree();
  document.put(node, field::name, Cell{.value = std::string{"a] [b"}});
  EXPECT_EQ(link_to(document, node), "[a) (b #1.1]");
  EXPECT_EQ(with_links(link_to(document, node)).links, (std::vector<ChatLink>{{0, 5, "1.1"}}));
}

TEST(ChatText, OnlyPartnersMessagesAreNews) {
  Desk desk{{.seat = 1, .home = 1, .start = contents(empty_tree())}};
  for (const Author author : {2U, 1U, 3U, 1U}) desk.receive(ChatMessage{.stamp = {.author = author}, .text = "Hello"});
  EXPECT_EQ(messages_from_partners(desk, 0), 2);
  EXPECT_EQ(messages_from_partners(desk, 1), 1);
  EXPECT_EQ(messages_from_partners(desk, 9), 0);
}

}  // namespace
}  // namespace tandem

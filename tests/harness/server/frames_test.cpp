#include "harness/protocol/frames.hpp"

#include <gtest/gtest.h>

#include "tasks/tree/kinds.hpp"

namespace tandem {
namespace {

TEST(Frames, AnEditReadsBackTheSameFromAFrameAndFromTheLogWhateverItsText) {
  const EntityId id{"n:1.1"};
  const Stamp stamp{.author = 2, .time = Time{Duration{1'700'000'000'000}}};
  for (const std::string text : {"", "plain", "\"quoted\"", "back\\slash", "two\nlines\x01", "\x7f", "🌳 é {}"}) {
    const Transaction transaction{.branch = 3,
                                  .cause = Cause::perform,
                                  .stamp = stamp,
                                  .writes = {{id, field::name, text, stamp},
                                             {id, field::disabled, true},
                                             {id, field::weight, 0.1},
                                             {id, field::at, Point{-20, 1e-7 / 3}},
                                             {id, field::place, Place{.parent = main_tree(), .key = text}}}};
    Frame sent;
    sent.add(message::Applied{transaction});
    sent.add(message::Published{.branch = 3, .owner = 2, .cells = transaction.writes, .held_back = true});
    sent.add(message::Acknowledged{.origin = {.writer = 4, .number = 5}, .notice = text});
    const std::vector<ToClient> frame = *decode_to_client(sent.take());

    EXPECT_TRUE(std::get<message::Applied>(frame.at(0)).transaction == transaction) << text;
    const auto& [branch, owner, cells, held_back] = std::get<message::Published>(frame.at(1));
    EXPECT_TRUE(branch == 3 && owner == 2 && cells == transaction.writes && held_back) << text;
    const auto& [origin, notice] = std::get<message::Acknowledged>(frame.at(2));
    EXPECT_TRUE(origin.writer == 4 && origin.number == 5 && notice == text) << text;
    const Fact logged = read_fact(event::Transacted::kind, details_of(event::Transacted{transaction}));
    EXPECT_TRUE(std::get<event::Transacted>(logged).transaction == transaction) << text;
  }
}

TEST(Keepsakes, EveryRequestThatABrowserKeptUnderTheFirstReleaseReadsWhole) {
  const std::string row = R"({"type":"moved","entity":"n:1.1","field":"place"})";
  for (const std::string& request : std::vector<std::string>{
           R"("page":2,"kind":"continue")", R"("text":"a","kind":"write_to_researcher")",
           R"("item":"a","answer":{"state":"answered","number":2.0,"text":"b","choices":["c"]},"kind":"answer")",
           R"("done":false,"kind":"done")",
           R"("branch":2,"cause":"undo","writes":[["n:1.1","name","a"]],"kind":"edit")",
           R"("branch":2,"from":1,"kind":"pull")", R"("branch":2,"from":1,"rows":[)" + row + R"(],"kind":"perform")",
           R"("branch":2,"version":3,"kind":"restore")", R"("from":2,"version":3,"name":"a","kind":"fork")",
           R"("branch":3,"name":"a","kind":"rename_branch")", R"("node":"n:1.1","locked":false,"kind":"lock")",
           R"("branch":2,"version":3,"text":"a","kind":"comment")", R"("text":"a","kind":"chat")",
           R"("rows":[{"from":1,"row":)" + row + R"(,"values":7}],"kind":"dismiss")"}) {
    const std::string start = R"({"token":"t","outbox":[{"origin":{"writer":4,"number":5},"step":6,"request":{)" +
                              request + R"(},"at":{"time":7,"offset_ms":8}}],)";
    const std::string end = R"("letters_read":9,"knows_short_handed":true})";
    std::string again = encode(*decode_keepsake(start + end));
    constexpr std::string_view added_since = R"("marks":0,)";
    if (const std::size_t at = again.find(added_since); at != std::string::npos) again.erase(at, added_since.size());
    EXPECT_TRUE(again.starts_with(start) && again.ends_with(end)) << again;
  }
}

TEST(Frames, ALongOneComesInShortPiecesAndIsReadOnlyOnceItIsWhole) {
  Transaction large{.branch = 1};
  for (std::uint32_t node = 1; node <= 100; ++node)
    large.writes.push_back({EntityId::counted(kind::node, 1, node), field::comment, std::string(10'000, 'x')});
  Frame sent;
  sent.add(message::Acknowledged{.notice = "first"});
  sent.add(message::Applied{large});
  sent.add(message::Published{.branch = 2, .cells = large.writes});
  for (int line = 0; line < 100; ++line) sent.add(ChatMessage{.text = std::string(10'000, 'y')});

  Pieces pieces;
  for (const std::string& piece : sent.take_earlier_pieces()) {
    EXPECT_LT(piece.size(), 2 * piece_bytes);
    EXPECT_TRUE(pieces.add(*decode_to_client(piece)).empty());
  }
  const std::string last = sent.take();
  EXPECT_LT(last.size(), 2 * piece_bytes);
  const std::vector<ToClient> whole = pieces.add(*decode_to_client(last));
  ASSERT_EQ(whole.size(), 103);
  EXPECT_EQ(std::get<message::Acknowledged>(whole[0]).notice, "first");
  EXPECT_TRUE(std::get<message::Applied>(whole[1]).transaction == large);
  EXPECT_TRUE(std::get<message::Published>(whole[2]).cells == large.writes);
}

}  // namespace
}  // namespace tandem

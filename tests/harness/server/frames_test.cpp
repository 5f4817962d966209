#include "harness/protocol/frames.hpp"

#include <gtest/gtest.h>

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

TEST(Frames, ALongOneComesInShortPiecesAndIsReadOnlyOnceItIsWhole) {
  Transaction large{.branch = 1};
  for (std::uint32_t node = 1; node <= 100; ++node)
    large.writes.push_back({EntityId::counted(Kind::node, 1, node), field::comment, std::string(10'000, 'x')});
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

#include <gtest/gtest.h>

#include "harness/protocol/messages.hpp"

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

}  // namespace
}  // namespace tandem

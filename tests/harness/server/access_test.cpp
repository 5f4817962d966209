#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tasks/tree/edits.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// A connection that sends what no real client would.
struct RawPeer final : Peer {
  RawPeer(Simulation& simulation, char digit) : study{simulation} {
    study.hub->opened(*this);
    say(message::Hello{.protocol = protocol_version, .token = std::string(token_digits, digit)});
  }
  RawPeer(const RawPeer&) = delete;
  RawPeer& operator=(const RawPeer&) = delete;
  ~RawPeer() override { study.hub->closed(*this); }

  void send(std::string frame) override { heard += frame; }
  void close() override { closed = true; }

  void say_text(std::string_view text) {
    study.hub->received(*this, text);
    study.settle();
  }
  void say(const ToServer& message) { say_text(encode(message)); }
  void ask(Request request) { say(Submission{.origin = {writer, ++number}, .step = 2, .request = std::move(request)}); }

  /// Takes seat 2 beside a real client, and starts the trial.
  void join_team() {
    study.consent();
    writer = study.flow().next_writer();
    say(message::Consent{});
    ask(request::Continue{});
    study.act(study.people.size() - 1, intent::Continue{});
  }

  Writes new_node() const { return add_node(EntityId::counted(kind::node, writer, number), "wait", {}); }

  Simulation& study;
  Writer writer = 0;
  std::uint32_t number = 0;
  std::string heard;
  bool closed = false;
};

void write_privately(Simulation& study, std::size_t person) {
  const EntityId node = study.add(person, "say");
  study.act(person, intent::SetField{.entity = node, .field = "say.text", .value = std::string{"private"}});
  study.act(person, intent::SendChat{"private"});
}

TEST(Access, InNoneNothingOfAPartnersWorkReachesMe) {
  Simulation study{small_study("none")};
  RawPeer me{study, 'a'};
  me.join_team();
  write_privately(study, 0);
  me.ask(request::Pull{.branch = 2, .from = 1});
  const RawPeer reconnected{study, 'a'};

  EXPECT_THAT(reconnected.heard, HasSubstr("Build a guard."));
  EXPECT_THAT(me.heard + reconnected.heard, Not(HasSubstr("private")));
}

TEST(Access, IHearMyOwnTeamButNeitherAnotherNorTheSolution) {
  Simulation study{small_study("sync")};
  study.start_team();
  RawPeer me{study, 'a'};
  me.join_team();
  write_privately(study, 0);
  EXPECT_THAT(me.heard, Not(HasSubstr("private")));
  write_privately(study, 2);
  EXPECT_THAT(me.heard, HasSubstr("private"));
  EXPECT_THAT(me.heard, Not(HasSubstr("the secret")));
}

TEST(Access, IAmNotToldHowAnItemIsScored) {
  StudyFiles files = small_study("none", 1);
  files["questionnaires/mood.json"] = R"({"format": 1, "title": "Mood", "pages": [{"items": [{"id": "calm",
    "type": "likert", "text": "Choose 4.", "min": 1, "max": 5, "reversed": true, "conditions": ["only"],
    "accept": {"min": 4, "max": 4}}]}]})";
  Simulation study{files};
  study.start_team();
  study.act(0, intent::SetDone{});
  const Item& shown = std::get<screen::Questions>(study.model(0).screen.content).content.items.at(0);
  EXPECT_EQ(shown, (Item{.id = "calm", .type = Declared<ItemType>{"likert"}, .text = "Choose 4.", .min = 1, .max = 5}));
}

TEST(Access, ICannotWriteAPartnersBranchOrAsThem) {
  Simulation study{small_study("async")};
  RawPeer me{study, 'a'};
  me.join_team();
  for (const BranchId branch : {0U, 1U, 3U}) me.ask(request::Edit{.branch = branch, .writes = me.new_node()});
  me.ask(request::Edit{.branch = 2, .cause = Cause::pull, .writes = me.new_node()});
  me.say(Submission{.origin = {.writer = 1, .number = 99}, .step = 2, .request = request::Chat{"as them"}});
  EXPECT_EQ(study.logged("transaction") + study.logged("chat"), 0U);

  Writes forged = me.new_node();
  for (Write& write : forged) write.stamp = Stamp{.author = 1};
  me.ask(request::Edit{.branch = 2, .writes = forged});
  EXPECT_EQ(study.editor(0).desk.seen().at(2).document.cell(forged[0].entity, field::type)->stamp.author, 2U);
}

TEST(Access, AMalformedOrOversizedMessageClosesThatConnectionAlone) {
  Simulation study{small_study("sync")};
  study.start_team();
  const std::vector<std::string> messages{"",
                                          "[]",
                                          R"({"kind": "nonsense"})",
                                          R"({"kind": "presence", "branch": "wide"})",
                                          encode(Submission{}),
                                          "\xff\xfe",
                                          std::string(100'000, '['),
                                          encode(message::Consent{}) + std::string(max_message_bytes, ' ')};
  for (const std::string& text : messages) {
    RawPeer stranger{study, 'b'};
    stranger.say_text(text);
    EXPECT_TRUE(stranger.closed) << text.substr(0, 60);
  }
  study.add(0, "wait");
  EXPECT_EQ(study.tree(1).count(kind::node), 1U);
  EXPECT_EQ(study.flow().participants().size(), 2U);
}

TEST(Access, ASecondTabTakesOverAndTheFirstIsTold) {
  Simulation study{small_study("sync")};
  RawPeer first{study, 'a'};
  first.join_team();
  const RawPeer second{study, 'a'};

  EXPECT_TRUE(first.closed);
  EXPECT_THAT(first.heard, HasSubstr("another tab"));
  EXPECT_THAT(second.heard, HasSubstr("room_opened"));
  EXPECT_TRUE(study.flow().participant(2).connected);
}

TEST(Access, TheLogHoldsNoToken) {
  Simulation study{small_study("sync")};
  RawPeer me{study, 'a'};
  me.join_team();
  study.store.read([](const Record& record) { EXPECT_THAT(record.details, Not(HasSubstr("aaaaaaaa"))); });
}

TEST(Access, AChatMessageMayHaveTenThousandCharactersOfAnyScript) {
  Simulation study{small_study("sync")};
  RawPeer me{study, 'a'};
  me.join_team();
  std::string text;
  for (std::size_t i = 0; i < max_text_characters; ++i) text += "好";
  me.ask(request::Chat{text});
  me.ask(request::Chat{text + "!"});

  ASSERT_EQ(study.editor(0).desk.chat().size(), 1U);
  EXPECT_EQ(study.editor(0).desk.chat()[0].text, text);
  EXPECT_THAT(me.heard, HasSubstr("10000 characters"));
}

}  // namespace
}  // namespace tandem

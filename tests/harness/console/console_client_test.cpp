#include "harness/client/console/console_client.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <utility>

#include "harness/client/replay/replay.hpp"
#include "harness/server/console_views.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using Frames = std::vector<std::string>;

struct ConsoleHost final : Host {
  void send(const std::string& frame) override { up.push_back(frame); }
  bool remember(const std::string& text) override {
    memory = text;
    return true;
  }
  std::string recall() override { return memory; }
  std::string new_token() override { return {}; }
  Device device() override { return {}; }
  std::string parameter(const std::string&) override { return {}; }
  Frames up;
  std::string memory;
};

struct ConsolePeer final : Peer {
  void send(std::string frame) override { down.push_back(std::move(frame)); }
  void close() override {}
  Frames down;
};

/// A real console on a real hub, at which one team is at work.
struct ConsoleClient : testing::Test {
  ConsoleClient() {
    lab.start_team();
    open(lab.options.secret);
  }

  const console::Model& model() const { return client->model(); }
  Hub& hub() { return lab.hub.value(); }

  /// As a browser loads the page: only the host's memory is kept.
  void open(const std::string& secret) {
    if (client) drop();
    const ConsoleLink link{.participants = "https://lab.example/trees/", .secret = secret};
    client = std::make_unique<console::Client>(host, lab.clock, link);
    connect();
  }

  void connect() {
    hub().opened(peer);
    client->connected();
    settle();
  }

  /// Loses whatever is on its way.
  void drop() {
    hub().closed(peer);
    host.up.clear();
    peer.down.clear();
    client->disconnected();
  }

  void carry_up() {
    for (const std::string& frame : std::exchange(host.up, {})) hub().received(peer, frame);
    lab.settle();
  }

  void settle() {
    do {
      carry_up();
      for (const std::string& frame : std::exchange(peer.down, {})) client->received(frame);
    } while (!host.up.empty());
  }

  void act(const console::Intent& intent) {
    client->dispatch(intent);
    settle();
  }

  void wait(Duration duration) {
    lab.clock.advance(duration);
    hub().tick();
    client->tick();
    settle();
  }

  void type_notes(ParticipantId id, std::string text) {
    act(action::TakeNotes{.participant = id, .text = std::move(text)});
  }
  std::string stored_notes(ParticipantId id) const { return lab.flow().participant(id).notes; }

  ConsoleHost host;
  ConsolePeer peer;
  Simulation lab{small_study("async")};
  std::unique_ptr<console::Client> client;
};

TEST_F(ConsoleClient, ShowsWhoIsWhereAndWhoNeedsTheResearcher) {
  lab.consent();
  lab.act(2, intent::WriteToResearcher{"Is anyone there?"});
  wait(1s);
  ASSERT_EQ(model().roster.rows.size(), 3);
  EXPECT_EQ(model().roster.rows.front().participant, 3);
  EXPECT_EQ(model().roster.count(console::Show::alerts), 1);
  EXPECT_TRUE(model().person(3).in_lobby);
  EXPECT_TRUE(model().person(1).in_trial);

  act(action::SendMessage{.participant = 3, .text = "Yes."});
  EXPECT_EQ(lab.model(2).screen.letters.back().text, "Yes.");
  EXPECT_EQ(model().roster.count(console::Show::alerts), 0);
  act(console::Filter{.search = "T1"});
  EXPECT_EQ(model().roster.rows.size(), 2);
}

TEST_F(ConsoleClient, IsSentOnlyThoseWhoChangedAndKeepsTheRest) {
  client->dispatch(action::Exclude{.participant = 2, .reason = "A test"});
  carry_up();
  const std::vector<console::ToConsole> frame = *console::decode_to_console(peer.down.at(0));
  EXPECT_EQ(std::get<console::Overview>(frame.back()).people.size(), 1);
  settle();
  EXPECT_EQ(model().overview, overview_of(lab.flow(), lab.clock.now()));
}

TEST_F(ConsoleClient, IsRefusedAndToldNothingWithAWrongSecret) {
  open("a guess");
  EXPECT_NE(model().refused, "");
  EXPECT_FALSE(model().online);
  EXPECT_TRUE(model().overview.people.empty());
}

TEST_F(ConsoleClient, FollowsEachMembersOwnTreeAlsoAfterADroppedLine) {
  act(action::Watch{2});
  const EntityId first = lab.add(0, "wait");
  wait(1s);
  ASSERT_EQ(model().room.trees.size(), 2);
  EXPECT_TRUE(model().room.trees[0].document.living(first));
  EXPECT_FALSE(model().room.trees[1].document.living(first));

  drop();
  const EntityId second = lab.add(1, "wait");
  connect();
  EXPECT_TRUE(model().room.trees.at(1).document.living(second));
  act(action::Advance{1});
  EXPECT_TRUE(model().room.trees.empty());
}

TEST_F(ConsoleClient, NeverShowsOneTeamsTreesUnderAnothersName) {
  lab.start_team();
  wait(1s);
  client->dispatch(action::Watch{1});
  carry_up();
  client->dispatch(action::Watch{3});
  for (const std::string& frame : std::exchange(peer.down, {})) client->received(frame);
  EXPECT_TRUE(model().room.trees.empty());
  settle();
  EXPECT_EQ(model().room.trees.at(0).participant, 3);
}

TEST_F(ConsoleClient, SavesTypedNotesOnceForManyKeys) {
  for (const char* text : {"L", "Li", "Liked it"}) type_notes(1, text);
  act(action::Watch{2});
  type_notes(2, "Quiet");
  EXPECT_EQ(model().notes_on(1), "Liked it");
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_EQ(stored_notes(1), "Liked it");
  EXPECT_EQ(stored_notes(2), "Quiet");
  EXPECT_EQ(lab.logged(event::NotesTaken::kind), 2);
  EXPECT_EQ(model().unsaved_notes.of(1), nullptr);
  EXPECT_EQ(host.memory.find("Liked it"), std::string::npos);
}

TEST_F(ConsoleClient, KeepsWhatIsTypedWhileEarlierNotesAreOnTheirWay) {
  type_notes(1, "Liked");
  lab.clock.advance(console::UnsavedNotes::saving_delay);
  client->tick();
  type_notes(1, "Liked it");
  EXPECT_EQ(stored_notes(1), "Liked");
  EXPECT_EQ(model().notes_on(1), "Liked it");
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_EQ(stored_notes(1), "Liked it");
}

TEST_F(ConsoleClient, SendsNotesAgainAfterADroppedLineOrAReload) {
  type_notes(1, "Lost on the way");
  lab.clock.advance(console::UnsavedNotes::saving_delay);
  client->tick();
  drop();
  connect();
  EXPECT_EQ(stored_notes(1), "Lost on the way");

  drop();
  type_notes(2, "Typed offline,\non two “lines”");
  open(lab.options.secret);
  EXPECT_EQ(stored_notes(2), "Typed offline,\non two “lines”");
  EXPECT_TRUE(model().problems.empty());
}

TEST_F(ConsoleClient, KeepsTheNotesOfTwoResearchersWhoTypeAtOnce) {
  ConsolePeer other;
  hub().opened(other);
  hub().received(other, encode(console::Hello{.protocol = protocol_version, .secret = lab.options.secret}));
  const auto other_types = [&](std::string before, std::string text) {
    hub().received(other, encode(console::Command{action::TakeNotes{
                              .participant = 1, .text = std::move(text), .before = std::move(before)}}));
    settle();
  };
  type_notes(1, "Liked");
  other_types("", "Quiet");
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_EQ(model().notes_on(1), "Quiet\nLiked");

  // A field that has the keyboard still shows only its own line.
  act(action::TakeNotes{.participant = 1, .text = "Liked it", .before = "Liked"});
  drop();
  other_types("Quiet", "Quiet at first");
  open(lab.options.secret);
  EXPECT_EQ(stored_notes(1), "Quiet at first\nLiked it");
  hub().closed(other);
}

TEST_F(ConsoleClient, DoesNotGiveUnsavedNotesToAnotherStudyAtTheSameAddress) {
  type_notes(1, "About someone else");
  drop();
  lab.options.secret = "another study's secret";
  lab.crash();
  open(lab.options.secret);
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_TRUE(model().online);
  EXPECT_EQ(stored_notes(1), "");
}

TEST_F(ConsoleClient, HoldsNotesThatAreTooLongUntilTheyAreCut) {
  const std::string longest(max_text_characters, 'a');
  type_notes(1, longest + "b");
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_EQ(model().notes_on(1), longest + "b");
  EXPECT_EQ(stored_notes(1), "");
  type_notes(1, longest);
  wait(console::UnsavedNotes::saving_delay);
  EXPECT_EQ(stored_notes(1), longest);
}

TEST_F(ConsoleClient, GivesWholePersonalLinksThatWorkAndThenForgetsThem) {
  act(action::SetRecruiting{false});
  act(action::Book{.label = "Tuesday"});
  ASSERT_EQ(model().new_links.size(), 1);
  const Frames addresses = model().new_links.front().addresses;
  ASSERT_EQ(addresses.size(), 2);
  const std::string start = "https://lab.example/trees/?link=";
  for (const std::string& address : addresses) {
    ASSERT_TRUE(address.starts_with(start)) << address;
    lab.act(lab.visit({{"link", address.substr(start.size())}}), intent::GiveConsent{});
  }
  act(console::ForgetLinks{});
  wait(1s);
  EXPECT_TRUE(model().new_links.empty());
  EXPECT_EQ(model().overview.bookings.at(0).arrived, 2);
}

TEST_F(ConsoleClient, SaysWhichActionWasRefusedAndWhy) {
  client->dispatch(action::EndSession{1});
  act(action::Extend{.participant = 1, .by_ms = 5min});
  EXPECT_EQ(model().notice.value_or(Notice{}).text, "Ending the session of P1: done.");
  EXPECT_EQ(model().problems, Frames{"More time for P1: not done. P1's session has already ended."});
  act(console::ForgetProblems{});
  EXPECT_TRUE(model().problems.empty());
}

TEST_F(ConsoleClient, NeverRepeatsAnActionWhoseAnswerWasLostButSaysSo) {
  client->dispatch(action::Extend{.participant = 1, .by_ms = 5min});
  carry_up();
  drop();
  client->dispatch(action::Advance{1});
  connect();
  EXPECT_EQ(lab.logged(event::TimeExtended::kind), 1);
  EXPECT_TRUE(model().person(1).in_trial);
  EXPECT_EQ(model().problems,
            (Frames{"More time for P1: the connection dropped before the answer came. Check whether it was done.",
                    "Advancing P1: not done, because the console is offline."}));
}

TEST_F(ConsoleClient, AReplayCarriesOnArrivingAfterTheLineHasDropped) {
  lab.act(0, intent::SendChat{"Hello"});
  client->dispatch(console::OpenReplay{1});
  drop();
  EXPECT_TRUE(model().recording.value().wanted().has_value());
  connect();
  EXPECT_FALSE(model().recording.value().wanted().has_value());
  EXPECT_EQ(Replay(model().recording.value(), 1).chat().size(), 1U);
}

TEST_F(ConsoleClient, ATagIsShownOnceItIsStoredAndOneForNoTrialIsRefused) {
  act(console::OpenReplay{1});
  client->dispatch(console::SetTag{.team = 1, .tag = {.id = "a", .position = 1, .code = "planning"}});
  EXPECT_TRUE(model().recording.value().tags().empty());
  settle();
  act(console::SetTag{.team = 1, .tag = {.id = "b", .position = 2, .code = "planning"}});
  EXPECT_EQ(model().recording.value().tags().size(), 1U);
  EXPECT_EQ(lab.logged("tagged"), 1U);
  EXPECT_EQ(model().problems, std::vector<std::string>{"The tag was not saved. T1 has no trial 2."});
}

TEST_F(ConsoleClient, AConnectionWithoutTheSecretGetsNoRecordingAndSetsNoTag) {
  for (const ToServer& message :
       {ToServer{console::FetchRecording{.team = 1}},
        ToServer{console::SetTag{.team = 1, .tag = {.id = "a", .position = 1, .code = "x"}}}}) {
    ConsolePeer stranger;
    hub().opened(stranger);
    hub().received(stranger, encode(message));
    lab.settle();
    EXPECT_TRUE(stranger.down.empty());
  }
  EXPECT_EQ(lab.logged("tagged"), 0U);
}

}  // namespace
}  // namespace tandem

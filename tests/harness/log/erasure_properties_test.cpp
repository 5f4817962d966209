// Erases a random member of seeded teams whose members type the same words, in every mode.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "harness/results/records.hpp"
#include "tasks/craft.hpp"
#include "tests/support/remote_study.hpp"
#include "tests/support/simulated_team.hpp"
#include "tests/support/stories.hpp"

namespace tandem {
namespace {

constexpr std::array common_words{"wombat", "numbat"};

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
/// Only this member types it.
std::string own_word(ParticipantId id) { return fmt::format("only{}", id); }

struct TalkativeTeam : Simulation {
  TalkativeTeam(std::string_view mode, std::uint64_t seed) : Simulation{files_for(mode, seed)}, random{seed} {
    start_team();
    tick = Duration{1};
    ConsolePeer researcher{*this};
    for (int step = 0; step < 150; ++step) {
      const std::size_t person = random.below(people.size());
      act(person, anything(person));
      if (random.chance(0.03))
        researcher.command(action::TakeNotes{static_cast<ParticipantId>(person + 1), word(person)});
      if (random.chance(0.1)) send_telemetry();
    }
    for (std::size_t person = 0; person < people.size(); ++person) act(person, intent::SetDone{});
    for (std::size_t person = 0; person < people.size(); ++person)
      act(person, intent::SetAnswer{.item = "why", .answer = {.state = AnswerState::answered, .text = word(person)}});
  }

  static StudyFiles files_for(std::string_view mode, std::uint64_t seed) {
    StudyFiles study = SimulatedTeam::study(mode, R"("root": {"type": "sequencer", "children": [
        {"type": "say", "text": "Halt"}, {"type": "say"}, {"type": "wait"}, {"type": "conditional"}]})",
                                            2 + seed % 2);
    study["questionnaires/mood.json"] =
        R"({"format": 1, "title": "Mood", "pages": [{"items": [{"id": "why", "type": "short_text", "text": "Why?"}]}]})";
    return study;
  }

  void send_telemetry() {
    clock.advance(std::chrono::seconds{1});
    for (auto& link : people) link.client().tick();
    settle();
  }

  std::string word(std::size_t person) {
    return random.chance(0.3) ? own_word(static_cast<ParticipantId>(person + 1)) : random.pick(common_words);
  }

  /// Names are told from values by their first letters.
  std::string name(std::size_t person) { return "x_" + word(person); }

  EntityId one_of(std::size_t person, std::string_view type) {
    std::vector<EntityId> nodes = tree(person).all(kind::node);
    std::erase_if(nodes, [&](const EntityId& id) { return type_of(tree(person), id).id != type; });
    return nodes.empty() ? EntityId{} : random.pick(nodes);
  }

  Intent add_clause(std::size_t person) {
    const EntityId node = one_of(person, "conditional");
    const std::string cell = field::parameter("conditional", find_node_type("conditional")->ports.front().id);
    Predicate predicate = node.empty() ? Predicate{} : tree(person).get<Predicate>(node, cell);
    predicate.clauses.push_back(
        {.type = "can_see", .arguments = {{"target", own_word(static_cast<ParticipantId>(person + 1))}}});
    return intent::SetField{node, cell, predicate};
  }

  Intent anything(std::size_t person) {
    const Editor& mine = editor(person);
    const BranchId other = random.pick(mine.desk.workspace().branches).id;
    const std::vector<EntityId> variables = tree(person).all(kind::variable);
    const EntityId variable = variables.empty() ? EntityId{} : random.pick(variables);
    switch (random.below(24)) {
      case 0: return intent::AddNode{.type = "say", .parent = one_of(person, "sequencer")};
      case 1: return intent::AddVariable{.name = name(person), .value = 1.0};
      case 2: return intent::Delete{{variable}};
      case 3:
        return variable.empty()
                   ? Intent{intent::AddTree{name(person)}}
                   : intent::SetField{one_of(person, "wait"), "wait.seconds", VariableRef{std::string{variable.key()}}};
      case 4: return intent::Select{{variable}};
      case 5:
      case 6:
      case 7: return intent::Undo{};
      case 8: return intent::Redo{};
      case 9:
      case 10: return intent::Sync{other};
      case 11: return intent::Restore{random.below(mine.history().versions().size() + 1)};
      case 12: return intent::Fork{word(person)};
      case 13: return intent::SwitchBranch{random.chance(0.5) ? other : mine.desk.home()};
      case 14: return intent::SendChat{word(person)};
      case 15: return intent::WriteToResearcher{word(person)};
      case 16: return intent::CommentOnVersion{.version = 0, .text = word(person)};
      case 17: return add_clause(person);
      case 18:
      case 19: {
        intent::Perform all{.from = other};
        for (const Difference& row : differences(mine.head(), *mine.desk.document(other))) all.rows.push_back(row.id);
        return all;
      }
      default:
        return intent::SetField{one_of(person, "say"), random.chance(0.5) ? "say.text" : field::comment, word(person)};
    }
  }

  Random random;
};

using Log = std::map<std::int64_t, Record>;

Log log_of(const Store& store) {
  Log log;
  store.read([&](const Record& record) { log[record.sequence] = record; });
  return log;
}

Transaction transaction_in(const Record& record) {
  return std::get<event::Transacted>(event_from(record).fact).transaction;
}

/// Says what should become of each typed value, from who typed what into each cell.
class Typings {
 public:
  explicit Typings(ParticipantId leaver) : leaver_{leaver} {}

  void check(const Transaction& before, const Transaction& after) {
    ASSERT_EQ(before.writes.size(), after.writes.size());
    for (std::size_t index = 0; index < before.writes.size(); ++index) {
      const Write& write = before.writes[index];
      const auto* text = std::get_if<std::string>(&write.value);
      if (text == nullptr) continue;
      const auto& now = std::get<std::string>(after.writes[index].value);
      const std::optional<bool> gone = goes(before, write, *text);
      if (gone == true) {
        EXPECT_THAT(now, testing::StartsWith(fmt::format("erased_{}_", leaver_)));
        copies_erased += before.stamp.author == leaver_ ? 0 : 1;
      } else if (gone == false) {
        EXPECT_EQ(now, *text);
      }
    }
  }

  int copies_erased = 0;

 private:
  /// Empty for what an undo brought back to a cell into which the leaver and a partner both typed it.
  std::optional<bool> goes(const Transaction& transaction, const Write& write, const std::string& text) {
    if (write.field == field::type) return false;
    std::vector<Stamp>& typed = typed_[{write.entity, write.field, text}];
    if (transaction.cause == Cause::edit) return typed.emplace_back(transaction.stamp).author == leaver_;
    if (write.stamp && std::ranges::count(typed, *write.stamp) > 0) return write.stamp->author == leaver_;
    const auto theirs = std::ranges::count(typed, leaver_, &Stamp::author);
    return theirs == 0 || theirs == std::ssize(typed) ? std::optional{theirs > 0} : std::nullopt;
  }

  ParticipantId leaver_;
  std::map<std::tuple<EntityId, std::string, std::string>, std::vector<Stamp>> typed_;
};

/// For each branch: its versions, its problems, its nodes and its variables.
std::vector<std::array<std::size_t, 4>> shapes_in(const Log& log) {
  Flow flow;
  for (const auto& [sequence, record] : log) {
    if (record.kind == event::TrialEnded::kind) break;
    flow.apply(event_from(record));
  }
  const Workspace& workspace = flow.team(1).room->workspace;
  std::vector<std::array<std::size_t, 4>> shapes;
  for (BranchId id = 1; id <= workspace.branch_count(); ++id) {
    const Document& head = workspace.branch(id).head();
    const auto errors =
        std::ranges::count_if(head.all(kind::node), [&](const EntityId& node) { return has_error(head, node); });
    shapes.push_back({workspace.history(id).versions().size(), static_cast<std::size_t>(errors), head.count(kind::node),
                      head.count(kind::variable)});
  }
  return shapes;
}

/// A partner's event may change only where it has work of the leaver's, which in the mode `none` is nowhere.
void expect_kept_for_partner(const Record& before, const Record& after, std::string_view mode) {
  const bool has_work = before.kind == event::Transacted::kind || has(before.details, ":x_");
  if (mode == "none" || !has_work) {
    EXPECT_EQ(after, before);
  }
  if (before.kind != event::Transacted::kind) return;
  const Transaction was = transaction_in(before);
  const Transaction is = transaction_in(after);
  for (std::size_t index = 0; was.cause == Cause::edit && index < was.writes.size(); ++index) {
    if (was.writes[index].value == Value{false}) {
      EXPECT_EQ(is.writes.at(index), was.writes[index]);  // What they created keeps its name.
    }
  }
}

void expect_none_left_as_theirs(const Record& before, const Record& after, std::string_view mode) {
  if (before.kind != event::Transacted::kind) {
    for (const char* word : common_words) EXPECT_FALSE(has(after.details, word)) << after.details;
    return;
  }
  const Transaction is = transaction_in(after);
  for (const Write& write : is.writes) {
    // On a tree that they shared, a partner may have given the same name.
    const bool names = is.cause == Cause::edit && write.value == Value{false} && mode != "live";
    EXPECT_FALSE(names && has(write.entity.text, "x_")) << after.details;
  }
  EXPECT_FALSE(mode == "none" && has(after.details, "mbat")) << after.details;
}

/// Returns how many copies of the leaver's values were erased from others' transactions.
int erase_someone(std::string_view mode, std::uint64_t seed) {
  TalkativeTeam team{mode, seed};
  const auto leaver = static_cast<ParticipantId>(1 + team.random.below(team.people.size()));
  const Log before = log_of(team.store);
  const auto erase = [&] {
    team.store.rewrite(results::Erasure{team.store, participant_name(leaver), team.clock.now()}.rewrite());
    return log_of(team.store);
  };
  const Log after = erase();
  Typings typings{leaver};
  for (const auto& [sequence, record] : before) {
    SCOPED_TRACE(fmt::format("{} {} {}", sequence, record.kind, record.details));
    const auto found = after.find(sequence);
    if (found == after.end()) {
      EXPECT_EQ(record.participant, leaver);
      continue;
    }
    const Record& now = found->second;
    for (ParticipantId id = 1; id <= team.people.size(); ++id)
      EXPECT_EQ(has(now.details, own_word(id)), id != leaver && has(record.details, own_word(id))) << now.details;
    if (record.participant == leaver) {
      expect_none_left_as_theirs(record, now, mode);
    } else {
      expect_kept_for_partner(record, now, mode);
    }
    if (record.kind == event::Transacted::kind) typings.check(transaction_in(record), transaction_in(now));
  }
  EXPECT_EQ(shapes_in(after), shapes_in(before));
  EXPECT_TRUE(erase() == after) << "Erasing again changed the log.";
  return typings.copies_erased;
}

TEST(Erasure, TakesAllThatOnePersonTypedAndNothingThatOthersDid) {
  for (const std::string_view mode : {"none", "async", "sync", "live"}) {
    int copies = 0;
    for (std::uint64_t seed = 1; seed <= 12 && !HasFailure(); ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", mode, seed));
      copies += erase_someone(mode, seed);
    }
    EXPECT_EQ(copies > 0, mode != "none") << mode;
  }
}

TEST(Erasure, TakesWhatOnePersonTypedIntoAStoryAndLeavesItsSlotsFilled) {
  for (const std::string_view mode : {"none", "async", "sync", "live"}) {
    SCOPED_TRACE(mode);
    SimulatedTeam team{SimulatedTeam::story_study(mode, story_file_with(""))};
    for (const std::size_t person : {0, 1}) {
      const std::string word = own_word(static_cast<ParticipantId>(person + 1));
      const auto add = [&](const auto& gesture) {
        return team.act(person, gesture), *team.editor(person).selection.begin();
      };
      const EntityId point = add(intent::AddPoint{story::start()});
      team.set(person, point, field::name, word + " point");
      team.set(person, add(intent::AddComponent{"line", {{"h:guard"}}}), "line.text", word + " line");
      const EntityId cause = add(intent::AddComponent{"any_picked_up", {point}});
      team.set(person, team.tree(person).children(cause).front(), field::name, word + " label");
      const EntityId speech = add(intent::AddComponent{"say", {cause}});
      team.set(person, speech, "say.text", word + " speech");
      team.act(person, intent::FillSlot{speech, "person", {person == 0 ? "i:actor" : "h:guard"}});
      team.act(person, intent::FillSlot{add(intent::AddComponent{"is_locked", {cause}}), "object", {"h:gate"}});
    }
    if (mode == "async") team.sync(1, 0);
    for (const std::size_t person : {0, 1}) team.act(person, intent::SetDone{});
    team.store.rewrite(results::Erasure{team.store, "P1", team.clock.now()}.rewrite());

    Flow flow;
    for (const auto& [sequence, record] : log_of(team.store)) {
      EXPECT_FALSE(has(record.details, own_word(1))) << record.details;
      if (record.kind == event::TrialEnded::kind) break;
      flow.apply(event_from(record));
    }
    const Workspace& workspace = flow.team(1).room->workspace;
    const std::string theirs = story::write_story(workspace.branch(workspace.home(2)).head());
    for (const char* kept : {"only2 point", "only2 line", "only2 label", "only2 speech"})
      EXPECT_TRUE(has(theirs, kept));
    EXPECT_EQ(has(theirs, R"("person": "$actor", "text": "erased_1_)"), mode != "none") << theirs;
    EXPECT_TRUE(std::ranges::none_of(workspace.branch(workspace.home(1)).head().entities(), [&](const auto& one) {
      return has_error(workspace.branch(workspace.home(1)).head(), one.first);
    }));
  }
}

}  // namespace
}  // namespace tandem

#include "harness/study/events/resolved_study.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/study/flow/flow.hpp"
#include "support/json.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void expect_same_task(const Task& read, const Task& parsed) {
  EXPECT_EQ(read.start, parsed.start);
  EXPECT_EQ(read.solution, parsed.solution);
  EXPECT_EQ(read.checks->count(), parsed.checks->count());
  EXPECT_TRUE(read.checks->all_pass(parsed.solution));
  EXPECT_EQ(read.checks->all_pass(parsed.start), parsed.checks->count() == 0);
}

TEST(ResolvedStudy, OfEachBundledStudyReadsBackWhole) {
  for (const auto& folder : std::filesystem::directory_iterator{"studies"}) {
    SCOPED_TRACE(folder.path());
    const Study parsed = *parse_study(*read_study_files(folder));
    const Study read = read_resolved(resolved_text(parsed));
    EXPECT_EQ(resolved_text(read), resolved_text(parsed));
    for (const auto& [id, task] : parsed.tasks) expect_same_task(read.tasks.at(id), task);
    for (const auto& [id, asked] : parsed.questionnaires) EXPECT_EQ(read.questionnaires.at(id).pages, asked.pages);
    for (const TeamRole& role : parsed.roles) EXPECT_EQ(read.role(role.id).rights, role.rights);
  }
}

TEST(ResolvedStudy, IsReplayedWithoutReadingItsFiles) {
  event::StudyDefined defined = resolved({.files = EditedStudy{}.files(), .edition = Edition::latest});
  defined.files = {{"study.json", "No reader would accept this."}};
  Flow flow;
  flow.apply(Event{.fact = read_fact(event::StudyDefined::kind, details_of(defined))});
  EXPECT_EQ(flow.study(1).order("C").in_turn(&Trial::condition), (std::vector<std::string>{"none", "async", "sync"}));
  EXPECT_EQ(flow.study(1).recruitment.lobby_limit, std::chrono::minutes{15});
}

TEST(ResolvedStudy, IsRefusedIfABlankWouldNowReadAsSomethingElse) {
  Json json = Json::parse(resolved_text(EditedStudy{}.study()));
  for (Json& blank : json["blanks"]) {
    if (blank[1] == "wait.seconds") blank[2] = 3;
  }
  EXPECT_THAT(
      [&] { read_resolved(json.dump()); },
      ThrowsMessage<Refusal>(HasSubstr("a node's wait.seconds was 3 by default, and in this release it is 1.")));
  EXPECT_THAT([] { read_resolved(R"({"title": "Cut sh)"); }, ThrowsMessage<DamagedLog>(HasSubstr("a damaged study")));
}

// Logs of format 1 do not say what their blanks read as, and no log says so of a clause. To change one of these
// defaults, write the old value into the logs that relied on it.
TEST(ResolvedStudy, BlanksReadAsTheyDidInEveryRelease) {
  std::string defaults;
  const auto add = [&](const std::string& name, const Value& value) {
    defaults += fmt::format("{}={}\n", name, in_words(value));
  };
  for (const EntityKind* kind : declared_kinds()) {
    for (const auto& [id, spec] : kind->fields) add(kind->noun + " " + id, spec.blank);
  }
  for (const ClauseType& type : clause_types()) {
    for (const Port& port : type.ports) add(fmt::format("clause {}.{}", type.id, port.id), port.initial);
  }
  std::ifstream released{"tests/releases/defaults.txt"};
  std::size_t lines = 0;
  for (std::string line; std::getline(released, line); ++lines)
    EXPECT_THAT('\n' + defaults, HasSubstr('\n' + line + '\n'));
  EXPECT_GT(lines, 50U) << defaults;
}

}  // namespace
}  // namespace tandem

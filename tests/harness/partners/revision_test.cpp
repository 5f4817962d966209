#include <gmock/gmock.h>

#include <filesystem>

#include "harness/study/definition/definition.hpp"
#include "harness/study/definition/study_files.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

struct Reviser {
  Document work;
  std::uint32_t made = 0;

  Writes writes_for(std::string_view file) {
    return *craft_of(work).revised(work, file, [&](Kind kind) { return EntityId::counted(kind, 7, ++made); }, false);
  }

  void revise(std::string_view file) {
    const Writes writes = writes_for(file);
    EXPECT_EQ(inadmissible(work, writes, 7).value_or(Refusal{""}).what(), std::string{});
    apply(work, writes, {.author = 1});
  }
};

TEST(Revision, TurnsEveryBundledStartIntoItsSolutionAndBack) {
  std::set<std::string> seen;
  for (const auto& folder : std::filesystem::directory_iterator{"studies"}) {
    const Study study = *parse_study(*read_study_files(folder));
    for (const auto& [id, task] : study.tasks) {
      SCOPED_TRACE(id);
      const Craft& craft = craft_of(task.start);
      seen.insert(craft.id);
      Reviser reviser{task.start};
      for (const Document* wanted : {&task.solution, &task.start}) {
        reviser.revise(craft.write(*wanted));
        if (craft.merges_whole()) {  // Its parts are hidden, and never deleted.
          EXPECT_EQ(craft.write(reviser.work), craft.write(*wanted));
        } else {
          EXPECT_EQ(reviser.work.count(craft.part), wanted->count(craft.part));
        }
        EXPECT_EQ(task.checks->all_pass(reviser.work), task.checks->all_pass(*wanted));
        EXPECT_EQ(reviser.writes_for(craft.write(*wanted)).size(), 0);
        EXPECT_EQ(reviser.writes_for(craft.write(reviser.work)).size(), 0);
      }
    }
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"tree", "scene", "story"}));
}

TEST(Revision, TouchesOnlyWhatDiffers) {
  Reviser reviser{default_craft().blank()};
  reviser.revise(R"({"format": 1, "root": {"type": "sequencer", "children": [
      {"type": "wait", "seconds": 2}, {"type": "say", "text": "Hi"}, {"type": "wait", "seconds": 3}]}})");
  const Writes writes = reviser.writes_for(R"({"format": 1, "root": {"type": "sequencer", "children": [
      {"type": "wait", "seconds": 2}, {"type": "wait", "seconds": 5}]}})");
  EXPECT_EQ(writes.size(), 2);
  EXPECT_THAT(default_craft().changes_in_words(reviser.work, writes),
              testing::UnorderedElementsAre(HasSubstr("Delete Say"), "Change the seconds of Wait to 5 s"));
}

}  // namespace
}  // namespace tandem

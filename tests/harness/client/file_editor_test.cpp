#include "harness/client/file/file_editor.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "support/files.hpp"
#include "tasks/scene/kinds.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/harness/client/open_file.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Stage = FileEditor::Stage;

constexpr auto one_node = R"({"format": 1, "root": {"type": "wait"}})";

class EditingAFile : public testing::Test {
 public:
  static void add_node(FileEditor& file) { file.dispatch(EditorIntent{intent::AddNode{.type = "wait"}}); }
  std::size_t nodes_on_disk() const { return OpenFile{path, clock}.editor().head().count(kind::node); }

  TemporaryFolder folder;
  fs::path path = folder.path() / "trees/a.tree.json";
  ManualClock clock;
};

TEST_F(EditingAFile, AMissingFileStartsEmptyAndIsMadeOnlyBySaving) {
  OpenFile file{path, clock};
  add_node(file);
  EXPECT_TRUE(file.modified());
  EXPECT_FALSE(fs::exists(path));
  file.dispatch(intent::Save{});
  EXPECT_FALSE(file.modified());
  EXPECT_EQ(nodes_on_disk(), 1);
}

TEST_F(EditingAFile, AMissingFolderIsPointedOut) {
  EXPECT_THAT(OpenFile(path, clock).notice().value_or(Notice{}).text, HasSubstr("There is no folder"));
  EXPECT_FALSE(OpenFile(folder.path() / "a.tree.json", clock).notice());
}

TEST_F(EditingAFile, ItAsksBeforeItReplacesWhatWasChangedElsewhere) {
  OpenFile file{path, clock};
  for (int saves = 0; saves < 2; ++saves) {
    add_node(file);
    file.dispatch(intent::Save{});
  }
  EXPECT_EQ(nodes_on_disk(), 2);

  write_file(path, one_node);
  add_node(file);
  file.dispatch(intent::Save{});
  EXPECT_THAT(file.at_stake(), testing::ElementsAre(HasSubstr("made to a.tree.json elsewhere")));
  EXPECT_EQ(nodes_on_disk(), 1);
  file.dispatch(intent::Save{.despite_losses = true});
  EXPECT_EQ(nodes_on_disk(), 3);
}

TEST_F(EditingAFile, AScenesFileOffersItsSceneAndNoTree) {
  write_file(path, R"({"format": 1, "scene": {"size": [10, 10], "objects": []}})");
  const OpenFile file{path, clock};
  EXPECT_TRUE(file.editor().may_change(right::scene));
  EXPECT_FALSE(file.editor().may_change(right::trees));
}

TEST_F(EditingAFile, AFileIsRefusedWithAllItsMistakes) {
  write_file(path, R"({"format": 1, "root": {"type": "wiat"}, "loose": [{"type": "wait", "secs": 1}]})");
  EXPECT_THAT([&] { OpenFile(path, clock); },
              testing::ThrowsMessage<Refusal>(testing::AllOf(HasSubstr("wiat"), HasSubstr("secs"))));
}

TEST_F(EditingAFile, ItIsModifiedExactlyWhileItDiffersFromWhatWasSaved) {
  OpenFile file{path, clock};
  add_node(file);
  file.dispatch(EditorIntent{intent::Undo{}});
  EXPECT_FALSE(file.modified());
  file.dispatch(EditorIntent{intent::Redo{}});
  file.dispatch(intent::Save{});
  file.dispatch(EditorIntent{intent::SetField{file.editor().head().all(kind::node).at(0), "wait.seconds", 7.0}});
  EXPECT_TRUE(file.modified());
  file.dispatch(EditorIntent{intent::Undo{}});
  EXPECT_FALSE(file.modified());
  file.dispatch(EditorIntent{intent::Restore{0}});
  EXPECT_EQ(file.editor().head().count(kind::node), 0);
  EXPECT_TRUE(file.modified());
}

TEST_F(EditingAFile, ClosingAsksOnlyIfThereAreChangesAndDiscardingLeavesTheFile) {
  write_file(path, one_node);
  OpenFile untouched{path, clock};
  untouched.dispatch(intent::Close{});
  EXPECT_EQ(untouched.stage(), Stage::closed);

  OpenFile file{path, clock};
  add_node(file);
  file.dispatch(intent::Close{});
  EXPECT_EQ(file.stage(), Stage::asking);
  file.dispatch(intent::KeepEditing{});
  EXPECT_EQ(file.stage(), Stage::editing);
  file.dispatch(intent::DiscardAndClose{});
  EXPECT_EQ(file.stage(), Stage::closed);
  EXPECT_EQ(*read_file(path, 1), one_node);
}

TEST_F(EditingAFile, AFailedSaveSaysWhyAndKeepsTheEditorOpen) {
  OpenFile file{path, clock};
  add_node(file);
  write_file(path.parent_path(), "A file where the folder should be");
  file.dispatch(intent::Close{});
  file.dispatch(intent::Save{});
  EXPECT_THAT(file.failure(), HasSubstr("a.tree.json: cannot write it"));
  EXPECT_EQ(file.stage(), Stage::asking);

  fs::remove(path.parent_path());
  file.dispatch(intent::Save{});
  EXPECT_EQ(file.failure(), "");
  EXPECT_EQ(file.stage(), Stage::closed);
  EXPECT_EQ(nodes_on_disk(), 1);
}

TEST_F(EditingAFile, SavingThroughALinkChangesTheFileThatItLeadsTo) {
  write_file(path, one_node);
  fs::create_symlink(path, folder.path() / "link");
  OpenFile file{folder.path() / "link", clock};
  add_node(file);
  file.dispatch(intent::Save{});
  EXPECT_EQ(nodes_on_disk(), 2);
}

TEST_F(EditingAFile, WhatIsChangedWhileASaveIsOnItsWayStaysUnsaved) {
  WorkFile disk{path};
  solo::Save sent;
  FileEditor file{disk.open(), clock, [&](const solo::Save& asked) { sent = asked; }};
  add_node(file);
  file.dispatch(intent::Save{});
  add_node(file);
  file.saved(disk.save(sent));
  EXPECT_EQ(nodes_on_disk(), 1);
  EXPECT_TRUE(file.modified());
  file.dispatch(EditorIntent{intent::Undo{}});
  EXPECT_FALSE(file.modified());
}

}  // namespace
}  // namespace tandem

#include "tasks/tree/clipboard.hpp"

#include <gmock/gmock.h>

#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Clipboard : public testing::Test {
 protected:
  std::string copy_all() const {
    const auto nodes = source.all(kind::node);
    return copy_nodes(source, {nodes.begin(), nodes.end()});
  }

  Result<Pasted> paste(const std::string& text, Point at = {}) {
    auto pasted = paste_nodes(target, text, at, [&] { return EntityId::counted(kind::node, 7, ++made); });
    if (pasted) apply(target, pasted->writes, {.author = 1});
    return pasted;
  }

  std::vector<Mistake> mistakes;
  Document source = read_tree(R"({"format": 1, "variables": {"pause": 3, "unused": 1}, "root":
      {"type": "sequencer", "at": [10, 20], "comment": "Rest", "children": [
        {"type": "wait", "seconds": "$pause", "at": [-90, 140]},
        {"type": "wander", "disabled": true, "at": [110, 140]}]}})",
                              "source", mistakes);
  Document target = empty_tree();
  std::uint32_t made = 0;
};

TEST_F(Clipboard, ABranchArrivesLooseWithItsOrderShapeSettingsAndTheVariablesThatItUses) {
  ASSERT_TRUE(mistakes.empty());
  ASSERT_TRUE(paste(copy_all(), {500, 0}));
  const auto tops = loose_nodes(target);
  ASSERT_EQ(tops.size(), 1);
  EXPECT_EQ(target.get<std::string>(tops[0], field::comment), "Rest");
  EXPECT_EQ(target.get<Point>(tops[0], field::at), (Point{500, 0}));
  const auto children = target.children(tops[0]);
  ASSERT_EQ(children.size(), 2);
  EXPECT_THAT(summary(target, children[0]), HasSubstr("$pause"));
  EXPECT_EQ(target.get<Point>(children[0], field::at), (Point{400, 120}));
  EXPECT_TRUE(target.get<bool>(children[1], field::disabled));
  EXPECT_THAT(target.all(kind::variable), ElementsAre(EntityId{"v:pause"}));
}

TEST_F(Clipboard, AVariableThatIsAlreadyThereKeepsItsValue) {
  apply(target, *add_variable(target, "pause", 9.0), {.author = 1});
  ASSERT_TRUE(paste(copy_all()));
  EXPECT_EQ(target.get<double>({"v:pause"}, field::value), 9);
}

TEST_F(Clipboard, ChildrenCopiedWithoutTheirParentArriveLoose) {
  const auto children = source.children(source.children(main_tree()).at(0));
  ASSERT_TRUE(paste(copy_nodes(source, {children.begin(), children.end()})));
  EXPECT_EQ(loose_nodes(target).size(), 2);
}

TEST_F(Clipboard, ANodeWithAnErrorIsCopiedWithItsError) {
  apply(source, remove(std::vector<EntityId>{{"v:pause"}}), {.author = 1});
  ASSERT_TRUE(paste(copy_all()));
  EXPECT_EQ(target.count(kind::node), 3);
}

TEST_F(Clipboard, OtherTextIsRefusedWithTheFix) {
  for (const char* text : {"", "hello", "{}", R"({"format": 1})", "[1, 2"}) {
    const auto pasted = paste(text);
    ASSERT_FALSE(pasted) << text;
    EXPECT_THAT(pasted.refusal().what(), HasSubstr("copy them first"));
  }
}

}  // namespace
}  // namespace tandem

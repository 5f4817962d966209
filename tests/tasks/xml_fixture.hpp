#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "tasks/craft.hpp"
#include "tasks/craft/work_files.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/xml/faults.hpp"
#include "tasks/tree/xml/includes.hpp"
#include "tasks/tree/xml/tree_xml.hpp"
#include "tests/support/trees.hpp"

namespace tandem {

/// Every tag, attribute, text and comment, in order.
inline std::string outline_of(const std::filesystem::path& path) {
  Losses ignored;
  xml::Contents contents = xml::read_contents(path, ignored);
  contents.root.children = contents.trees;
  contents.root.children.push_back({.tag = "models", .comment = contents.models_comment, .children = contents.models});
  return xml::print(contents.root);
}

class TreeXml : public testing::Test {
 protected:
  std::filesystem::path file(const std::string& name, std::string_view text) const {
    write_file(folder.path() / name, text);
    return folder.path() / name;
  }
  Document read(std::string_view text) { return load_work(file("in.xml", text), losses); }
  static std::string tree_of(std::string_view nodes) {
    return fmt::format("<root BTCPP_format=\"4\">\n<BehaviorTree ID=\"Main\">\n{}\n</BehaviorTree>\n</root>", nodes);
  }
  std::string written(const Document& document, std::optional<xml::Version> version = {}) {
    return xml::write_trees(document, version, losses);
  }

  /// Writing loses nothing. It names the faults that the file had already, which are left in `losses`.
  void expect_round_trip(const std::filesystem::path& path) {
    const Document again = load_work(file("between.tree.json", write_tree(load_work(path, losses))), losses);
    EXPECT_FALSE(inadmissible(empty_tree(), contents(again), 0));
    EXPECT_THAT(problems(again), testing::Each(testing::Field(&Problem::severity, Severity::warning)));
    losses.clear();
    EXPECT_EQ(outline_of(file("out.xml", written(again))), outline_of(path));
    EXPECT_THAT(losses, testing::Each(testing::StartsWith(xml::fault_note(""))));
  }

  void expect_refusal(std::string_view text, const std::string& place, const std::string& cause) {
    EXPECT_THAT([&] { read(text); },
                testing::ThrowsMessage<Refusal>(testing::AllOf(testing::HasSubstr(place), testing::HasSubstr(cause))));
  }

  TemporaryFolder folder;
  Losses losses;
};

}  // namespace tandem

#include "tasks/tree/xml/includes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/files.hpp"
#include "tasks/document/document.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/xml/vocabulary.hpp"

namespace tandem::xml {
namespace {

namespace fs = std::filesystem;

class Gatherer {
 public:
  explicit Gatherer(Losses& losses) : losses_{losses} {}

  Contents gather(const fs::path& path) && {
    add_file(path);
    return std::move(contents_);
  }

 private:
  void add_file(const fs::path& path) {
    Element root = parse(*read_file(path, max_file_mb), path.string(), losses_);
    if (root.tag != "root")
      throw root.refusal(
          fmt::format("BehaviorTree.CPP's files begin with <root>, and this has <{}>.", excerpt(root.tag)));
    std::vector<Element> parts = std::exchange(root.children, {});
    for (Element& part : parts) add_part(part);
    // A project of Groot2's has no tree of its own, and leaves it to its files to say which is the main one.
    if (open_.empty()) is_project_ = contents_.trees.empty();
    if (is_project_ && !open_.empty() && root.attributes.has(main_attribute) &&
        !contents_.root.attributes.has(main_attribute))
      contents_.root.attributes.set(main_attribute, root.attributes[main_attribute]);
    if (open_.empty()) {
      contents_.root = std::move(root);
    } else if (!root.comment.empty()) {
      losses_.push_back(root.place + ": The comment at the top of this included file is left out.");
    }
    open_.push_back(fs::canonical(path));
    seen_.insert(open_.back());
    for (const Element& part : parts) {
      if (part.tag == "include") include(part, path.parent_path());
    }
    open_.pop_back();
  }

  void add_part(Element& part) {
    if (part.tag == "BehaviorTree") {
      contents_.trees.push_back(std::exchange(part, {}));
    } else if (part.tag == "TreeNodesModel") {
      contents_.models_comment += (contents_.models_comment.empty() || part.comment.empty() ? "" : "\n") + part.comment;
      // Groot2 repeats a model in the project and in each file that uses it.
      for (Element& model : part.children) {
        if (printed_models_.insert(print(model, false)).second) contents_.models.push_back(std::move(model));
      }
      if (!part.attributes.all.empty())
        losses_.push_back(part.place + ": The attributes of <TreeNodesModel> are left out.");
    } else if (part.tag != "include") {
      losses_.push_back(
          fmt::format("{}: <{}> is no tree, model or include, and is left out.", part.place, excerpt(part.tag)));
    }
  }

  void include(const Element& line, const fs::path& folder) {
    if (line.attributes.has("ros_pkg"))
      throw line.refusal("Tandem cannot look up a ROS package. Remove ros_pkg, and give the path from this file.");
    if (line.attributes["path"].empty()) throw line.refusal(R"(The include names no file. Add path="FILE".)");
    const fs::path path = (folder / line.attributes["path"]).lexically_normal();
    if (std::error_code error; !fs::is_regular_file(path, error))
      throw line.refusal(fmt::format("The included file {} is missing. Add it, or correct the path.", path.string()));
    if (std::ranges::count(open_, fs::canonical(path)) > 0) {
      throw line.refusal(fmt::format(
          "Including {} makes a cycle, because that file leads to this one. Remove an include.", path.string()));
    }
    if (open_.size() >= max_depth)
      throw line.refusal(fmt::format("Includes may be {} deep. Merge some files.", max_depth));
    losses_.push_back(fmt::format("{}: The include{} is replaced by the trees and models of {}.", line.place,
                                  line.comment.empty() ? "" : ", with its comment,", path.string()));
    if (!seen_.contains(fs::canonical(path))) add_file(path);
  }

  Losses& losses_;
  Contents contents_;
  std::vector<fs::path> open_;
  std::set<fs::path> seen_;
  std::set<std::string> printed_models_;
  bool is_project_ = false;
};

}  // namespace

Contents read_contents(const fs::path& path, Losses& losses) { return Gatherer{losses}.gather(path); }

}  // namespace tandem::xml

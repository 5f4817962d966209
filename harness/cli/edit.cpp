#include "harness/cli/command.hpp"
#include "harness/cli/window.hpp"
#include "tasks/tree/xml/tree_formats.hpp"

namespace tandem::cli {
namespace {

class Edit final : public Command {
 public:
  Usage usage() override {
    return {.name = "edit",
            .summary = "Open a tree in the editor, with no study",
            .example = "tandem edit my-study/tasks/slime/start.tree.json",
            .parameters = {{.name = "FILE",
                            .value = &file_,
                            .help = "A .tree.json or BehaviorTree.CPP .xml file, new or old",
                            .required = true}}};
  }

  void run() override {
    if (file_.empty()) throw WrongCall{"FILE is empty. Name a file."};
    if (is_project(file_))
      throw WrongCall{
          "Tandem does not write Groot2's projects. Open one of its files, or merge them with tandem convert."};
    become_window({"edit", file_.string()});
  }

 private:
  std::filesystem::path file_;
};

const Registered<Edit> edit;

}  // namespace
}  // namespace tandem::cli

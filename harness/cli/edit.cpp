#include <fmt/format.h>

#include "harness/archive/work_file.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/solo.hpp"
#include "harness/cli/window.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem::cli {
namespace {

class Edit final : public Command {
 public:
  Usage usage() override {
    return {.name = "edit",
            .summary = "Open a tree, a scene or a story in the editor, with no study",
            .example = "tandem edit my-study/tasks/slime/start.tree.json",
            .parameters =
                showing_.parameters({.name = "FILE",
                                     .value = &file_,
                                     .help = "A .tree.json, .story.json or BehaviorTree.CPP .xml file, new or old",
                                     .required = true})};
  }

  void run() override {
    if (file_.empty()) throw WrongCall{"FILE is empty. Name a file."};
    if (const FileFormat* format = format_of(file_); format != nullptr && format->write == nullptr)
      throw WrongCall{fmt::format("Tandem does not write {}. Open one of its files, or merge them with tandem convert.",
                                  format->files)};
    if (const FileFormat* format = format_of(file_); format != nullptr && format->read == nullptr)
      throw WrongCall{fmt::format("Tandem only writes {} files. Open the {} file that this was made from.",
                                  format->extension, craft_for(file_).extension)};
    if (const Craft& craft = craft_for(file_); craft.needs_browser)
      throw WrongCall{fmt::format(
          "tandem edit does not open {}. Change the file in a text editor, and see it with tandem serve --preview.",
          craft.nouns)};
    if (!showing_.in_browser()) become_window({"edit", file_.string()});
    WorkFile disk{file_};
    showing_.serve(file_, [&](const solo::Asked& asked) -> solo::Told {
      if (const auto* save = std::get_if<solo::Save>(&asked)) return disk.save(*save);
      return disk.open();
    });
  }

 private:
  std::filesystem::path file_;
  Showing showing_;
};

const Registered<Edit> edit;

}  // namespace
}  // namespace tandem::cli

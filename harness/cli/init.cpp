#include "harness/cli/init.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/command.hpp"
#include "harness/study/definition/study_files.hpp"
#include "support/fields.hpp"
#include "support/files.hpp"

namespace tandem::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> bundled_names() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator{resource_folder() / "studies"})
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

fs::path bundled_study(std::string_view name) {
  const std::vector<std::string> names = bundled_names();
  if (std::ranges::binary_search(names, name)) return resource_folder() / "studies" / name;
  throw Refusal{fmt::format("\"{}\" is not a bundled study. {}", name, suggestion(name, {names.begin(), names.end()}))};
}

/// In a container, an empty data/ is where the database's volume is mounted.
bool is_vacant(const fs::path& folder) {
  const auto is_empty_data = [](const fs::path& entry) {
    return entry.filename() == "data" && fs::is_directory(entry) && fs::is_empty(entry);
  };
  return fs::is_directory(folder) && std::ranges::all_of(fs::directory_iterator{folder}, is_empty_data);
}

class Init final : public Command {
 public:
  Usage usage() override {
    return {.name = "init",
            .summary = "Make a new study, as a copy of a bundled one",
            .example = "tandem init my-study",
            .parameters = {
                {.name = "DIR", .value = &folder_, .help = "A new or empty folder", .required = true},
                {.name = "--from", .value = &from_, .help = "The bundled study to copy", .offers = bundled_names}}};
  }

  void run() override {
    create_study(folder_, from_);
    fmt::print("Made {0} from {1}. Edit its files, then run: tandem check {0}\n", folder_.string(), from_);
  }

 private:
  fs::path folder_;
  std::string from_{default_study};
};

const Registered<Init> init;

}  // namespace

std::vector<std::string> warnings_of_examples(const StudyFiles& files) {
  std::vector<std::string> warnings;
  for (const std::string page : {"pages/consent.md", "pages/debrief.md"}) {
    const auto mine = files.find(page);
    const auto has_the_same = [&](const fs::directory_entry& bundled) {
      const Result<std::string> text = read_file(bundled.path() / page, max_file_mb);
      return text && *text == mine->second;
    };
    if (mine != files.end() && std::ranges::any_of(fs::directory_iterator{resource_folder() / "studies"}, has_the_same))
      warnings.push_back(page + " is still the bundled example. Make it describe your study before people take part.");
  }
  if (files.at("study.json").find(R"("your-model")") != std::string::npos)
    warnings.emplace_back(
        R"(the model is still "your-model". Name a real one, and try it with tandem check --partner.)");
  return warnings;
}

void create_study(const fs::path& folder, std::string_view name) {
  // Only the definition: the bundled folder may have been served or piloted in place, and hold data.
  const StudyFiles files = *read_study_files(bundled_study(name));
  if (folder.empty()) throw WrongCall{"DIR is empty. Name a folder."};
  if (fs::exists(folder) && !is_vacant(folder)) {
    throw Refusal{fmt::format("{}: this exists and is not an empty folder, so it is kept as it is. Choose a new name.",
                              folder.string())};
  }
  for (const auto& [path, text] : files)
    write_file(folder / path, is_digested(path) ? *read_file(bundled_study(name) / path, max_media_mb) : text);
  fs::copy(resource_folder() / "schemas", folder / "schemas", fs::copy_options::recursive);
}

}  // namespace tandem::cli

#include <fmt/format.h>

#include "analysis/reading/decode.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/results/published_wording.hpp"
#include "harness/study/reading/readers.hpp"
#include "support/files.hpp"

namespace tandem::cli {
namespace {

std::vector<std::string> items_in(const std::filesystem::path& file) {
  const std::string bytes = *read_file(file, max_file_mb);
  std::string storage;
  try {
    std::string text;
    for (std::string_view rest = analysis::decoded(bytes, "UTF-8", storage); !rest.empty();)
      text.append(analysis::take_line(rest)).append("\n");
    return results::pasted_items(text);
  } catch (const Refusal&) {
    throw Refusal{file.string() +
                  ": The file is not UTF-8 text. Save it again as plain text, with UTF-8 as its encoding."};
  }
}

class Reword final : public Command {
 public:
  Usage usage() override {
    return {.name = "wording",
            .summary = "Put a questionnaire's published items in the place of the stand-ins",
            .example = "tandem wording my-study sus published-sus.txt",
            .parameters = {
                study_parameter(study_),
                {.name = "QUESTIONNAIRE", .value = &id_, .help = "Its name in questionnaires/", .required = true},
                {.name = "FILE", .value = &file_, .help = "The published items, one a line", .required = true}}};
  }

  void run() override {
    const StudyFiles files = *read_study_files(study_);
    const std::string id = std::filesystem::path{id_}.filename().replace_extension().string();
    const std::string path = fmt::format("questionnaires/{}.json", id);
    if (!files.contains(path)) {
      std::vector<std::string> ids;
      for (const auto& [other, text] : files) {
        if (other.starts_with("questionnaires/")) ids.push_back(std::filesystem::path{other}.stem().string());
      }
      throw Refusal{fmt::format("There is no {}. {}", path, suggestion(id, {ids.begin(), ids.end()}))};
    }
    std::vector<Mistake> mistakes;
    const Questionnaire before = read_questionnaire(id, files.at(path), mistakes).questionnaire;
    if (!mistakes.empty()) throw refusal_for(mistakes);
    const Result<results::Rewording> result = results::reworded(files.at(path), items_in(file_));
    if (!result) throw Refusal{fmt::format("{}: {}", file_.string(), result.refusal().what())};

    write_file(study_ / path, result->file);
    for (const auto& [item, was, now] : result->changes) {
      const bool reversed = before.find(item) != nullptr && before.find(item)->reversed;
      fmt::print("{}{}\n  was  {}\n  now  {}\n", item, reversed ? " (reversed)" : "", was, now);
    }
    fmt::print(
        "\n{} is now marked as published. Check that each pair above means the same: scores follow the ids.\n"
        "If one does not, put its id and a colon before every line, and run this again.\n"
        "All else is as it was, so compare the range and the labels with the published ones too.\n",
        path);
  }

 private:
  std::filesystem::path study_;
  std::string id_;
  std::filesystem::path file_;
};

const Registered<Reword> reword;

}  // namespace

}  // namespace tandem::cli

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "harness/study/definition/study_files.hpp"

namespace tandem {

/// The bundled study's files, to be changed as a researcher would change them.
class EditedStudy {
 public:
  /// Replaces the first `before` in a file.
  EditedStudy& replace(const std::string& file, std::string_view before, std::string_view after) {
    std::string& text = files_.at(file);
    return text.replace(find(text, before), before.size(), after), *this;
  }
  EditedStudy& replace(std::string_view before, std::string_view after) { return replace("study.json", before, after); }

  /// Other conditions, orders and tasks, with no plan and no assumptions. `steps` go inside the trials.
  EditedStudy& design(const std::string& keys, const std::string& steps = "") {
    return write("study.json", R"({"format": 1, "title": "A design", )" + keys + R"(, "steps": [
      {"type": "consent", "page": "consent"}, {"type": "practice", "task": "warm_up"}, {"type": "pairing"},
      {"type": "trials", "steps": [{"type": "task"})" +
                                   steps + R"(]}, {"type": "end", "page": "debrief"}]})");
  }

  EditedStudy& write(const std::string& file, std::string text) { return files_[file] = std::move(text), *this; }
  EditedStudy& remove(const std::string& file) { return files_.erase(file), *this; }

  const StudyFiles& files() const { return files_; }
  Study study() const { return *parse_study(files_); }
  std::string mistakes() const {
    const Result<Study> parsed = parse_study(files_);
    return parsed ? "" : parsed.refusal().what();
  }

 private:
  static std::size_t find(const std::string& text, std::string_view part) {
    const std::size_t found = text.find(part);
    if (found == std::string::npos) throw std::invalid_argument{"The file has no " + std::string{part}};
    return found;
  }

  StudyFiles files_ = *read_study_files("studies/nccollab");
};

}  // namespace tandem

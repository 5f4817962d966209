#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/client/team/prompts.hpp"

namespace tandem {

/// For the log: a question was put, or went without an answer. The topic is the name of the intent that led to it.
intent::Report asked_about(std::string topic);
intent::Report cancelled(std::string topic);

/// Holds back what a person asks for while a prompt about it is open. Each Editor needs its own.
class Prompter {
 public:
  /// What is to be carried out now, of what panels have asked for.
  std::vector<EditorIntent> admit(const Editor& editor, std::vector<EditorIntent> intents, WaysToJoin ways);

  /// It follows partners' edits, and goes if they leave nothing to ask. Null while none is open.
  const Prompt* prompt(const Editor& editor);

  /// Both close the open prompt.
  std::vector<EditorIntent> answer(const Editor& editor, std::size_t way, WaysToJoin ways);
  std::vector<EditorIntent> cancel();

 private:
  struct Pending {
    std::string topic;
    std::vector<BranchId> sources;
    std::function<std::optional<Prompt>(const Editor&)> make;
    Derived<std::optional<Prompt>> made;
    bool shown = false;  ///< A prompt to join waits for the server to bring the part.
  };

  /// Both return false if the intent is not to be carried out now.
  template <typename Asked>
  bool goes_ahead(const Editor& editor, const Asked& asked, const std::string& topic,
                  const std::vector<BranchId>& sources, std::vector<EditorIntent>& out);
  bool goes_ahead(const Editor& editor, intent::Perform& perform, WaysToJoin ways, std::vector<EditorIntent>& out);

  std::optional<Pending> pending_;
};

}  // namespace tandem

#include <fmt/format.h>

#include <map>
#include <string_view>

#include "harness/cli/backslashed.hpp"
#include "harness/cli/command.hpp"

namespace tandem::cli {
namespace {

/// One word, as bash, zsh and fish all read it.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text)
    word += letter == '\'' || letter == '\\' ? std::string{'\'', '\\', letter, '\''} : std::string{letter};
  return word + "'";
}

std::string listed_choices(const Parameter& parameter) {
  return fmt::format("{}", fmt::join(parameter.offers ? parameter.offers() : parameter.choices, " "));
}

std::string bash_values(const Parameter& parameter) {
  return parameter.is_path() ? "compopt -o default" : "words=" + shell_word(listed_choices(parameter));
}

/// Branches of a `case` on "COMMAND PREVIOUS-WORD CURRENT-WORD".
std::string bash_cases(const Usage& usage) {
  std::string cases;
  std::string options = "--help";
  const Parameter* positional = nullptr;
  for (const Parameter& parameter : usage.parameters) {
    if (!parameter.is_option()) {
      if (positional == nullptr) positional = &parameter;
      continue;
    }
    options += " " + parameter.name;
    if (parameter.is_flag()) continue;
    cases += fmt::format("    '{} {} '*) {} ;;\n", usage.name, parameter.name, bash_values(parameter));
  }
  cases += fmt::format("    '{} '*' {}'*) words='{}' ;;\n", usage.name, positional == nullptr ? "" : "-", options);
  if (positional != nullptr) cases += fmt::format("    '{} '*) {} ;;\n", usage.name, bash_values(*positional));
  return cases;
}

std::string bash_script(const std::vector<Usage>& usages) {
  std::string names;
  std::string cases;
  for (const Usage& usage : usages) {
    names += usage.name + " ";
    cases += bash_cases(usage);
  }
  return fmt::format(R"(_tandem() {{
  local words='' called=${{COMP_WORDS[1]}}
  ((COMP_CWORD > 1)) || called=''
  case "$called $3 $2" in
    ' '*) words='{}--help --version' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -F _tandem tandem
)",
                     names, cases);
}

/// A specification for `_arguments`.
std::string zsh_argument(const Parameter& parameter) {
  const std::string help = backslashed(parameter.help, "[]:\\");
  std::string values = parameter.is_path() ? "_files" : " ";
  if (const std::string listed = listed_choices(parameter); !listed.empty()) values = "(" + listed + ")";
  if (!parameter.is_option()) return fmt::format(":{}:{}", help, values);
  const bool repeats = std::holds_alternative<std::vector<std::string>*>(parameter.value);
  return fmt::format("{}{}[{}]{}", repeats ? "*" : "", parameter.name, help,
                     parameter.is_flag() ? "" : ":value:" + values);
}

std::string zsh_script(const std::vector<Usage>& usages) {
  std::string names;
  std::string cases;
  for (const Usage& usage : usages) {
    names += fmt::format("  {}\n", shell_word(usage.name + ":" + usage.summary));
    cases += fmt::format("  {}) _arguments --help", usage.name);
    for (const Parameter& parameter : usage.parameters) cases += " \\\n    " + shell_word(zsh_argument(parameter));
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef tandem
local -a names=(
{})
if ((CURRENT == 2)); then
  _describe command names
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     names, cases);
}

std::string fish_values(const Parameter& parameter) {
  if (parameter.is_flag()) return "";
  const std::string values = parameter.is_path() ? " -F" : " -a " + shell_word(listed_choices(parameter));
  return parameter.is_option() ? (parameter.is_path() ? " -r" : " -x") + values : values;
}

std::string fish_script(const std::vector<Usage>& usages) {
  std::string script =
      "complete -c tandem -f\ncomplete -c tandem -l help\ncomplete -c tandem -n __fish_use_subcommand -l version\n";
  for (const Usage& usage : usages) {
    script +=
        fmt::format("complete -c tandem -n __fish_use_subcommand -a {} -d {}\n", usage.name, shell_word(usage.summary));
    for (const Parameter& parameter : usage.parameters) {
      script += fmt::format("complete -c tandem -n '__fish_seen_subcommand_from {}'{}{} -d {}\n", usage.name,
                            parameter.is_option() ? " -l " + parameter.name.substr(2) : "", fish_values(parameter),
                            shell_word(parameter.help));
    }
  }
  return script;
}

class Completion final : public Command {
 public:
  Usage usage() override {
    return {.name = "completion",
            .summary = "Print the script with which a shell completes these commands",
            .example = "tandem completion bash > ~/.local/share/bash-completion/completions/tandem",
            .parameters = {{.name = "SHELL",
                            .value = &shell_,
                            .help = "The shell",
                            .required = true,
                            .choices = {"bash", "fish", "zsh"}}}};
  }

  void run() override {
    std::vector<Usage> usages;
    for (const auto& command : commands()) usages.push_back(command->usage());
    const std::map<std::string, decltype(&bash_script)> scripts{
        {"bash", bash_script}, {"fish", fish_script}, {"zsh", zsh_script}};
    fmt::print("{}", scripts.at(shell_)(usages));
  }

 private:
  std::string shell_;
};

const Registered<Completion> completion;

}  // namespace
}  // namespace tandem::cli

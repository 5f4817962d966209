#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

#include "harness/cli/command.hpp"
#include "support/overloaded.hpp"

namespace tandem::cli {
namespace {

enum ExitStatus : std::uint8_t { done = 0, refused = 1, wrong_call = 2 };

CLI::Validator one_of(const std::vector<std::string>& choices) {
  const auto fault = [choices](const std::string& value) {
    if (std::ranges::count(choices, value) > 0) return std::string{};
    return fmt::format(R"("{}" is not one of its choices. Use one of {}.)", value, fmt::join(choices, ", "));
  };
  return {fault, fmt::format("{{{}}}", fmt::join(choices, ","))};
}

void declare(CLI::App& app, const Parameter& parameter) {
  const auto add = [&](auto* value) { return app.add_option(parameter.name, *value, parameter.help); };
  const char delimiter = parameter.split_at_commas ? ',' : '\0';
  CLI::Option* option = std::visit(
      Overloaded{
          [&](bool* flag) { return app.add_flag(parameter.name, *flag, parameter.help); },
          [&](std::vector<std::string>* list) { return add(list)->allow_extra_args(false)->delimiter(delimiter); },
          [&](std::optional<double>* number) { return add(number); },
          [&](std::filesystem::path* path) { return add(path)->type_name("PATH")->default_str(*path); },
          [&](std::uint64_t* count) { return add(count)->capture_default_str()->check(CLI::NonNegativeNumber); },
          [&](auto* value) { return add(value)->capture_default_str(); }},
      parameter.value);
  option->required(parameter.required);
  if (!parameter.choices.empty()) option->check(one_of(parameter.choices));
  if (parameter.range) option->check(CLI::Range(parameter.range->first, parameter.range->second));
}

void declare(CLI::App& program, Command& command) {
  const Usage usage = command.usage();
  CLI::App& app = *program.add_subcommand(usage.name, usage.summary);
  app.group("Commands")->footer("Example:\n  " + usage.example)->callback([&command] { command.run(); });
  for (const Parameter& parameter : usage.parameters) declare(app, parameter);
}

ExitStatus report_wrong_call(const CLI::App& program, std::string_view cause) {
  const auto called = program.get_subcommands();
  fmt::print(stderr, "{}\nFor how to call it, run: tandem {}--help\n", cause,
             called.empty() ? "" : called.front()->get_name() + " ");
  return wrong_call;
}

ExitStatus run(int count, const char* const* arguments) {
  CLI::App program{program_summary, "tandem"};
  program.set_version_flag("--version", "tandem " TANDEM_VERSION);
  program.require_subcommand(0, 1)->footer("To see it all work, run: tandem demo");
  std::ranges::sort(commands(), {}, [](const auto& command) { return command->usage().name; });
  for (const auto& command : commands()) declare(program, *command);
  try {
    program.parse(count, arguments);
    if (!program.get_subcommands().empty()) return done;
    fmt::print(stderr, "{}", program.help());
    return wrong_call;
  } catch (const CLI::Success& help_or_version) {
    program.exit(help_or_version);
    return done;
  } catch (const CLI::ParseError& error) {
    return report_wrong_call(program, error.what());
  } catch (const WrongCall& error) {
    return report_wrong_call(program, error.what());
  }
}

}  // namespace

std::vector<std::unique_ptr<Command>>& commands() {
  static std::vector<std::unique_ptr<Command>> all;
  return all;
}

}  // namespace tandem::cli

int main(int count, char** arguments) {
  try {
    const auto status = tandem::cli::run(count, arguments);
    if (std::fflush(stdout) != 0) throw tandem::Refusal{"The output could not be written. Check for a full disk."};
    return status;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return tandem::cli::refused;
  }
}

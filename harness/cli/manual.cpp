#include <fmt/format.h>

#include "harness/cli/backslashed.hpp"
#include "harness/cli/command.hpp"
#include "support/overloaded.hpp"

namespace tandem::cli {
namespace {

/// Text for roff, which would otherwise take a full stop at the start for a request, and set hyphens for dashes.
std::string roff(std::string_view text) { return "\\&" + backslashed(text, "-\\"); }

std::string call_of(const Parameter& parameter) {
  const std::string name = roff(parameter.name);
  if (!parameter.is_option()) return fmt::format(R"(\fI{}\fR)", name);
  if (parameter.is_flag()) return fmt::format(R"(\fB{}\fR)", name);
  return fmt::format(R"(\fB{}\fR \fI{}\fR)", name, parameter.is_path() ? "PATH" : "VALUE");
}

/// Empty if it has none worth stating.
std::string default_of(const Parameter& parameter) {
  if (parameter.required) return {};
  return std::visit(Overloaded{[](const int* number) { return std::to_string(*number); },
                               [](const std::uint64_t* number) { return std::to_string(*number); },
                               [](const double* number) { return fmt::to_string(*number); },
                               [](const std::string* text) { return *text; },
                               [](const std::filesystem::path* path) { return path->string(); },
                               [](const auto* /*empty*/) { return std::string{}; }},
                    parameter.value);
}

void print_section(const Usage& usage) {
  std::string call;
  bool has_optional = false;
  for (const Parameter& parameter : usage.parameters) {
    if (parameter.required) {
      call += " " + call_of(parameter);
    } else if (parameter.is_option()) {
      has_optional = true;
    } else {
      call += " [" + call_of(parameter) + "]";
    }
  }
  fmt::print(".SS \"tandem {}\\fR{}{}\"\n{}.\n", usage.name, call, has_optional ? R"( [\fIOPTIONS\fR])" : "",
             roff(usage.summary));
  for (const Parameter& parameter : usage.parameters) {
    fmt::print(".TP\n{}\n{}\n", call_of(parameter), roff(parameter.help));
    if (!parameter.choices.empty()) fmt::print("{}\n", roff(fmt::format("({})", fmt::join(parameter.choices, ", "))));
    if (const std::string usual = default_of(parameter); !usual.empty()) fmt::print("{}\n", roff("[" + usual + "]"));
  }
  fmt::print(".PP\nExample:\n.B {}\n", roff(usage.example));
}

class Manual final : public Command {
 public:
  Usage usage() override {
    return {.name = "manual", .summary = "Print the man page", .example = "tandem manual | man -l -"};
  }

  void run() override {
    fmt::print(R"(.TH TANDEM 1 "" "Tandem {}"
.nh
.ad l
.SH NAME
tandem \- run studies of people authoring together
.SH SYNOPSIS
\fBtandem\fR \fICOMMAND\fR [\fIARGUMENTS\fR]
.br
\fBtandem\fR [\fICOMMAND\fR] \fB\-\-help\fR
.br
\fBtandem \-\-version\fR
.SH DESCRIPTION
{}
To see it all work, run \fBtandem demo\fR.
Results go to standard output; progress and errors go to standard error.
.SH COMMANDS
)",
               TANDEM_VERSION, program_summary);
    for (const auto& command : commands()) print_section(command->usage());
    fmt::print(R"(.SH EXIT STATUS
0 if the command did its job, 1 if it refused its input, and 2 for a wrong call.
.SH SEE ALSO
The manual, which starts at \fIshare/doc/tandem/README.md\fR under the prefix where Tandem is installed.
)");
  }
};

const Registered<Manual> manual;

}  // namespace
}  // namespace tandem::cli

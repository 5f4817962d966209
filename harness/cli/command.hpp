#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "support/result.hpp"

namespace tandem::cli {

constexpr auto program_summary =
    "Tandem runs studies of people authoring together, from consent to significance report.";

/// A call that cannot be right whatever the files hold, such as two options that exclude each other.
struct WrongCall : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One thing that a command takes. What `value` points to beforehand is its default.
struct Parameter {
  /// A `bool` is a flag. A vector is given with commas, or by repeating the option.
  using Value = std::variant<bool*, int*, std::uint64_t*, double*, std::optional<double>*, std::string*,
                             std::filesystem::path*, std::vector<std::string>*>;

  std::string name;  ///< "DIR" is positional, and "--out" is an option.
  Value value;
  std::string help;
  bool required = false;
  std::vector<std::string> choices;
  std::function<std::vector<std::string>()> offers;  ///< For a shell to complete, where `run` checks the value itself.
  std::optional<std::pair<int, int>> range;          ///< For an `int`; both ends are allowed.
  bool split_at_commas = true;                       ///< For a vector.

  bool is_option() const { return name.starts_with('-'); }
  bool is_flag() const { return std::holds_alternative<bool*>(value); }
  bool is_path() const { return std::holds_alternative<std::filesystem::path*>(value); }
};

struct Usage {
  std::string name;
  std::string summary;
  std::string example;  ///< A whole call, starting with "tandem".
  std::vector<Parameter> parameters;
};

/// One of the program's commands. Each is a source in this folder that ends with `const Registered<Mine> mine;`.
class Command {
 public:
  virtual ~Command() = default;
  /// The parameters point into this object, and are filled in before `run`.
  virtual Usage usage() = 0;
  /// Results go to stdout and progress to stderr. A thrown Refusal exits with 1, and a WrongCall with 2.
  virtual void run() = 0;
};

std::vector<std::unique_ptr<Command>>& commands();

template <typename Kind>
struct Registered {
  Registered() { commands().push_back(std::make_unique<Kind>()); }
};

}  // namespace tandem::cli

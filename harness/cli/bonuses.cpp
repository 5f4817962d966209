#include "harness/results/bonuses.hpp"

#include <fmt/format.h>

#include "harness/cli/study_folder.hpp"
#include "harness/cli/withdrawals.hpp"

namespace tandem::cli {
namespace {

class Bonuses final : public Command {
 public:
  Usage usage() override {
    return {.name = "bonuses",
            .summary = "List the pay for waiting that is on no earlier list, as Prolific takes it",
            .example = "tandem bonuses my-study",
            .parameters = {
                study_parameter(study_),
                {.name = "--list", .value = &again_, .help = "Print the list with this number again; 0 makes the next"},
                pilot_parameter(pilot_)}};
  }

  void run() override {
    results::BonusBook book{database_to_read(study_, pilot_)};
    const std::vector<results::BonusList>& lists = book.lists();
    if (again_ > lists.size()) {
      throw Refusal{fmt::format("There is no list {}: {} been made. Leave out --list to make the next.", again_,
                                lists.size() == 1 ? "1 has" : fmt::format("{} have", lists.size()))};
    }
    if (again_ != 0) {
      print_list(lists, again_, "which was made earlier");
      return;
    }
    for (std::size_t index = 0; index < lists.size(); ++index)
      fmt::print(stderr, "Made earlier: --list {}, {}.\n", index + 1, results::bonus_summary(lists[index]));
    if (!book.has_unlisted()) {
      fmt::print(stderr, "{}\n",
                 lists.empty() ? R"(Nobody is owed a bonus. It takes a wait, and "bonus_per_hour" in study.json.)"
                               : "Nobody is owed more than is on those lists.");
      return;
    }
    book.add_list(RealClock{}.now());
    print_list(lists, lists.size(), "which is new");
    if (book.has_unlisted()) fmt::print(stderr, "Others must be paid separately. Run this again for their list.\n");
  }

 private:
  static void print_list(const std::vector<results::BonusList>& lists, std::size_t number, std::string_view age) {
    fmt::print("{}", results::bonus_lines(lists.at(number - 1)));
    fmt::print(stderr, "This is list {}, {}: {}. Pay it once.\n", number, age,
               results::bonus_summary(lists.at(number - 1)));
  }

  std::filesystem::path study_;
  std::uint64_t again_ = 0;
  bool pilot_ = false;
};

const Registered<Bonuses> bonuses;

}  // namespace
}  // namespace tandem::cli

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "harness/cli/init.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/pilot/partners/rehearsal.hpp"
#include "harness/results/ethics_packet.hpp"
#include "harness/results/logged_course.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/server/secrets.hpp"
#include "harness/study/definition/shown_texts.hpp"
#include "harness/study/definition/study_files.hpp"
#include "support/files.hpp"
#include "support/folder_lock.hpp"
#include "support/text.hpp"

namespace tandem::cli {
namespace {

void print_orders(const Study& study) {
  std::vector<std::vector<std::string>> rows{{"Order"}};
  for (std::size_t position = 1; position <= study.orders.front().trials.size(); ++position) {
    rows.front().push_back(fmt::format("Trial {}", position));
  }
  for (const Order& order : study.orders) {
    std::vector<std::string>& row = rows.emplace_back(1, order.id);
    for (const Trial& trial : order.trials) row.push_back(fmt::format("{} ({})", trial.condition, trial.task));
  }
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], character_count(row[i]) + 2);
  }
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) fmt::print("{:{}}", row[i], widths[i]);
    fmt::print("\n");
  }
  std::size_t people = 0;
  for (const Order& order : study.orders) people += study.team_size_in(order);
  fmt::print("\nEvery order has a team after {} participants, in teams of {}.\n", people, team_sizes_in_words(study));
}

void print_roles(const Study& study) {
  if (study.roles.empty()) return;
  const Order& order = study.orders.front();
  fmt::print("\nRoles of the first team of order {}, by seat. Each later team begins one role further on.\n", order.id);
  for (std::size_t position = 0; const Cast& cast : casts_for(study, order, 0)) {
    const bool alone = study.condition(order.trials[position++].condition).sharing.mode == Mode::none;
    fmt::print("Trial {}  {}\n", position, alone ? "(each works alone)" : fmt::to_string(fmt::join(cast, ", ")));
  }
}

/// Those that serving the study will show. Empty if they cannot be kept, since they would then not be.
Codes drawn_codes(const std::filesystem::path& folder, const Flow& so_far) try {
  if (!so_far.codes().empty()) return so_far.codes();
  // A new data/ would be in the way of moving the served one back.
  if (FolderLock{folder, FolderLock::IfHeld::give_up}.held_by_another())
    throw Refusal{"The study is being served, and its data has been moved or deleted."};
  const std::filesystem::path data = data_folder(folder);
  if (std::filesystem::create_directory(data)) std::filesystem::permissions(data, std::filesystem::perms::owner_all);
  return codes_from(code_secret(data));
} catch (const std::runtime_error& error) {
  fmt::print(stderr, "Warning: only the codes in study.json are shown, because no others could be drawn. {}\n",
             error.what());
  return {};
}

void print_codes(Recruitment rules, const Codes& drawn) {
  fill_codes(rules, drawn);
  fmt::print("\nCompletion codes\n");
  for (const auto& [ending, farewell] : rules.farewells) {
    if (!farewell.code.empty()) fmt::print("{:20}{}\n", name_of(ending), farewell.code);
  }
  fmt::print("\n");
}

/// What real people have done in the study so far. A pilot fixes nothing.
Flow course_so_far(const std::filesystem::path& study) {
  const std::filesystem::path database = database_of(study, false);
  if (std::error_code error; !std::filesystem::exists(database, error) && !error) return {};
  try {
    return results::logged_course(Store::for_reading(database));
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "Warning: the files are checked as if no plan had been fixed yet. {}\n", error.what());
    return {};
  }
}

void print_hash(const Study& study, const Flow& so_far) {
  const Study& planned = so_far.participants().empty() ? study : so_far.study(so_far.planned_version());
  fmt::print("The plan's SHA-256, for a preregistration: {}\n", results::plan_hash(planned));
  if (so_far.participants().empty()) return;
  fmt::print("It was fixed at {}, when the first participant consented.\n",
             iso_8601(so_far.participants().front().consented));
  if (const std::vector<std::string> parts = results::changed_parts(planned, study); !parts.empty())
    fmt::print("Note: these files differ from the fixed plan in: {}.\n", fmt::join(parts, ", "));
  if (const std::string hash = results::plan_hash(study); hash != results::plan_hash(planned))
    fmt::print("The SHA-256 of the changed plan: {}\n", hash);
}

void print_notes(const Study& study) {
  for (const std::string& warning : warnings_about(study)) fmt::print("Note: {}\n", warning);
  for (const Condition& condition : study.conditions) {
    if (!condition.partner) continue;
    for (const std::string& one : disclosures_of(*condition.partner)) fmt::print("Note on {}: {}\n", condition.id, one);
  }
  constexpr auto cure = R"(To separate them, write "tasks": {"counterbalanced": [...]} in study.json.)";
  if (task_confounded_with_position(study)) {
    fmt::print("Note: task and position are confounded, so an easier task looks like learning. {}\n", cure);
  }
  if (task_confounded_with_condition(study)) {
    fmt::print("Note: task and condition are confounded, so an easier task looks like a better condition. {}\n", cure);
  }
  if (study.plan.measures.empty()) fmt::print("Note: the plan in study.json has no measures, so nothing is tested.\n");
}

void try_models(const Study& study) {
  bool any = false;
  for (const Condition& condition : study.conditions) {
    if (!condition.partner || condition.partner->kind != PartnerKind::model) continue;
    any = true;
    fmt::print("\nCalling the model of {} at {}\n", condition.id, condition.partner->model.public_url());
    std::fflush(stdout);
    fmt::print("{}", pilot::try_model(study, condition));
  }
  if (!any)
    throw Refusal{R"(No condition has a "partner" that is a model, so there is none to try. Leave out --partner.)"};
}

class Check final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "check",
        .summary = "List every problem in a study, and print its orders",
        .example = "tandem check my-study",
        .parameters = {study_parameter(study_),
                       {.name = "--packet",
                        .value = &packet_,
                        .help = "Also write every page, item and kind of logged data to this HTML file"},
                       {.name = "--partner", .value = &partner_, .help = "Also call each of the study's models once"}}};
  }

  void run() override {
    const StudyFiles files = *read_checked_study(study_);
    const Flow so_far = course_so_far(study_);
    const Study study = *parse_study(files, so_far.edition());
    fmt::print("{}: no mistakes.\n\n", study.title);
    print_orders(study);
    print_roles(study);
    print_codes(study.recruitment, drawn_codes(study_, so_far));
    print_hash(study, so_far);
    for (const std::string& warning : warnings_of_examples(files)) fmt::print("Note: {}\n", warning);
    print_notes(study);
    for (const std::string& note : notes_on_texts(study, files)) fmt::print("Note: {}\n", note);
    if (partner_) try_models(study);
    if (packet_.empty()) return;
    write_file(packet_, results::ethics_packet(study, study_));
    fmt::print("Packet: {}\n", packet_.string());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path packet_;
  bool partner_ = false;
};

const Registered<Check> check;

}  // namespace
}  // namespace tandem::cli

#include "harness/results/export.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "harness/results/anonymous_tables.hpp"
#include "harness/results/codebook.hpp"
#include "harness/results/event_rows.hpp"
#include "harness/results/export_folder.hpp"
#include "harness/results/rating_tables.hpp"
#include "harness/results/spss_variables.hpp"
#include "harness/results/tables.hpp"
#include "harness/results/wide_scores.hpp"
#include "reports/formats/csv.hpp"
#include "reports/formats/workbook.hpp"
#include "support/files.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

/// A sheet of events past this would take longer than all the rest, and no spreadsheet opens it with ease.
constexpr std::int64_t most_events_in_workbook = 250'000;

/// One table, as a CSV file and as a sheet of the workbook.
class TableWriter {
 public:
  TableWriter(std::filesystem::path file, const std::vector<std::string>& header, reports::Workbook* workbook)
      : path_{std::move(file)}, file_{path_, std::ios::binary} {
    file_ << reports::csv_line(header);
    if (workbook != nullptr) sheet_ = workbook->add_sheet(path_.stem().string(), header);
  }

  void operator()(std::span<const std::string> cells) {
    file_ << reports::csv_line(cells);
    if (sheet_) sheet_(cells);
  }

  void close() {
    file_.close();
    if (!file_)
      throw Failure{fmt::format("{} could not be written. Check for a full disk.", path_.filename().string())};
  }

 private:
  std::filesystem::path path_;
  std::ofstream file_;
  reports::Workbook::AddRow sheet_;
};

struct Exporter {
  const Dataset& data;
  std::filesystem::path folder;
  std::optional<Anonymiser> anonymiser;
  reports::Workbook workbook{folder / workbook_file};

  void write(std::string_view name, const analysis::Table& table, bool in_workbook = true) {
    in_workbook = in_workbook && table.row_count() <= reports::Workbook::max_rows;
    TableWriter writer{folder / name, table.columns(), in_workbook ? &workbook : nullptr};
    std::vector<std::string> cells(table.columns().size());
    for (std::size_t row = 0; row < table.row_count(); ++row) {
      for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = table.cell(row, column);
      writer(cells);
    }
    writer.close();
  }

  analysis::Table write(Sheet sheet, analysis::Table table) {
    if (anonymiser) table = anonymous_table(table, sheet, data.flow());
    write(file_name(sheet), table);
    return table;
  }

  void write_log(const Progress& progress) {
    const bool fits = data.store().last_sequence() <= most_events_in_workbook;
    TableWriter chat{folder / file_name(Sheet::chat), column_names(Sheet::chat, data.flow()), &workbook};
    TableWriter events{folder / file_name(Sheet::events), column_names(Sheet::events, data.flow()),
                       fits ? &workbook : nullptr};
    if (!fits)
      workbook.add_sheet(
          "events", std::vector<std::string>{"There are too many events for a sheet. They are all in events.csv."});
    list_events_and_chat(data, anonymiser ? &*anonymiser : nullptr, progress, std::ref(events), std::ref(chat));
    events.close();
    chat.close();
  }

  void write_trees() {
    for (const Participant& person : data.flow().participants()) {
      for (const TrialResult& result : data.trials(person)) {
        const Activity* activity = data.activity(person, result.position);
        if (activity == nullptr || !data.flow().study_of(person).condition(result.trial.condition).tool.empty())
          continue;
        const Document tree = activity->final_tree();
        const Craft& craft = craft_of(tree);
        const std::string name =
            fmt::format("{}-{}-{}-{}{}{}", team_name(person.team), participant_name(person.id), result.position,
                        result.trial.condition, data.simulated() ? "-simulated" : "", craft.extension);
        std::filesystem::create_directory(folder / trees_folder);
        std::ofstream file{folder / trees_folder / name, std::ios::binary};
        if (!(file << craft.write(anonymiser ? anonymiser->cleaned(tree) : tree)).flush())
          throw Failure{name + " could not be written. Check for a full disk."};
      }
    }
  }
};

}  // namespace

void export_tables(const Dataset& data, const std::filesystem::path& folder, Disclosure disclosure,
                   const Progress& progress) {
  replace_export(data, folder, [&](const std::filesystem::path& draft) {
    Exporter exporter{.data = data, .folder = draft};
    if (disclosure == Disclosure::anonymous) exporter.anonymiser.emplace(data.flow());
    const analysis::Table wide = wide_scores(exporter.write(Sheet::scores, scores_table(data)), data.flow());
    exporter.write(wide_file, wide);
    write_spss(draft / spss_file, wide, spss_variables(wide, data.flow()),
               data.simulated() ? "SIMULATED DATA" : data.study().title);
    exporter.write(Sheet::participants, participants_table(data));
    exporter.write(Sheet::trials, trials_table(data));
    exporter.write(Sheet::responses, responses_table(data));
    exporter.write(Sheet::notes, notes_table(data));
    exporter.write(Sheet::tags, tags_table(data));
    exporter.write(Sheet::ratings, ratings_table(data));
    exporter.write(Sheet::codes, codes_table(data));
    exporter.write(Sheet::code_book, code_book_table(data));
    exporter.write_log(progress);
    exporter.write(Sheet::codebook, codebook_table(data.flow()));
    if (disclosure == Disclosure::outside_ids)
      exporter.write(file_name(Sheet::outside_ids), outside_ids_table(data), false);
    exporter.workbook.close();
    exporter.write_trees();
  });
}

}  // namespace tandem::results

#include "harness/results/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "harness/results/codebook.hpp"
#include "harness/results/records.hpp"
#include "harness/results/tables.hpp"
#include "reports/csv.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

namespace tandem::results {
namespace {

namespace fs = std::filesystem;

/// A table that is written a row at a time, because it can be larger than memory.
class CsvStream {
 public:
  CsvStream(const fs::path& folder, Sheet sheet, const Flow& flow)
      : sheet_{sheet}, file_{folder / file_name(sheet), std::ios::binary} {
    add_row(column_names(sheet, flow));
  }

  void add_row(const std::vector<std::string>& cells) { file_ << reports::csv_line(cells); }

  void close() {
    file_.close();
    if (!file_) throw Refusal{fmt::format("{} could not be written. Check for a full disk.", file_name(sheet_))};
  }

 private:
  Sheet sheet_;
  std::ofstream file_;
};

/// Leaves out tokens' hashes, outside ids, and the study's files because they hold the solutions.
std::string public_details(const Record& record) {
  static const std::map<std::string_view, const char*> private_fields{{event::StudyDefined::kind, "files"},
                                                                      {event::Consented::kind, "token_hash"},
                                                                      {event::LinkIssued::kind, "token_hash"},
                                                                      {event::Booked::kind, "token_hashes"},
                                                                      {event::Identified::kind, "id"}};
  const auto field = private_fields.find(record.kind);
  if (field == private_fields.end()) return record.details;
  Json details = Json::parse(record.details);
  details.erase(field->second);
  return details.dump();
}

std::string condition_at(const Flow& flow, const Record& record) {
  if (record.participant == 0 && record.team == 0) return "";
  const auto step = [&](ParticipantId id) { return flow.participant(id).step; };
  const ParticipantId id =
      record.participant != 0 ? record.participant : std::ranges::max(flow.team(record.team).members, {}, step);
  const Trial* trial = flow.trial_of(flow.participant(id));
  return trial == nullptr ? "" : trial->condition;
}

void write_events_and_chat(const Dataset& data, const fs::path& folder) {
  CsvStream events{folder, Sheet::events, data.flow()};
  CsvStream chat{folder, Sheet::chat, data.flow()};
  const std::string simulated = fmt::to_string(data.simulated());
  Flow so_far;
  data.store().read([&](const Record& record) {
    if (record.kind != event::Transacted::kind) so_far.apply(event_from(record));
    const std::string time = iso_8601(record.time);
    const std::string participant = participant_name(record.participant);
    const std::string team = team_name(record.team);
    const std::string condition = condition_at(so_far, record);
    events.add_row({fmt::to_string(record.sequence), time, participant, team, condition, record.kind,
                    public_details(record), simulated});
    if (record.kind != event::ChatSent::kind) return;
    chat.add_row(
        {time, participant, team, condition, std::get<event::ChatSent>(event_from(record).fact).text, simulated});
  });
  events.close();
  chat.close();
}

void require_replaceable(const Dataset& data, Sheet sheet, const fs::path& path) {
  if (!fs::exists(path)) return;
  std::ifstream file{path, std::ios::binary};
  std::string header;
  std::getline(file, header);
  std::ranges::replace(header, '\r', ',');  // A table may have no more than the telling columns.
  constexpr std::size_t telling_columns = 4;
  const std::vector<std::string> names = column_names(sheet, data.flow());
  if (!header.starts_with(fmt::format("{},", fmt::join(std::span{names}.first(telling_columns), ",")))) {
    throw Refusal{fmt::format("{}: this is not a table as Tandem exported it, so it is kept. Choose another folder.",
                              path.string())};
  }
  // Every log has a first event, which takes one line and ends with the column `simulated`.
  std::string first_row;
  if (sheet == Sheet::events && data.simulated() && std::getline(file, first_row) && !first_row.ends_with(",true\r")) {
    throw Refusal{fmt::format("{}: this folder holds real data, which simulated data must not replace. Choose another.",
                              path.parent_path().string())};
  }
}

}  // namespace

void export_tables(const Dataset& data, const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw Refusal{fmt::format("{}: cannot make this folder: {}. Choose another.", folder.string(), error.message())};
  }
  for (const Sheet sheet : all_sheets) require_replaceable(data, sheet, folder / file_name(sheet));
  const TemporaryFolder draft{folder};
  const auto write = [&](Sheet sheet, const analysis::Table& table) {
    write_file(draft.path() / file_name(sheet), reports::to_csv(table));
  };
  write(Sheet::participants, participants_table(data));
  write(Sheet::trials, trials_table(data));
  write(Sheet::responses, responses_table(data));
  write(Sheet::scores, scores_table(data));
  write(Sheet::notes, notes_table(data));
  write(Sheet::codebook, codebook_table(data.flow()));
  write_events_and_chat(data, draft.path());
  for (const Sheet sheet : all_sheets) fs::rename(draft.path() / file_name(sheet), folder / file_name(sheet));
}

}  // namespace tandem::results

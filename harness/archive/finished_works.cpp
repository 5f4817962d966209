#include "harness/archive/finished_works.hpp"

#include "conditions/heads.hpp"
#include "conditions/rights.hpp"
#include "harness/results/records.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

std::string file_for_judges(const Document& work) {
  const Rights kept = rights_offered({.stubs = true, .board = true}, work);
  Writes cells = contents(work);
  std::erase_if(cells, [&](const Write& cell) {
    const std::optional<Right>& right = find_kind(cell.entity)->right;
    return right && !kept.has(*right);
  });
  Document bare;
  copy_into(bare, cells);
  return craft_of(bare).write(bare);
}

}  // namespace

std::map<ParticipantId, std::string> finished_works(const Flow& flow, const Store& store, const Team& team,
                                                    std::size_t position) {
  const Study& study = flow.study(team.version);
  const Trial& trial = team.trials.at(position - 1).trial;
  Heads heads{study.tasks.at(trial.task).start};
  std::size_t started = 0;
  std::size_t ended = 0;
  store.read(
      [&](const Record& record) {
        started += static_cast<std::size_t>(record.kind == event::TrialStarted::kind);
        ended += static_cast<std::size_t>(record.kind == event::TrialEnded::kind);
        if (record.kind == event::Transacted::kind && started == position && ended < position)
          heads.apply(std::get<event::Transacted>(event_from(record).fact).transaction);
      },
      {.team = team.id, .without_kinds = stateless_kinds()});
  std::map<ParticipantId, std::string> works;
  if (ended < position) return works;
  const bool shared = study.condition(trial.condition).sharing.mode == Mode::live;
  for (const ParticipantId id : team.members)
    works[id] = file_for_judges(heads.of(shared ? 1 : flow.participant(id).seat));
  return works;
}

}  // namespace tandem

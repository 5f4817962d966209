#include "harness/server/upgrade.hpp"

#include <map>

#include "harness/results/records.hpp"
#include "harness/study/events/resolved_study.hpp"

namespace tandem {

void upgrade_log(Store& store) {
  if (!store.outdated()) return;
  std::map<std::int64_t, std::string> details;
  const auto add = [&](const Record& record) {
    details[record.sequence] = details_of(resolved(std::get<event::StudyDefined>(event_from(record).fact)));
  };
  store.read(add, {.kind = event::StudyDefined::kind});
  store.upgrade(details);
}

}  // namespace tandem

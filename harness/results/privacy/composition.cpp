#include "harness/results/privacy/composition.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "harness/results/records.hpp"

namespace tandem::results {

/// What lasts is the same in whatever order it arrives, so one document can take the writes of every branch.
void Composition::add(std::int64_t sequence, Transaction transaction) {
  std::erase_if(transaction.writes, [](const Write& write) { return lasting(write.entity) == nullptr; });
  if (!transaction.writes.empty()) edits_[sequence] = enact(work_, transaction).changes;
}

void TeamSentences::see(const Record& record) {
  if (record.kind == event::TrialStarted::kind) {
    const auto started = std::get<event::TrialStarted>(event_from(record).fact);
    if (study_.condition(started.condition).tool.empty()) trial_.emplace(study_.tasks.at(started.task).start);
  } else if (record.kind == event::TrialEnded::kind) {
    finish_trial();
  } else if (record.kind == event::Transacted::kind && trial_) {
    trial_->add(record.sequence, std::get<event::Transacted>(event_from(record).fact).transaction);
  }
}

std::vector<Sentence> TeamSentences::take() {
  finish_trial();
  return std::move(sentences_);
}

void TeamSentences::finish_trial() {
  if (trial_) std::ranges::move(trial_->sentences(), std::back_inserter(sentences_));
  trial_.reset();
}

}  // namespace tandem::results

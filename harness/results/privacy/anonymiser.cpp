#include "harness/results/privacy/anonymiser.hpp"

namespace tandem::results {

Anonymiser::Anonymiser(const Flow& flow) {
  for (std::size_t version = 1; version <= flow.latest_version(); ++version)
    public_.merge(public_words(flow.study(version)));
}

Censor Anonymiser::censor() {
  return [this](std::string& text, Typed sort) {
    if (sort == Typed::prose) {
      text.clear();
    } else if (!public_.contains(text)) {
      text = "text_" + std::to_string(numbers_.emplace(text, numbers_.size() + 1).first->second);
    }
  };
}

void Anonymiser::clean(Fact& fact) {
  censor_fact(fact, censor());
  if (auto* graded = std::get_if<event::Graded>(&fact)) graded->first_correct.reset();
  if (auto* transacted = std::get_if<event::Transacted>(&fact)) {
    transacted->transaction.stamp.time = {};
    for (Write& cell : transacted->transaction.writes) {
      if (cell.stamp) cell.stamp->time = {};
    }
  }
}

Document Anonymiser::cleaned(const Document& tree) {
  Writes cells = contents(tree);
  censor_writes(cells, censor());
  Document copy;
  copy_into(copy, cells);
  return copy;
}

}  // namespace tandem::results

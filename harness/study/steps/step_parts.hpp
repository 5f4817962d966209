#pragma once

#include <optional>

#include "harness/study/flow/course.hpp"
#include "harness/study/reading/readers.hpp"
#include "harness/study/steps/packet_text.hpp"
#include "harness/study/steps/step_types.hpp"

namespace tandem {

// What several types of step share.

inline SchemaKey page_key() { return {"page", schema::text(), "a file in pages/, without .md."}; }
inline SchemaKey limit_key() { return {"limit_minutes", minutes_schema(), "when it times out."}; }

/// Reads the key "page".
inline void read_page_name(const Field& field, const Study& study, Step& step) {
  step.name = read_file_name(field.required("page"), keys_of(study.pages), "pages/{}.md");
}

/// For a step that Continue simply leaves.
inline std::optional<Refusal> to_next_step(Course& course, const Participant& person) {
  course.advance(person);
  return std::nullopt;
}

}  // namespace tandem

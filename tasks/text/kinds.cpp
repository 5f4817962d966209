#include "tasks/text/kinds.hpp"

#include "tasks/text/notes.hpp"
#include "tasks/text/runs.hpp"

namespace tandem::prose {

std::vector<EntityKind> text_kinds() {
  return {{.kind = kind::text,
           .noun = translatable("text"),
           .fields = fields_of({choice_field(key::language, {languages.begin(), languages.end()})}),
           .named = true,
           .only_names = {"main"},
           .anchor = "main"},
          run_kind(),
          comment_kind(),
          clash_kind()};
}

}  // namespace tandem::prose

#pragma once

#include "harness/editors/common/inspector/form.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem::ui {

/// A parameter of a node or a clause, as it stands.
struct Setting {
  const Port& port;
  std::string name;  ///< Unique on the screen. Its field is "##NAME".
  Value value;
  Value subject;  ///< The value of the port "variable" beside it, which gives a port of type `any` its type.
  Form::Setter<Operand> set;
};

/// A labelled row with the field that suits the port, and the choice of a constant or a variable. Not for a predicate.
void port_field(Form& form, const Document& document, const Setting& setting);

}  // namespace tandem::ui

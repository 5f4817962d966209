#pragma once

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/inspector/form.hpp"

namespace tandem::ui {

/// A stub's own settings, which hold for every node that uses it. What they ask for comes out of the form.
void draw_stub_fields(const Editor& editor, const EntityId& stub, Form& form);

/// What stands in their place once the stub has been deleted.
void draw_deleted_stub(const Editor& editor, const EntityId& stub, Form& form);

/// A field for each port of the node's stub, and for each other attribute that the node has.
void draw_attribute_fields(const Document& document, const EntityId& node, Form& form);

}  // namespace tandem::ui

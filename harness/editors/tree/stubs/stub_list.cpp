#include "harness/editors/tree/stubs/stub_list.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::ui {
namespace {

EditorIntents draw_declaring(const Editor& editor, std::string& typed) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##new stub", tr("Name of a new action or sense"), &typed);
  const std::string name = stub_name_for(typed);
  const Result<Writes> possible = declare_stub(editor.document(), name, "action");
  std::string form;
  if (action(icon::bolt, with_id(tr("Action"), "declare"), tr("Declares something for the character to do."),
             static_cast<bool>(possible)))
    form = "action";
  ImGui::SameLine();
  if (action(icon::help, with_id(tr("Sense"), "declare"), tr("Declares something for the character to test."),
             static_cast<bool>(possible)))
    form = "sense";
  if (const WithFont small{Face::small}; !possible && !typed.empty())
    wrapped_text(possible.refusal().what(), colour::danger);
  if (form.empty()) return {};
  typed.clear();
  return {intent::DeclareStub{.name = name, .form = form}, intent::Select{{EntityId::named(kind::stub, name)}}};
}

}  // namespace

EditorIntents draw_stub_list(const Editor& editor) {
  DraftText new_name{editor, "new stub"};
  const Document& document = editor.document();
  EditorIntents intents = editor.may_change(right::stubs) ? draw_declaring(editor, new_name.text) : EditorIntents{};
  append(intents, new_name.keep());
  if (document.count(kind::stub) == 0) {
    wrapped_text(
        tr("A stub is an action or a sense that does not exist yet. Once it is declared, the palette offers it."),
        colour::dim);
    return intents;
  }
  for (const EntityId& stub : document.all(kind::stub)) {
    const NodeType& type = node_type_for(document, stub);
    const std::string words = fmt::format("{}  {}", stub.key(), implemented(document, stub) ? icon::check : "");
    if (icon_row("Stub " + std::string{stub.key()},
                 {icon_of(type), colour_of(type.family), words, document.get<std::string>(stub, field::comment)},
                 editor.selection.contains(stub)))
      intents.emplace_back(intent::Select{{stub}});
  }
  if (action(icon::copy, tr("Copy as C++"),
             tr("Copies skeletons of the stubs, grouped by the variables that they use."))) {
    ImGui::SetClipboardText(cpp_skeletons(document).c_str());
    intents.emplace_back(intent::Report{telemetry::Commanded{.name = "Copy as C++", .by = "button"}});
  }
  return intents;
}

}  // namespace tandem::ui

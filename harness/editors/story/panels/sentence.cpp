#include "harness/editors/story/panels/sentence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::ui {
namespace {

/// The popup of the last item. It leaves the sentence in sight, and opens upwards in the lower part of the window.
bool begin_slot_menu(const std::string& name) {
  const bool upwards = ImGui::GetItemRectMax().y + em(14) > ImGui::GetIO().DisplaySize.y;
  const float left = std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - em(16));
  ImGui::SetNextWindowPos({left, upwards ? ImGui::GetItemRectMin().y : ImGui::GetItemRectMax().y}, ImGuiCond_Always,
                          {0, upwards ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({em(16), 0}, {em(16), em(14)});
  return ImGui::BeginPopup(name.c_str());
}

class SentenceWriter {
 public:
  SentenceWriter(const StoryPane& pane, const EntityId& id, float width) : pane_{pane}, id_{id}, width_{width} {}

  void write(std::string_view piece) {
    const std::string_view name = piece.starts_with('{') ? piece.substr(1, piece.size() - 2) : "";
    const auto slot = std::ranges::find(type_.slots, name, &story::Slot::id);
    if (slot != type_.slots.end()) {
      ImGui::BeginDisabled(!pane_.editor.may_change(id_));
      draw_slot(*slot);
      ImGui::EndDisabled();
    } else if (name == "label" || std::ranges::count(type_.implicits, name, &story::Implicit::id) > 0) {
      draw_source(name == "label" ? id_ : EntityId::named(story::kind::implicit, name), name);
    } else {
      make_room(ImGui::CalcTextSize(piece.data(), piece.data() + piece.size()).x);
      ImGui::AlignTextToFramePadding();
      text(piece);
    }
  }

 private:
  const Document& story() const { return pane_.story(); }

  /// Goes on along the line if this much more fits there.
  void make_room(float wanted) {
    const float space = em(0.3F);
    if (used_ > 0 && used_ + space + wanted <= width_) {
      ImGui::SameLine(0, space);
      used_ += space + wanted;
    } else {
      used_ = wanted;
    }
  }

  /// Returns whether it was clicked.
  bool chip(const std::string& name, const Emblem& emblem, const std::string& words, ImU32 fill, ImU32 edge) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float lead = ImGui::CalcTextSize(emblem.icon).x + em(0.3F);
    const ImVec2 size{
        std::min({lead + ImGui::CalcTextSize(words.c_str()).x + (2 * padding.x), em(18), std::max(width_, em(3))}),
        ImGui::GetFrameHeight()};
    make_room(size.x);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::InvisibleButton(name.c_str(), size);
    probe::value(name, words);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, min + size, ImGui::IsItemHovered() ? colour::hovered : fill, em(0.3F));
    list.AddRect(min, min + size, edge, em(0.3F));
    list.AddText(min + padding, emblem.ink, emblem.icon);
    const ImVec4 clip{min.x, min.y, min.x + size.x - 2, min.y + size.y};
    list.AddText(nullptr, 0, min + padding + ImVec2{lead, 0}, fill == colour::canvas ? colour::dim : colour::text,
                 words.c_str(), nullptr, 0, &clip);
    return clicked;
  }

  /// A label or an implicit object, which can fill slots below.
  void draw_source(const EntityId& filler, std::string_view name) {
    const Held thing = as_filler(story(), id_, filler);
    pane_.offer(thing, chip(fmt::format("Source {} {}", id_.text, name), thing.emblem, thing.words,
                            colour::faded(colour::arrived, 0.22F), colour::arrived));
    if (!pane_.hand.held())
      tooltip(pane_.menus() ? tr("The menus of the slots below offer this.") : tr("Drag this into a slot below."));
  }

  void draw_slot(const story::Slot& slot) {
    const std::string name = slot_name(id_, slot);
    const std::string cell = cell_of(type_, slot);
    const auto set = [&form = pane_.form, id = id_, cell](const auto& value) {
      form.ask(intent::SetField{id, cell, value});
    };
    if (slot.names()) {
      draw_naming_slot(slot, name);
    } else if (slot.accepts(story::Sort::choice)) {
      const auto& chosen = story().get<std::string>(id_, cell);
      if (chip(name, emblem_of(story::Sort::choice), tr(std::string_view{chosen}), colour::raised, colour::outline))
        ImGui::OpenPopup(name.c_str());
      if (!begin_slot_menu(name)) return;
      for (const std::string& one : slot.options) {
        if (option(tr(std::string_view{one}), one == chosen)) set(one);
      }
      ImGui::EndPopup();
    } else if (slot.accepts(story::Sort::number)) {
      field_of(em(4.5F));
      pane_.form.number("##" + name, story().get<double>(id_, cell),
                        {.min = slot.min, .max = slot.max, .whole = slot.whole}, set);
    } else {
      const auto& words = story().get<std::string>(id_, cell);
      field_of(std::clamp(ImGui::CalcTextSize(words.c_str()).x + em(1.5F), em(14), em(24)));
      pane_.form.text("##" + name, words, set, tr("Type the words"));
      probe::value(name, words);
    }
  }

  void field_of(float wanted) {
    wanted = std::min(wanted, std::max(width_, em(3)));
    make_room(wanted);
    ImGui::SetNextItemWidth(wanted);
  }

  void draw_naming_slot(const story::Slot& slot, const std::string& name) {
    const EntityId filler = story::filler_of(story(), id_, slot);
    const std::optional<Problem> wrong = filler.empty() ? std::nullopt : story::misfit(story(), id_, slot, filler);
    bool clicked = false;
    if (filler.empty()) {
      const std::string takes = story::sorts_in_words(slot.takes);
      clicked = chip(name, emblem_of(slot.takes.front()), slot.optional ? tr("{}, if any", takes) : takes,
                     colour::canvas, slot.optional ? colour::border : colour::warning);
    } else {
      const Held shown = as_filler(story(), id_, filler);
      clicked = chip(name, shown.emblem, shown.words, colour::raised, wrong ? colour::danger : colour::outline);
      if (!pane_.hand.held()) tooltip(wrong ? wrong->summary + " " + wrong->fix : shown.words);
    }
    if (const std::optional<Held>& held = pane_.hand.held()) {
      if (will_take(slot, *held)) {
        probe::value("Takes " + name, "yes");
        if (pane_.hand.put_down_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()))
          pane_.form.ask(intent::FillSlot{id_, slot.id, held->filler});
      }
    } else if (clicked) {
      ImGui::OpenPopup(name.c_str());
    }

    if (!begin_slot_menu(name)) return;
    draw_menu(slot, !filler.empty());
    ImGui::EndPopup();
  }

  bool will_take(const story::Slot& slot, const Held& held) const {
    if (held.filler.empty() || !pane_.editor.may_change(id_)) return false;
    const bool scoped = held.filler.is(story::kind::implicit) || held.filler.is(story::kind::step);
    return (!scoped || held.cause == story::cause_of(story(), id_)) && !story::misfit(story(), id_, slot, held.filler);
  }

  void draw_menu(const story::Slot& slot, bool filled) const {
    if (filled && option(tr("Empty the slot"))) pane_.form.ask(intent::FillSlot{id_, slot.id, {}});
    const std::vector<EntityId> fillers = story::fillers_for(story(), id_, slot);
    if (fillers.empty()) {
      wrapped_text(slot.accepts(story::Sort::answer)
                       ? tr("Nothing fits yet. Put a description above this, such as Has Item.")
                       : tr("Nothing fits yet."),
                   colour::dim);
    } else if (!pane_.menus()) {
      wrapped_text(slot.accepts(story::Sort::answer)
                       ? tr("Drag the label of a description here.")
                       : tr("Drag something here from Objects: {}.", story::sorts_in_words(slot.takes)),
                   colour::dim);
    } else if (const EntityId* chosen = choose_among(story(), id_, fillers)) {
      pane_.form.ask(intent::FillSlot{id_, slot.id, *chosen});
    }
  }

  const StoryPane& pane_;
  const EntityId& id_;
  const story::Component& type_ = *story::component_of(pane_.story(), id_);
  float width_;
  float used_ = 0;  ///< Of the present line.
};

}  // namespace

void draw_sentence(const StoryPane& pane, const EntityId& id, float width) {
  ImGui::BeginGroup();
  SentenceWriter writer{pane, id, width};
  for (const std::string_view piece : pieces_of(*story::component_of(pane.story(), id))) writer.write(piece);
  ImGui::EndGroup();
}

Held as_filler(const Document& story, const EntityId& holder, const EntityId& filler) {
  const std::optional<story::Sort> sort = story::sort_of(story, holder, filler);
  return {.filler = filler,
          .cause = story::cause_of(story, holder),
          .emblem = sort ? emblem_of(*sort) : Emblem{icon::error, colour::danger},
          .words = story::filler_name(story, holder, filler)};
}

const EntityId* choose_among(const Document& story, const EntityId& holder, const std::vector<EntityId>& fillers) {
  const EntityId* chosen = nullptr;
  visible_rows(fillers.size(), [&](std::size_t row) {
    const Held shown = as_filler(story, holder, fillers[row]);
    if (icon_row("Choose " + fillers[row].text, {shown.emblem.icon, shown.emblem.ink, shown.words, shown.words}))
      chosen = &fillers[row];
  });
  return chosen;
}

}  // namespace tandem::ui

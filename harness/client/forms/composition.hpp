#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "harness/client/forms/form.hpp"
#include "harness/client/participant/client.hpp"
#include "support/translation.hpp"

namespace tandem::form {

namespace errand {

struct OpenTab {
  std::string address;
};
/// Leaves the study for another page.
struct GoTo {
  std::string address;
};
struct Download {
  std::string name;
  std::string html;
};
struct Copy {
  std::string text;
};

}  // namespace errand

/// What only the browser or the desktop can do.
using Errand = std::variant<errand::OpenTab, errand::GoTo, errand::Download, errand::Copy>;

/// The dialogs that a person opens. Others open by themselves.
enum class Question : std::uint8_t { none, contact, withdraw, stop_waiting, done, jump };

/// What an act asks for.
using Wish = std::variant<Intent, Errand, Question>;
using Wishes = std::vector<Wish>;
using Handler = std::function<Wishes(const Act&)>;

/// A page, with what each of its controls does.
struct Composition {
  Page page;
  std::map<std::string, Handler> controls;
};

/// Adds to one form of a page. It refers to the model, and so do the handlers.
struct Composing {
  const Model& model;
  Time now;
  Composition& whole;
  Form& form;

  Composing in(Form& other) const { return {model, now, whole, other}; }

  void add(Block block) const { form.blocks.push_back(std::move(block)); }
  void heading(std::string text) const { add(Heading{std::move(text)}); }
  void words(std::string text, Tone tone = Tone::plain) const { add(Words{std::move(text), tone}); }
  void announce(std::string text, Tone tone = Tone::plain) const { add(Words{std::move(text), tone, true}); }
  void prose(const std::string& markdown) const;
  /// Beside the button before it. With no label, the id is a message of the catalogue, and its label.
  void button(Button button, Wishes wishes) const;
  void button(Button button, Handler handler) const;
  void on(const std::string& control, Handler handler) const { whole.controls[control] = std::move(handler); }
  void fact(const std::string& name, std::string_view value) const { whole.page.facts[name] = value; }
  void flag(const std::string& name, bool value) const { fact(name, value ? "yes" : "no"); }
};

}  // namespace tandem::form

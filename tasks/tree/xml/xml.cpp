#include "tasks/tree/xml/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <pugixml.hpp>
#include <sstream>

#include "support/text.hpp"
#include "support/utf8.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::xml {
namespace {

/// A tree's nodes are inside <root> and <BehaviorTree>.
constexpr std::size_t max_nesting = max_depth + 2;

void add_line(std::string& text, std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return;
  text.append(text.empty() ? "" : "\n").append(line.substr(first, line.find_last_not_of(" \t\r\n") + 1 - first));
}

class Parser {
 public:
  Parser(const std::string& bytes, const std::string& file, Losses& losses)
      : bytes_{bytes}, file_{file}, losses_{losses} {}

  Element parse() {
    constexpr unsigned options = pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype;
    pugi::xml_document source;
    const pugi::xml_parse_result result = source.load_buffer(bytes_.data(), bytes_.size(), options);
    if (result.encoding == pugi::encoding_utf8 && !is_utf8(bytes_))
      throw Refusal{file_ + ": The file is not UTF-8 text. Save it again with UTF-8 as its encoding."};
    index_lines(result.encoding);
    if (!result) {
      throw Refusal{fmt::format("{}: This is not well-formed XML: {}. Check the tags and quotes there and just before.",
                                place_at(result.offset), in_a_sentence(result.description()))};
    }
    Element whole;
    read_content(source, whole, 0);
    if (whole.children.size() > 1)
      throw whole.children[1].refusal("There is a second root element. Put all inside the first.");
    return std::move(whole.children.at(0));
  }

 private:
  /// The library gives offsets into its own UTF-8 copy of the text.
  void index_lines(pugi::xml_encoding encoding) {
    const bool utf16 = encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be;
    for (std::size_t at = bytes_.find('\n'); at != std::string::npos; at = bytes_.find('\n', at + 1))
      line_ends_.push_back(static_cast<std::ptrdiff_t>(utf16 ? (at / 2) + 2 : at));
  }

  std::string place_at(std::ptrdiff_t offset) const {
    return fmt::format("{}:{}", file_, 1 + (std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()));
  }

  Element read_element(const pugi::xml_node& source, std::size_t depth) {
    Element element{.tag = source.name(), .place = place_at(source.offset_debug())};
    if (depth > max_nesting)
      throw element.refusal(fmt::format("The tree is more than {} nodes deep. Move a part to a subtree.", max_depth));
    for (const pugi::xml_attribute& attribute : source.attributes()) {
      if (element.attributes.has(attribute.name()))
        throw element.refusal(fmt::format("The attribute {} comes twice. Remove one.", excerpt(attribute.name())));
      if (element.attributes.all.size() == max_attributes)
        throw element.refusal(fmt::format("There are more than {} attributes. Remove some.", max_attributes));
      element.attributes.all.push_back({checked(attribute.name(), element), checked(attribute.value(), element)});
    }
    read_content(source, element, depth);
    checked(element.tag, element);
    checked(element.text, element);
    return element;
  }

  static std::string checked(const std::string& text, const Element& element) {
    if (!is_utf8(text)) throw element.refusal("A character reference here is no character. Correct its number.");
    if (character_count(text) <= max_text) return text;
    throw element.refusal(fmt::format("A text here is longer than {} characters. Shorten it.", max_text));
  }

  void read_content(const pugi::xml_node& source, Element& element, std::size_t depth) {
    std::string waiting;
    for (const pugi::xml_node& part : source.children()) {
      const std::string place = place_at(part.offset_debug());
      if (part.type() == pugi::node_element) {
        Element& child = element.children.emplace_back(read_element(part, depth + 1));
        add_line(waiting, child.comment);
        child.comment = std::exchange(waiting, {});
      } else if (part.type() == pugi::node_comment) {
        const bool trailing = !element.children.empty() && element.children.back().place == place;
        add_line(trailing ? element.children.back().comment : waiting, part.value());
      } else if (part.type() == pugi::node_pcdata || part.type() == pugi::node_cdata) {
        add_line(element.text, part.value());
      } else {
        losses_.push_back(place + ": A DOCTYPE or a processing instruction is left out.");
      }
    }
    add_line(element.children.empty() ? element.comment : element.children.back().comment, waiting);
  }

  const std::string& bytes_;
  const std::string& file_;
  Losses& losses_;
  std::vector<std::ptrdiff_t> line_ends_;
};

void append(pugi::xml_node parent, const Element& element) {
  if (!element.comment.empty())
    parent.append_child(pugi::node_comment).set_value((" " + element.comment + " ").c_str());
  pugi::xml_node node = parent.append_child(element.tag.c_str());
  for (const auto& [name, text] : element.attributes.all) node.append_attribute(name.c_str()).set_value(text.c_str());
  if (!element.text.empty()) node.text().set(element.text.c_str());
  for (const Element& child : element.children) append(node, child);
}

}  // namespace

Refusal Element::refusal(std::string_view cause) const { return Refusal{fmt::format("{}: {}", place, cause)}; }

Element parse(const std::string& bytes, const std::string& file, Losses& losses) {
  return Parser{bytes, file, losses}.parse();
}

std::string print(const Element& root, bool whole_file) {
  pugi::xml_document document;
  append(document, root);
  std::ostringstream out;
  document.save(out, "  ", whole_file ? pugi::format_indent : pugi::format_raw | pugi::format_no_declaration);
  return out.str();
}

bool is_name(std::string_view text) {
  const auto starts = [](unsigned char byte) {
    return byte >= 0x80 || std::isalpha(byte) != 0 || byte == '_' || byte == ':';
  };
  const auto goes_on = [&](unsigned char byte) {
    return starts(byte) || std::isdigit(byte) != 0 || byte == '-' || byte == '.';
  };
  return !text.empty() && starts(text.front()) && std::ranges::all_of(text, goes_on);
}

}  // namespace tandem::xml

// XML through RapidXML, which is only headers. It reads UTF-8 alone.
#include "codecs/xml.h"

#include <rapidxml/rapidxml.hpp>

#include "core/error.h"
#include "core/text.h"

namespace seedmap {
namespace {

/// Line ends become "\n", as XML prescribes and RapidXML leaves undone.
std::string with_plain_lines(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes.substr(i, 2) != "\r\n") text += bytes[i] == '\r' ? '\n' : bytes[i];
  }
  return text;
}

constexpr std::string_view xml_spaces = " \t\r\n";

/// The place of the ">" that ends the tag at `at`. One within a value does not. RapidXML lets names
/// hold quotes, and an element's name "=" too, so a value starts only after an attribute's "=".
std::size_t end_of_tag(std::string_view text, std::size_t at) {
  at = text.find_first_of(" \t\r\n>", at);
  while ((at = text.find_first_of("=>", at)) < text.size() && text[at] == '=') {
    at = text.find_first_not_of(xml_spaces, at + 1);
    if (at < text.size()) at = text.find(text[at], at + 1);
    if (at < text.size()) ++at;
  }
  return at;
}

bool starts_doctype(std::string_view text) {
  constexpr std::string_view word = "!DOCTYPE";
  return text.starts_with(word) && text.substr(word.size(), 1).find_first_of(xml_spaces) == 0;
}

/// Likewise for a DOCTYPE, in which RapidXML skips whatever lies in square brackets.
std::size_t end_of_doctype(std::string_view text, std::size_t at) {
  for (std::size_t brackets = 0; at < text.size() && (brackets > 0 || text[at] != '>'); ++at) {
    if (text[at] == '[') ++brackets;
    if (text[at] == ']' && brackets > 0) --brackets;
  }
  return at;
}

/// RapidXML recurses without a limit, so this runs before it. It must skip just what RapidXML does,
/// even where that is not what XML prescribes, or elements could hide from it.
bool is_too_deep(std::string_view text) {
  int depth = 0;
  for (std::size_t at = text.find('<'); at < text.size() && depth <= max_xml_depth;
       at = text.find('<', at)) {
    const std::string_view rest = text.substr(at + 1);
    if (rest.starts_with("!--") || rest.starts_with("![CDATA[")) {
      at = text.find(rest[1] == '-' ? "-->" : "]]>", at + 4);
    } else if (rest.starts_with('?')) {
      at = text.find("?>", at + 2);
    } else if (starts_doctype(rest)) {
      at = end_of_doctype(text, at);
    } else if (rest.starts_with('/') || rest.starts_with('!')) {
      depth = std::max(depth - rest.starts_with('/'), 0);
      at = text.find('>', at);
    } else {
      at = end_of_tag(text, at);
      depth += at < text.size() && text[at - 1] != '/';
    }
  }
  return depth > max_xml_depth;
}

class RapidReader {
 public:
  RapidReader(std::string_view bytes, std::string_view file)
      : text_(with_plain_lines(bytes)), parsed_(text_), places_(text_, file) {}

  Element read() try {
    rapidxml::xml_document<> document;
    document.parse<rapidxml::parse_trim_whitespace | rapidxml::parse_validate_closing_tags>(
        parsed_.data());
    if (!document.first_node()) refuse("{}: not valid XML: no element", places_.at(0));
    return element_of(*document.first_node(), 1);
  } catch (const rapidxml::parse_error& error) {
    refuse("{}: not valid XML: {}", places_.at(error.where<char>() - parsed_.data()), error.what());
  }

 private:
  Element element_of(const rapidxml::xml_node<>& node, int depth) {
    Element element = places_.element(node.name(), node.name() - parsed_.data(), depth);
    for (const auto* attribute = node.first_attribute(); attribute;
         attribute = attribute->next_attribute()) {
      element.attributes.emplace(attribute->name(), attribute->value());
    }
    for (const auto* child = node.first_node(); child; child = child->next_sibling()) {
      if (child->type() == rapidxml::node_element) {
        element.children.push_back(element_of(*child, depth + 1));
      } else {
        element.text += child->value();
      }
    }
    return element;
  }

  std::string text_;
  /// RapidXML writes into it.
  std::string parsed_;
  XmlPlaces places_;
};

}  // namespace

Element parse_xml(std::string_view bytes, std::string_view file) {
  if (is_too_deep(bytes))
    refuse("{}: nested deeper than the limit of {} levels", file, max_xml_depth);
  return RapidReader(bytes, file).read();
}

}  // namespace seedmap

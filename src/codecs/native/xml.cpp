#include "codecs/xml.h"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "codecs/json.h"
#include "core/error.h"

namespace seedmap {
namespace {

class XmlReader {
 public:
  XmlReader(std::string_view bytes, std::string_view file) : bytes_(bytes), places_(bytes, file) {}

  Element read() {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_trim_pcdata);
    if (!result) refuse("{}: not valid XML: {}", places_.at(result.offset), result.description());
    return element_of(document.document_element(), 1);
  }

 private:
  Element element_of(pugi::xml_node node, int depth) {
    Element element = places_.element(node.name(), node.offset_debug(), depth);
    for (const auto attribute : node.attributes()) {
      element.attributes.emplace(attribute.name(), attribute.value());
    }
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        element.children.push_back(element_of(child, depth + 1));
      } else {
        element.text += child.value();
      }
    }
    return element;
  }

  std::string_view bytes_;
  XmlPlaces places_;
};

/// XML has no way to write most control characters, U+FFFE, U+FFFF, or bytes that are not UTF-8.
std::string printable(std::string text) {
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; }))
    text = as_utf8(text);
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = text.find(barred); at != std::string::npos; at = text.find(barred, at))
      text.replace(at, barred.size(), "\uFFFD");
  }
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, ' ');
  return text;
}

void append(const Element& element, pugi::xml_node parent) {
  pugi::xml_node node = parent.append_child(element.name.c_str());
  for (const auto& [name, value] : element.attributes) {
    node.append_attribute(name.c_str()) = printable(value).c_str();
  }
  if (!element.text.empty()) node.text() = printable(element.text).c_str();
  for (const Element& child : element.children) append(child, node);
}

}  // namespace

Element parse_xml(std::string_view bytes, std::string_view file) {
  return XmlReader(bytes, file).read();
}

std::string xml_text(const Element& root) {
  pugi::xml_document document;
  append(root, document);
  std::ostringstream text;
  document.save(text, " ");
  return std::move(text).str();
}

}  // namespace seedmap

#include "codecs/xml.h"

#include <pugixml.hpp>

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
    element.children.reserve(std::distance(node.begin(), node.end()));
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

}  // namespace

Element parse_xml(std::string_view bytes, std::string_view file) {
  return XmlReader(bytes, file).read();
}

}  // namespace seedmap

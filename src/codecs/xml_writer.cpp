// Every build writes XML here, so that a .tmx has the same bytes on every system.
#include "codecs/json.h"
#include "codecs/xml.h"

namespace seedmap {
namespace {

/// XML has no way to write most control characters, U+FFFE, U+FFFF, or bytes that are not UTF-8.
std::string printable(std::string text) {
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; }))
    text = as_utf8(text);
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = text.find(barred); at != std::string::npos; at = text.find(barred, at))
      text.replace(at, barred.size(), "\uFFFD");
  }
  for (char& letter : text) {
    if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t') letter = ' ';
  }
  return text;
}

/// Writes each of the `special` characters as an entity.
void append_escaped(const std::string& plain, std::string_view special, std::string& xml) {
  static const std::map<char, std::string_view> entities = {{'&', "&amp;"},  {'<', "&lt;"},
                                                            {'>', "&gt;"},   {'"', "&quot;"},
                                                            {'\t', "&#09;"}, {'\n', "&#10;"}};
  for (const char letter : printable(plain)) {
    // Most of a map is digits and commas.
    if ((letter >= ',' && letter <= '9') || special.find(letter) == std::string_view::npos) {
      xml += letter;
    } else {
      xml += entities.at(letter);
    }
  }
}

void append_element(const Element& element, std::size_t depth, std::string& xml) {
  xml.append(depth, ' ').append('<' + element.name);
  for (const auto& [name, value] : element.attributes) {
    xml += ' ' + name + "=\"";
    append_escaped(value, "&<\"\t\n", xml);
    xml += '"';
  }
  if (element.text.empty() && element.children.empty()) {
    xml += " />\n";
    return;
  }
  xml += '>';
  append_escaped(element.text, "&<>", xml);
  if (!element.children.empty()) {
    xml += '\n';
    for (const Element& child : element.children) append_element(child, depth + 1, xml);
    xml.append(depth, ' ');
  }
  xml += "</" + element.name + ">\n";
}

}  // namespace

std::string xml_text(const Element& root) {
  std::string xml = "<?xml version=\"1.0\"?>\n";
  append_element(root, 0, xml);
  return xml;
}

}  // namespace seedmap

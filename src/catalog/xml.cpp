#include "catalog/xml.h"

#include <algorithm>
#include <map>

#include "core/digest.h"
#include "core/error.h"
#include "core/text.h"
#include "random/weights.h"

namespace seedmap {

XmlFile::XmlFile(std::string bytes, std::string name)
    : bytes_(std::move(bytes)), name_(std::move(name)) {
  const pugi::xml_parse_result result = document_.load_buffer(
      bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (!result) fail_at(result.offset, fmt::format("not valid XML: {}", result.description()));
}

pugi::xml_node XmlFile::root(std::string_view expected) const {
  const pugi::xml_node root = document_.document_element();
  if (root.name() != expected) fail(root, "expected <{}>, but found <{}>", expected, root.name());
  return root;
}

int XmlFile::integer(pugi::xml_node node, const char* attribute, int least, int most,
                     std::optional<int> fallback) const {
  if (!node.attribute(attribute)) {
    if (!fallback) fail(node, "<{}> needs the attribute {}", node.name(), attribute);
    return *fallback;
  }
  const char* text = node.attribute(attribute).value();
  const std::optional<int> number = parse_number<int>(trimmed(text));
  if (!number || *number < least || *number > most) {
    fail(node, "{}=\"{}\" is not a whole number from {} to {}", attribute, text, least, most);
  }
  return *number;
}

double XmlFile::weight(pugi::xml_node node, const char* attribute) const {
  const char* text = node.attribute(attribute).as_string("1");
  const double number = parse_number<double>(trimmed(text)).value_or(-1);
  if (!(number >= 0 && number <= max_written_weight)) {
    fail(node, "{}=\"{}\" is not a number from 0 to {}, such as 0.5", attribute, text,
         max_written_weight);
  }
  return number;
}

std::string XmlFile::digest() const {
  std::string content;
  write_content(document_.document_element(), 1, content);
  return digest_of(content);
}

void XmlFile::write_content(pugi::xml_node node, int depth, std::string& content) const {
  if (depth > max_xml_depth) fail(node, "nested deeper than the limit of {} levels", max_xml_depth);
  const auto write = [&](char mark, std::string_view text) { ((content += mark) += text) += '\0'; };
  if (node.type() != pugi::node_element) return write('"', node.value());

  write('<', node.name());
  std::map<std::string_view, std::string_view> sorted;
  for (const auto attribute : node.attributes())
    sorted.emplace(attribute.name(), attribute.value());
  for (const auto& [name, value] : sorted) {
    write('@', name);
    write('=', value);
  }
  for (const pugi::xml_node child : node.children()) write_content(child, depth + 1, content);
  write('>', "");
}

void XmlFile::fail_at(std::ptrdiff_t offset, std::string_view problem) const {
  const auto end = bytes_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(bytes_));
  refuse("{}: line {}: {}", name_, 1 + std::count(bytes_.begin(), end, '\n'), problem);
}

}  // namespace seedmap

#include "codecs/element.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/text.h"
#include "random/weights.h"

namespace seedmap {
namespace {

/// `waiting` gathers the short parts, since each call of the digest costs as much as many bytes.
void add_content(const Element& element, std::string& waiting, Digest& digest) {
  if (waiting.size() > 1 << 12) {
    digest.add(waiting);
    waiting.clear();
  }
  const auto write = [&](char mark, std::string_view text) {
    waiting += mark;
    waiting += text;
    waiting += '\0';
  };
  write('<', element.name);
  for (const auto& [name, value] : element.attributes) {
    write('@', name);
    write('=', value);
  }
  if (!element.text.empty()) write('"', element.text);
  for (const Element& child : element.children) add_content(child, waiting, digest);
  write('>', "");
}

/// Null if it is absent. Most elements have few, and their lengths tell most names apart.
const std::string* find_attribute(const Element& element, std::string_view name) {
  constexpr std::size_t few = 4;
  const auto& all = element.attributes;
  const auto is_named = [&](const auto& attribute) { return attribute.first == name; };
  const auto found =
      all.size() <= few ? std::find_if(all.begin(), all.end(), is_named) : all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace

const std::string& Element::operator[](std::string_view attribute) const {
  static const std::string absent;
  const std::string* found = find_attribute(*this, attribute);
  return found ? *found : absent;
}

int Element::integer(std::string_view attribute, int least, int most,
                     std::optional<int> fallback) const {
  const std::string* written = find_attribute(*this, attribute);
  if (!written) {
    if (!fallback) fail("<{}> needs the attribute {}", name, attribute);
    return *fallback;
  }
  const std::optional<int> number = parse_number<int>(trimmed(*written));
  if (!number || *number < least || *number > most) {
    fail("{}=\"{}\" is not a whole number from {} to {}", attribute, *written, least, most);
  }
  return *number;
}

double Element::weight(std::string_view attribute) const {
  if (!has(attribute)) return 1;
  const std::string& written = (*this)[attribute];
  const double number = parse_number<double>(trimmed(written)).value_or(-1);
  if (!(number >= 0 && number <= max_written_weight)) {
    fail("{}=\"{}\" is not a number from 0 to {}, such as 0.5", attribute, written,
         max_written_weight);
  }
  return number;
}

bool Element::flag(std::string_view attribute) const {
  const std::string_view written = trimmed((*this)[attribute]);
  return written == "1" || equal_ignoring_case(written, "true");
}

const Element& Element::child(std::string_view child_name) const {
  static const Element absent;
  const auto found = std::ranges::find(children, child_name, &Element::name);
  return found == children.end() ? absent : *found;
}

std::vector<std::reference_wrapper<const Element>> Element::all(std::string_view child_name) const {
  std::vector<std::reference_wrapper<const Element>> found;
  for (const Element& each : children) {
    if (each.name == child_name) found.emplace_back(each);
  }
  return found;
}

void Element::expect_name(std::string_view expected) const {
  if (name != expected) fail("expected a <{}>, but found a <{}>", expected, name);
}

std::string Element::digest() const {
  Digest content;
  std::string waiting;
  add_content(*this, waiting, content);
  return content.add(waiting).text();
}

void Element::fail_with(std::string_view problem) const { refuse("{}: {}", place, problem); }

}  // namespace seedmap

// XML text to elements and back, by whatever library the build has: see src/codecs.
#pragma once

#include <algorithm>
#include <utility>

#include "codecs/element.h"
#include "core/error.h"

namespace seedmap {

constexpr int max_xml_depth = 64;

/// Gives the outermost element. Messages begin with `file`.
Element parse_xml(std::string_view bytes, std::string_view file);

std::string xml_text(const Element& root);

/// For a reader: names places in a text. Offsets must only grow, so that lines are counted once.
class XmlPlaces {
 public:
  /// Refuses a text with too many elements, before a parser takes memory for them.
  XmlPlaces(std::string_view text, std::string_view file) : text_(text), file_(file) {
    int tags = 0;
    for (std::size_t at = 1; at < text.size(); ++at) tags += text[at - 1] == '<' && text[at] != '/';
    if (tags > max_elements) refuse("{}: more elements than the limit of {}", file, max_elements);
  }

  std::string at(std::ptrdiff_t offset) {
    const std::ptrdiff_t end = std::clamp(offset, counted_, std::ssize(text_));
    line_ += std::count(text_.begin() + std::exchange(counted_, end), text_.begin() + end, '\n');
    return fmt::format("{}: line {}", file_, line_);
  }

  /// A new element, unless it lies too deep.
  Element element(std::string name, std::ptrdiff_t offset, int depth) {
    Element made{.name = std::move(name), .place = at(offset)};
    if (depth > max_xml_depth)
      made.fail("nested deeper than the limit of {} levels", max_xml_depth);

    return made;
  }

 private:
  std::string_view text_;
  std::string_view file_;
  std::ptrdiff_t counted_ = 0;
  std::ptrdiff_t line_ = 1;
};

}  // namespace seedmap

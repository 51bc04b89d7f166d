// XML text to elements and back.
#pragma once

#include "catalog/element.h"

namespace seedmap {

constexpr int max_xml_depth = 64;

/// Gives the outermost element. Messages begin with `file`.
Element parse_xml(std::string_view bytes, std::string_view file);

std::string xml_text(const Element& root);

}  // namespace seedmap

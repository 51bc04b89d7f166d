// Tiled's classes and custom properties, as tags.
#pragma once

#include <string>

#include "codecs/element.h"
#include "core/text.h"

namespace seedmap {

/// Of a <tile> or an <object>. Tiled 1.9 alone writes it as "class", and the others as "type".
const std::string& tiled_class(const Element& owner);

/// Of a <property> or an <item>. Tiled writes one of several lines as the element's text.
const std::string& written_value(const Element& property);

/// The tags that a <tile>'s class and properties give it.
Names tiled_tags(const Element& tile);

/// The further tags that lie within its properties: the members of a class count as properties of
/// the tile, and each item of a list as a value of that list.
Names nested_tags(const Element& tile);

}  // namespace seedmap

// What passes between the explorer and its engine: JSON, with bytes and pictures beside it.
#pragma once

#include <nlohmann/json.hpp>

#include "codecs/json.h"
#include "core/image.h"

namespace seedmap::explorer {

/// These stand for memory that is kept until the next call, and that the page copies.
Json attached_bytes(std::string bytes);
Json attached_picture(const Image& picture);
void forget_attachments();

/// Both ways as {x, y, width, height}.
Rect rect_in(const Json& rect);
Json json_of(Rect rect);

}  // namespace seedmap::explorer

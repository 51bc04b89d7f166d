#include "protocol.h"

#include <forward_list>

#include "world/map.h"

namespace seedmap::explorer {
namespace {

std::forward_list<std::string> attachments;

}  // namespace

Json attached_bytes(std::string bytes) {
  const std::string& kept = attachments.emplace_front(std::move(bytes));
  return {{"$bytes", {reinterpret_cast<std::uintptr_t>(kept.data()), kept.size()}}};
}

Json attached_picture(const Image& picture) {
  const std::string_view bytes(reinterpret_cast<const char*>(picture.pixels().data()),
                               picture.pixels().size() * sizeof(Rgba));
  return {{"$pixels", attached_bytes(std::string(bytes))}, {"width", picture.size().width}};
}

void forget_attachments() { attachments.clear(); }

Rect rect_in(const Json& rect) {
  return checked_window(rect.at("x"), rect.at("y"), rect.at("width"), rect.at("height"));
}

Json json_of(Rect rect) {
  return {{"x", rect.x}, {"y", rect.y}, {"width", rect.width}, {"height", rect.height}};
}

}  // namespace seedmap::explorer

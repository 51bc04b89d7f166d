#include "stages/room.h"

namespace seedmap {

Attachment attached(Rooms rooms) {
  constexpr std::size_t per_slot = 384;
  std::size_t bytes = 0;
  for (const Room& room : rooms) {
    for (const std::vector<Cell>& slot : room.slots) bytes += per_slot + slot.size() * sizeof(Cell);
  }
  return {std::make_shared<const Rooms>(std::move(rooms)), bytes};
}

const Rooms& rooms_of(const Product& floor) {
  return *std::any_cast<const std::shared_ptr<const Rooms>&>(floor.attachment.content);
}

}  // namespace seedmap

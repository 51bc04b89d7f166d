#include "stages/plans/room.h"

namespace seedmap {

Attachment attached(Interior interior) {
  constexpr std::size_t per_slot = 384;
  std::size_t bytes = interior.decor.size() * sizeof(LaidDecor);
  for (const Room& room : interior.rooms) {
    for (const std::vector<Cell>& slot : room.slots) bytes += per_slot + slot.size() * sizeof(Cell);
  }
  return {std::make_shared<const Interior>(std::move(interior)), bytes};
}

const Interior& interior_of(const Product& floor) {
  return *std::any_cast<const std::shared_ptr<const Interior>&>(floor.attachment.content);
}

}  // namespace seedmap

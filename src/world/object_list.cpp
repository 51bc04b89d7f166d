#include "world/object_list.h"

#include <algorithm>

namespace seedmap {

const Object& ObjectList::Iterator::operator*() {
  const Entry entry = list_->entries_[index_];
  const Object& sort = list_->sorts_[entry.sort];
  if (sort.cell == entry.cell) return sort;
  moved_ = sort;
  moved_.cell = entry.cell;
  return moved_;
}

void ObjectList::add(const Object& object) {
  auto sort = static_cast<std::uint32_t>(sorts_.size());
  if (object.properties.empty() && object.size == Size{1, 1})
    sort = plain_sorts_.try_emplace({object.tile, object.type}, sort).first->second;
  if (sort == sorts_.size()) sorts_.push_back(object);
  entries_.push_back({object.cell, sort});
}

void ObjectList::remove_where(const std::function<bool(Cell)>& is_cleared) {
  std::erase_if(entries_, [&](const Entry& entry) { return is_cleared(entry.cell); });
}

void ObjectList::sort() {
  const auto comes_before = [](const Entry& a, const Entry& b) { return a.cell < b.cell; };
  if (!std::is_sorted(entries_.begin(), entries_.end(), comes_before))
    std::stable_sort(entries_.begin(), entries_.end(), comes_before);
}

Objects ObjectList::all() const {
  Objects objects;
  objects.reserve(size());
  for (const Object& object : *this) objects.push_back(object);
  return objects;
}

}  // namespace seedmap

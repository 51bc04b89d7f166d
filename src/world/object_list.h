// The objects of a map's layer. There may be one in every cell, so alike ones share their text.
#pragma once

#include <deque>
#include <functional>

#include "stages/object.h"

namespace seedmap {

class ObjectList {
  struct Entry {
    Cell cell;
    /// Indexes `sorts_`.
    std::uint32_t sort;
  };

 public:
  /// What it points at is valid until it moves on.
  class Iterator {
   public:
    Iterator(const ObjectList& list, std::size_t index) : list_(&list), index_(index) {}
    const Object& operator*();
    void operator++() { ++index_; }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    const ObjectList* list_;
    std::size_t index_;
    Object moved_{};
  };

  void add(const Object& object);
  void remove_where(const std::function<bool(Cell)>& is_cleared);
  /// In row order. Those of one cell keep their order.
  void sort();

  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, size()}; }

  /// Takes about ten times the memory.
  Objects all() const;
  bool operator==(const ObjectList& other) const { return all() == other.all(); }

 private:
  std::deque<Entry> entries_;
  Objects sorts_;
  /// The sorts that have one cell and no properties, by tile and type.
  std::map<std::pair<TileId, std::string>, std::uint32_t> plain_sorts_;
};

}  // namespace seedmap

// Joins the rooms of a floor.
#pragma once

#include "stages/dungeon/chamber.h"
#include "stages/dungeon/partition.h"

namespace seedmap::dungeon {

struct Link {
  std::array<int, 2> rooms;
  /// In the wall of each.
  std::array<Doorway, 2> doorways;
  /// Whether the first room shows it as wall.
  bool is_secret = false;
};

class Corridors {
 public:
  Corridors(const Partition& partition, const std::vector<Chamber>& chambers, Stream& stream,
            Cells& plan);

  /// Digs just enough to connect all rooms.
  void dig_tree();

  /// Digs more, each by chance, between rooms of one zone only.
  void dig_loops(const std::vector<int>& zones, Probability chance);

  const std::vector<Link>& links() const { return links_; }

 private:
  struct Route {
    Border border;
    /// Where it leaves each room, along the line.
    std::array<int, 2> ends;
    int cost;
  };

  /// False if it would touch another corridor. The first on each cut never does.
  bool dig(const Route& route);

  const std::vector<Chamber>& chambers_;
  Stream& stream_;
  Cells& plan_;
  /// Those not dug, cheapest first.
  std::vector<Route> routes_;
  /// For each cut, the stretches of it that corridors take.
  std::vector<std::vector<std::pair<int, int>>> taken_;
  std::vector<Link> links_;
};

}  // namespace seedmap::dungeon

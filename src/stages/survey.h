// How a pass looks further than a reach allows. It may sample another pass anywhere and as coarsely
// as it likes, list the objects in any rectangle, and ask for findings.
//
// A finding is anything that is worked out once and shared, such as the site in one square or the
// road between two. It depends only on the seed and its subject, so it is the same whoever asks.
#pragma once

#include <any>
#include <array>
#include <span>
#include <stdexcept>

#include "core/grid.h"
#include "random/hash.h"
#include "stages/object.h"

namespace seedmap {

using PassId = int;

/// Something more than cells and objects, for readers that know what to expect. The world only
/// carries it, and may copy it often.
struct Attachment {
  std::any content{};
  /// The memory that it holds, for the cache's budget.
  std::size_t bytes = 0;
};

/// What a finding is about, such as a square's coordinates or a road's two ends.
using Subject = std::array<int, 4>;

/// The world's side of a survey. Any thread may use it.
class Surveyor {
 public:
  virtual ~Surveyor() = default;
  virtual Cells sample(PassId pass, Rect nodes, int step) = 0;
  virtual Objects objects(PassId pass, Rect area) = 0;
  virtual Attachment finding(PassId pass, Subject subject) = 0;
};

struct Survey {
  /// The stage's seed on this floor, and one that is the same on all floors.
  Seed seed;
  Seed run_seed;
  /// Only if the pass declares that it reads it. Floors count from 1.
  std::optional<int> floor;
  /// The pass that asks, and the others that it has declared.
  PassId asker;
  std::span<const PassId> lookups;
  Surveyor* surveyor;
  /// The same for all stages and floors, for what several stages must agree on.
  Seed world_seed = 0;

  /// Node (x, y) is cell (x * step, y * step). See `Coarse` for what a step above 1 gives.
  Cells sample(PassId pass, Rect nodes, int step = 1) const {
    return allowed(pass).sample(pass, nodes, step);
  }

  /// Those whose anchors lie in `area`.
  Objects objects(PassId pass, Rect area) const { return allowed(pass).objects(pass, area); }

  Surveyor& allowed(PassId pass) const {
    if (pass != asker && std::ranges::count(lookups, pass) == 0)
      throw std::logic_error("a pass looks up only what it declares");
    return *surveyor;
  }
};

/// A pass that gives findings of the type `T`.
template <class T>
struct Finder {
  PassId pass;

  std::shared_ptr<const T> operator()(const Survey& survey, Subject subject) const {
    return std::any_cast<std::shared_ptr<const T>>(
        survey.allowed(pass).finding(pass, subject).content);
  }
};

}  // namespace seedmap

// Pictures written as text.
#pragma once

#include <string_view>
#include <vector>

#include "canvas.h"

namespace art {

/// Rows are separated by white space. `0` to `5` are the tones of the first ramp, `a` to `f` those
/// of the second and `A` to `F` those of the third. `.` is clear and `~` is shadow.
Canvas sprite(const std::vector<Ramp>& ramps, std::string_view rows);

/// The figure with a dark rim, which lets it read on any ground.
Canvas outlined(const Canvas& figure);

/// The figure in the middle of as few tiles as hold it.
Canvas lying(const Canvas& figure);
/// The same, outlined and with a shadow at its foot.
Canvas standing(const Canvas& figure);
/// The same again, in a pool of its own light.
Canvas glowing(const Canvas& figure, Color light);

}  // namespace art

#include "params/floor_range.h"

#include <fmt/format.h>

namespace seedmap {

FloorRange parse_floor_range(std::string_view text, const JsonPath& place) {
  const auto floor = [&](std::string_view digits, int open_end) {
    const int number =
        trimmed(digits).empty() ? open_end : parse_number<int>(trimmed(digits)).value_or(0);
    if (number < 1 || number > max_floor) {
      place.fail(
          fmt::format("\"{}\" is not floors such as \"3\", \"1..5\" or \"6..\", from 1 to {}", text,
                      max_floor));
    }
    return number;
  };
  for (const std::string_view mark : {"..", "-", "\u2013", "+"}) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) continue;
    const FloorRange range{floor(text.substr(0, at), mark == ".." ? 1 : 0),
                           floor(text.substr(at + mark.size()), max_floor)};
    if (range.first > range.last) place.fail(fmt::format("\"{}\" runs backwards", text));
    return range;
  }
  return {floor(text, 0), floor(text, 0)};
}

}  // namespace seedmap

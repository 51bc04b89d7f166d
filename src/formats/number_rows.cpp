#include "formats/number_rows.h"

#include <cstring>

namespace seedmap {
namespace {

/// A value's digits and comma, padded so that one fixed-size copy writes it.
struct Numeral {
  std::array<char, 15> text;
  std::uint8_t length;
};

std::vector<Numeral> numerals_for(const Cells& cells,
                                  const std::function<std::int64_t(int)>& number_of) {
  std::uint16_t highest = 0;
  for (const std::uint16_t value : cells.values()) highest = std::max(highest, value);
  std::vector<Numeral> numerals(highest + 1);
  for (int value = 0; Numeral & numeral : numerals) {
    char* end = std::to_chars(numeral.text.data(), &numeral.text.back(), number_of(value++)).ptr;
    *end = ',';
    numeral.length = static_cast<std::uint8_t>(end + 1 - numeral.text.data());
  }
  return numerals;
}

}  // namespace

void write_number_rows(const Cells& cells, const std::function<std::int64_t(int)>& number_of,
                       std::string_view row_end, const Sink& sink) {
  constexpr std::size_t batch = 1 << 17;
  const std::vector<Numeral> numerals = numerals_for(cells, number_of);
  const Rect window = cells.rect();
  std::vector<char> buffer(batch + (window.width + 1) * sizeof(Numeral));
  char* end = buffer.data();
  for (int y = window.y; y < window.bottom(); ++y) {
    const Numeral* table = numerals.data();
    for (const std::uint16_t value : std::span(&cells(window.x, y), window.width)) {
      const std::uint8_t length = table[value].length;
      std::memcpy(end, &table[value], sizeof(Numeral));
      end += length;
    }
    const bool last = y + 1 == window.bottom();
    end = last ? end - 1 : std::copy(row_end.begin(), row_end.end(), end - 1);
    const std::size_t size = end - buffer.data();
    if (!last && size < batch) continue;
    sink({buffer.data(), size});
    end = buffer.data();
  }
}

void write_layer_rows(const MapLayer& layer, const Catalog& catalog, std::string_view row_end,
                      const Sink& sink) {
  write_number_rows(
      layer.cells, [&](int value) { return public_value(layer.stage->layer, catalog, value); },
      row_end, sink);
}

}  // namespace seedmap

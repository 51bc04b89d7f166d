#include "formats/number_rows.h"

#include <cstring>

#include "core/parallel.h"
#include "core/vectors.h"

namespace seedmap {
namespace {

/// A value's digits and comma, padded so that one fixed-size copy writes it.
struct Numeral {
  std::array<char, 15> text;
  std::uint8_t length;
};

int highest_value(std::span<const std::uint16_t> values, int threads) {
  constexpr std::size_t part = 1 << 20;
  std::vector<std::uint16_t> highest((values.size() - 1) / part + 1);
  parallel_for(highest.size(), threads, [&](std::size_t i) {
    highest[i] =
        vectorised([own = values.subspan(i * part, std::min(part, values.size() - i * part))] {
          std::uint16_t most = 0;
          for (const std::uint16_t value : own) most = std::max(most, value);
          return most;
        });
  });
  return std::ranges::max(highest);
}

std::vector<Numeral> numerals_up_to(int highest,
                                    const std::function<std::int64_t(int)>& number_of) {
  std::vector<Numeral> numerals(highest + 1);
  for (int value = 0; Numeral & numeral : numerals) {
    char* end = std::to_chars(numeral.text.data(), &numeral.text.back(), number_of(value++)).ptr;
    *end = ',';
    numeral.length = static_cast<std::uint8_t>(end + 1 - numeral.text.data());
  }
  return numerals;
}

/// With a comma after each value. It writes up to a numeral's size past what it returns.
char* write_row(std::span<const std::uint16_t> values, const Numeral* numerals, char* end) {
  for (const std::uint16_t value : values) {
    const std::uint8_t length = numerals[value].length;
    std::memcpy(end, &numerals[value], sizeof(Numeral));
    end += length;
  }
  return end;
}

}  // namespace

void write_number_rows(const Cells& cells, const std::function<std::int64_t(int)>& number_of,
                       std::string_view row_end, const Sink& sink, int threads) {
  // Small enough for the processor's cache, and large enough that threads seldom take turns.
  constexpr int batch_cells = 1 << 16;
  const Rect window = cells.rect();
  if (window.empty()) return;
  const std::vector<Numeral> numerals =
      numerals_up_to(highest_value(cells.values(), threads), number_of);
  const int batch_rows = std::clamp(batch_cells / window.width, 1, window.height);
  struct Batch {
    std::unique_ptr<char[]> text;
    std::size_t size;
  };
  std::vector<Batch> batches(2 * static_cast<std::size_t>(threads));

  const auto make = [&](std::size_t index) {
    Batch& batch = batches[index % batches.size()];
    if (!batch.text) batch.text.reset(new char[sizeof(Numeral) * (window.width + 1) * batch_rows]);
    char* end = batch.text.get();
    const int first = window.y + static_cast<int>(index) * batch_rows;
    for (int y = first; y < std::min(first + batch_rows, window.bottom()); ++y) {
      end = write_row(std::span(&cells(window.x, y), window.width), numerals.data(), end) - 1;
      if (y + 1 < window.bottom()) end = std::copy(row_end.begin(), row_end.end(), end);
    }
    batch.size = end - batch.text.get();
  };
  parallel_in_order((window.height - 1) / batch_rows + 1, threads, make, [&](std::size_t index) {
    const Batch& batch = batches[index % batches.size()];
    sink({batch.text.get(), batch.size});
  });
}

void write_layer_rows(const MapLayer& layer, const Catalog& catalog, std::string_view row_end,
                      const Sink& sink, int threads) {
  write_number_rows(
      layer.cells, [&](int value) { return public_value(layer.stage->layer, catalog, value); },
      row_end, sink, threads);
}

}  // namespace seedmap

#include "codecs/png/deflate_blocks.h"

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "codecs/png/huffman.h"

namespace seedmap {
namespace {

constexpr int end_of_block = 256;
constexpr int value_symbol_count = 286;
constexpr int distance_symbol_count = 30;

/// A number as a symbol, which gets a Huffman code, and some bits that follow it as they are.
struct DeflateSymbol {
  int symbol;
  int extra_count = 0;
  unsigned extra = 0;
};

/// The symbol gives the number's size, and the `kept` bits after its highest.
constexpr DeflateSymbol symbol_by_size(unsigned number, int kept) {
  const int extra_count = static_cast<int>(std::bit_width(number | 1U << kept)) - 1 - kept;
  return {(extra_count << kept) + static_cast<int>(number >> extra_count), extra_count,
          number & ((1U << extra_count) - 1)};
}

/// By a token's value.
constexpr auto value_symbols = [] {
  std::array<DeflateSymbol, 512> symbols{};
  for (int i = 0; i < 256; ++i) {
    symbols[i] = {i};
    symbols[256 + i] = symbol_by_size(i, 2);
    symbols[256 + i].symbol += end_of_block + 1;
  }
  // The longest copy has a symbol of its own.
  symbols.back() = {value_symbol_count - 1};
  return symbols;
}();

/// A byte has no distance, and gets a symbol past the last, so that it needs no branch.
DeflateSymbol distance_symbol(unsigned distance) {
  const DeflateSymbol of_copy = symbol_by_size((distance - 1) & 32767, 1);
  const int is_copy = distance != 0;
  return {of_copy.symbol + 1 - is_copy, of_copy.extra_count * is_copy, of_copy.extra * is_copy};
}

/// Takes up to 56 bits at once, and may write 8 bytes past its end.
struct BitWriter {
  char* end;
  std::uint64_t waiting;
  int waiting_count;

  void put(std::uint64_t bits, int count) {
    static_assert(std::endian::native == std::endian::little);
    waiting |= bits << waiting_count;
    waiting_count += count;
    std::memcpy(end, &waiting, sizeof waiting);
    end += waiting_count >> 3;
    waiting >>= waiting_count & ~7;
    waiting_count &= 7;
  }

  void put(DeflateSymbol symbol, const HuffmanCode* codes) {
    const HuffmanCode code = codes[symbol.symbol];
    put(code.bits | std::uint64_t{symbol.extra} << code.length, code.length + symbol.extra_count);
  }
};

/// Lengths are their own symbols, and two others stand for runs of zeros.
std::vector<DeflateSymbol> length_symbols(std::span<const HuffmanCode> codes) {
  std::vector<DeflateSymbol> symbols;
  while (!codes.empty()) {
    unsigned zeros = 0;
    while (zeros < std::min<std::size_t>(codes.size(), 138) && codes[zeros].length == 0) ++zeros;
    symbols.push_back(zeros >= 11  ? DeflateSymbol{18, 7, zeros - 11}
                      : zeros >= 3 ? DeflateSymbol{17, 3, zeros - 3}
                                   : DeflateSymbol{codes[0].length});
    codes = codes.subspan(zeros >= 3 ? zeros : 1);
  }
  return symbols;
}

/// The codes of the values and then of the distances, as their lengths, in a code of their own.
void put_codes(std::span<const HuffmanCode> codes, BitWriter& out) {
  constexpr std::array<int, 19> order = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                         11, 4,  12, 3, 13, 2, 14, 1, 15};
  const std::vector<DeflateSymbol> symbols = length_symbols(codes);
  std::vector<std::uint32_t> counts(order.size());
  for (const DeflateSymbol& each : symbols) ++counts[each.symbol];
  const std::vector<HuffmanCode> length_codes = huffman_codes(counts, 7);
  out.put(value_symbol_count - 257, 5);
  out.put(distance_symbol_count - 1, 5);
  out.put(order.size() - 4, 4);
  for (const int symbol : order) out.put(length_codes[symbol].length, 3);
  for (const DeflateSymbol& each : symbols) out.put(each, length_codes.data());
}

}  // namespace

std::string DeflateBlocks::take_block(bool is_last) {
  std::vector<std::uint32_t> value_counts(value_symbol_count);
  std::vector<std::uint32_t> distance_counts(distance_symbol_count + 1);
  for (const auto [value, distance] : tokens_) {
    ++value_counts[value_symbols[value].symbol];
    ++distance_counts[distance_symbol(distance).symbol];
  }
  value_counts[end_of_block] = 1;
  distance_counts.pop_back();
  constexpr int longest_code = 15;
  std::vector<HuffmanCode> codes = huffman_codes(value_counts, longest_code);
  for (const HuffmanCode code : huffman_codes(distance_counts, longest_code)) codes.push_back(code);

  // The codes take under 600 bytes, and a token up to 48 bits.
  std::string bytes(1024 + 6 * tokens_.size(), '\0');
  BitWriter out{bytes.data(), waiting_bits_, waiting_count_};
  constexpr int with_own_codes = 2;
  out.put(is_last, 1);
  out.put(with_own_codes, 2);
  put_codes(codes, out);
  codes.push_back({});
  const HuffmanCode* value_codes = codes.data();
  // A copy can stay in registers.
  BitWriter body = out;
  for (const auto [value, distance] : tokens_) {
    body.put(value_symbols[value], value_codes);
    body.put(distance_symbol(distance), value_codes + value_symbol_count);
  }
  body.put({end_of_block}, value_codes);
  if (is_last) body.put(0, 7);

  tokens_.clear();
  waiting_bits_ = body.waiting;
  waiting_count_ = body.waiting_count;
  bytes.resize(body.end - bytes.data());
  return bytes;
}

}  // namespace seedmap

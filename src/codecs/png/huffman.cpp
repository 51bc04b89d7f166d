#include "codecs/png/huffman.h"

#include <algorithm>

namespace seedmap {
namespace {

/// The depths of the leaves of Huffman's tree, whose weights are sorted.
std::vector<int> leaf_depths(std::vector<std::uint32_t> weights) {
  const std::size_t leaves = weights.size();
  std::vector<std::size_t> parents(2 * leaves - 1);
  // Branches are made in order of weight too, so the lightest node heads one of two queues.
  std::size_t leaf = 0;
  std::size_t branch = leaves;
  const auto take_lightest = [&] {
    const bool is_leaf =
        leaf < leaves && (branch == weights.size() || weights[leaf] <= weights[branch]);
    const std::size_t node = is_leaf ? leaf++ : branch++;
    parents[node] = weights.size();
    return weights[node];
  };
  while (weights.size() < parents.size()) {
    const std::uint32_t first = take_lightest();
    weights.push_back(first + take_lightest());
  }
  std::vector<int> depths(parents.size());
  for (std::size_t node = depths.size() - 1; node-- > 0;) depths[node] = depths[parents[node]] + 1;
  depths.resize(leaves);
  return depths;
}

std::uint16_t reversed_bits(unsigned code, int length) {
  unsigned bits = 0;
  for (int bit = 0; bit < length; ++bit) bits = bits << 1 | (code >> bit & 1);
  return static_cast<std::uint16_t>(bits);
}

}  // namespace

std::vector<HuffmanCode> huffman_codes(std::vector<std::uint32_t> counts, int longest) {
  // Some readers refuse a code with a single symbol.
  for (std::size_t i = 0; std::ssize(counts) - std::count(counts.begin(), counts.end(), 0U) < 2;
       ++i)
    counts[i] = std::max(counts[i], 1U);
  std::vector<std::pair<std::uint32_t, std::size_t>> occurring;
  for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
    if (counts[symbol] > 0) occurring.emplace_back(counts[symbol], symbol);
  }
  std::sort(occurring.begin(), occurring.end());

  // The rarest symbols are taken for more common than they are, until the tree is low enough.
  std::vector<int> depths = {longest + 1};
  for (std::uint32_t least = 1; *std::max_element(depths.begin(), depths.end()) > longest;
       least *= 2) {
    std::vector<std::uint32_t> weights(occurring.size());
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] = std::max(occurring[i].first, least);
    depths = leaf_depths(std::move(weights));
  }

  std::vector<HuffmanCode> codes(counts.size());
  std::vector<unsigned> next_code(longest + 2);
  for (std::size_t i = 0; i < depths.size(); ++i) {
    codes[occurring[i].second].length = static_cast<std::uint16_t>(depths[i]);
    ++next_code[depths[i] + 1];
  }
  for (int length = 1; length <= longest; ++length)
    next_code[length] = 2 * (next_code[length] + next_code[length - 1]);
  for (HuffmanCode& code : codes) code.bits = reversed_bits(next_code[code.length]++, code.length);
  return codes;
}

}  // namespace seedmap

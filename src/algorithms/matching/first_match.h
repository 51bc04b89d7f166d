// Finds the first of some rules that holds in each cell. A rule holds unless the value of an input
// fails it.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace seedmap {

struct MatchRule {
  /// The values from `from` up to `to`, which is left out.
  struct Failing {
    std::size_t input;
    int from;
    int to;
  };

  std::uint16_t result;
  std::vector<Failing> failing{};
};

class FirstMatch {
 public:
  static constexpr int value_count = 1 << 16;

  explicit FirstMatch(std::span<const MatchRule> rules);

  /// Gives each cell of a row the result of its first rule, or 0. There is a row for each input.
  void match(std::span<const std::uint16_t* const> inputs, std::span<std::uint16_t> out) const;

 private:
  /// One for each rule of a group.
  using Bits = std::uint16_t;

  /// The rules that an input fails change at a few values only. Comparing a vector of cells with
  /// each of those is quicker than looking the cells up one by one.
  struct Test {
    struct Step {
      /// The value before the change, less 32768: processors compare signed numbers best.
      std::int16_t after;
      Bits change;
    };

    std::size_t input;
    Bits failed_at_zero;
    std::vector<Step> steps{};
    /// In place of too many steps: by value, up to the last change.
    std::vector<Bits> failed{};
  };

  /// Up to 16 rules, tested together.
  struct Group {
    std::vector<std::uint16_t> results;
    std::vector<Test> tests;
  };

  static Group group_of(std::span<const MatchRule> rules);
  static Test test_of(std::size_t input, const std::map<int, Bits>& failed_from);
  template <class Count>
  void match_strip(std::span<const std::uint16_t* const> inputs, int start, Count count,
                   std::uint16_t* out) const;

  /// Groups and their results run from last to first, so that an earlier rule overwrites a later.
  std::vector<Group> groups_;
};

}  // namespace seedmap

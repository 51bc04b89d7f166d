#include "api/state.h"
#include "params/decimal.h"
#include "random/dice.h"
#include "random/seed_text.h"
#include "source/seeds.h"

namespace seedmap::api {
namespace {

/// Spends the next draw of `stream`.
seedmap::Stream one_draw(Stream& stream) { return seedmap::Stream(stream.seed, stream.position++); }

}  // namespace

std::uint32_t seed_from_number(std::string_view digits) {
  return with_public_errors([&] { return parse_seed(digits); });
}

std::uint32_t seed_from_code(std::string_view code) {
  return with_public_errors([&] { return code_seed(code); });
}

std::string code_from_seed(std::uint32_t seed) { return seed_code(seed); }

std::string code_notice(std::string_view code) {
  return with_public_errors([&] { return seedmap::code_notice(code).value_or(""); });
}

std::uint32_t seed_from_phrase(std::string_view phrase) {
  return with_public_errors([&] { return phrase_seed(phrase); });
}

Stream Stream::labelled(std::string_view label) const { return {seedmap::label(seed, label), 0}; }

std::uint32_t Stream::next() { return one_draw(*this).next(); }

std::int32_t Stream::integer(std::int32_t low, std::int32_t high) {
  if (low > high) throw Error(fmt::format("no number lies from {} up to {}", low, high));
  return static_cast<std::int32_t>(one_draw(*this).between(low, high));
}

bool Stream::chance(double probability) {
  if (!(probability >= 0 && probability <= 1)) {
    throw Error(fmt::format("the probability {} is not between 0 and 1", probability));
  }
  return one_draw(*this).chance(to_probability(probability));
}

std::uint32_t Stream::pick(std::uint32_t count) {
  if (count == 0) throw Error("there is nothing to pick from");
  return one_draw(*this).below(count);
}

std::uint32_t Stream::weighted_pick(std::span<const double> weights) {
  if (weights.size() > max_weights)
    throw Error(fmt::format("more weights than the limit of {}", max_weights));
  Weights table;
  for (const double weight : weights) {
    if (!(weight >= 0 && weight <= max_written_weight)) {
      throw Error(fmt::format("the weight {} is not between 0 and {}", weight, max_written_weight));
    }
    table.add(to_weight(weight));
  }
  if (table.total() == 0) throw Error("the weights sum to zero");
  return table.pick(next());
}

std::int32_t Stream::roll(std::string_view dice) {
  const std::optional<Dice> parsed = Dice::parse(dice);
  if (!parsed) throw Error(fmt::format("\"{}\" is not like 3d6 or 2d6+1", dice));
  seedmap::Stream draws(seed, position);
  position += parsed->count;
  return parsed->roll(draws);
}

}  // namespace seedmap::api

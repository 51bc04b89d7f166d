// seedmap rng
#include <fmt/format.h>

#include <numeric>

#include "cli/map_options.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "params/decimal.h"
#include "random/dice.h"
#include "random/lcg.h"

namespace seedmap::cli {
namespace {

constexpr int max_shuffled = 1'000'000;

/// Narrows the seed in the order that a world does: floor, stage, purpose, chunk.
Seed stream_seed(const Arguments& arguments, Seed seed) {
  arguments.at_most_one_of({"--stage", "--stream"});
  if (const auto floor = arguments.integer("--floor", 1, max_floor))
    seed = floor_seed(seed, *floor);
  if (arguments.has("--stage")) seed = stage_seed(seed, name_hash(arguments.text("--stage")));
  if (const auto id = arguments.integer<std::uint32_t>("--stream")) seed = stage_seed(seed, *id);
  for (const std::string& purpose : arguments.all("--label")) seed = label(seed, purpose);
  if (const auto chunk = arguments.place("--chunk")) seed = block_seed(seed, {chunk->x, chunk->y});
  return seed;
}

/// A list, or the numbers from 0 to below a count.
Names items_to_shuffle(const Arguments& arguments) {
  if (!parse_number<std::int64_t>(arguments.text("--shuffle"))) {
    return split(arguments.text("--shuffle"), ",");
  }
  Names items(*arguments.integer("--shuffle", 1, max_shuffled));
  for (int number = 0; std::string & item : items) item = std::to_string(number++);
  return items;
}

/// In byte order of the names, as a parameter file's tables are.
std::pair<Names, Weights> parse_table(const std::string& text) {
  std::map<std::string, Weight> entries;
  for (const std::string& entry : split(text, ",")) {
    const Names parts = split(entry, "=:");
    const double weight = parts.size() == 1 ? 1 : parse_number<double>(parts[1]).value_or(-1);
    if (parts.size() > 2 || parts[0].empty() || !(weight >= 0 && weight <= max_written_weight)) {
      refuse("--pick: \"{}\" is not a name and a weight, such as oak=2.5", entry);
    }
    if (!entries.emplace(parts[0], to_weight(weight)).second) {
      refuse("--pick: \"{}\" is listed twice", parts[0]);
    }
  }
  std::pair<Names, Weights> table;
  for (const auto& [name, weight] : entries) {
    table.first.push_back(name);
    table.second.add(weight);
  }
  if (table.second.total() == 0) refuse("--pick: the weights sum to zero");
  return table;
}

/// Gives the next line of output each time that it is called.
template <class AnyStream>
std::function<std::string()> sampler(const Arguments& arguments, AnyStream stream) {
  arguments.at_most_one_of({"--int", "--dice", "--shuffle", "--pick", "--unit"});
  if (const auto range = arguments.range("--int", INT32_MIN, UINT32_MAX)) {
    return [=]() mutable { return std::to_string(stream.between(range->first, range->second)); };
  }
  if (arguments.has("--dice")) {
    const std::optional<Dice> dice = Dice::parse(arguments.text("--dice"));
    if (!dice) refuse("--dice: \"{}\" is not like 3d6 or 2d6+1", arguments.text("--dice"));
    return [=]() mutable { return std::to_string(dice->roll(stream)); };
  }
  if (arguments.has("--shuffle")) {
    return [stream, items = items_to_shuffle(arguments)]() mutable {
      Names shuffled = items;
      stream.shuffle(std::span(shuffled));
      return join(shuffled, ",");
    };
  }
  if (arguments.has("--pick")) {
    return [stream, table = parse_table(arguments.text("--pick"))]() mutable {
      return table.first[table.second.pick(stream.next())];
    };
  }
  if (arguments.has("--unit")) {
    return [=]() mutable { return fmt::format("{}", stream.next() / double{certain}); };
  }
  return [=]() mutable { return std::to_string(stream.next()); };
}

ExitStatus run_rng(const Arguments& arguments) {
  Console console(arguments);
  const std::optional<Seed> given = given_seed(arguments, {}, console);
  if (!given) refuse("give --seed, --code or --phrase");
  const Seed seed = stream_seed(arguments, *given);
  const auto skip = arguments.integer<std::uint32_t>("--skip").value_or(0);
  const auto next_line = arguments.choice("--generator", {"mulberry32", "lcg"}) == "lcg"
                             ? sampler(arguments, LcgStream(seed, skip))
                             : sampler(arguments, Stream(seed, skip));
  const std::uint32_t count =
      arguments.integer<std::uint32_t>("--count").value_or(arguments.has("--shuffle") ? 1 : 10);
  console.say(fmt::format("the stream starts from {}", seed));

  std::string lines;
  for (std::uint32_t line = 0; line < count; ++line) {
    (lines += next_line()) += '\n';
    if (lines.size() > 1 << 16 || line + 1 == count)
      write_standard_output(std::exchange(lines, {}));
  }
  return Done;
}

}  // namespace

Command rng_command() {
  using Count = Option::Count;
  const Options own = {
      {"--floor", Count::Optional, "N", "Take this floor's seed"},
      {"--stage", Count::Optional, "NAME", "The stream of the stage with this name"},
      {"--stream", Count::Optional, "N", "The stream of the stage with this stream number"},
      {"--label", Count::Any, "TEXT", "A labelled stream under that; may be repeated"},
      {"--chunk", Count::Optional, "CX,CY", "The stream of a chunk, block or region under that"},
      {"--generator", Count::Optional, "NAME", "mulberry32 (the default) or lcg"},
      {"--skip", Count::Optional, "N", "Draws to pass over first"},
      {"-n,--count", Count::Optional, "N", "Lines to print (default: 10, or one shuffle)"},
      {"--unit", Count::Flag, "", "Print each draw divided by 2^32"},
      {"--int", Count::Optional, "LOW..HIGH", "Print whole numbers, both ends included"},
      {"--dice", Count::Optional, "DICE", "Print rolls, such as 3d6 or 2d6+1"},
      {"--shuffle", Count::Optional, "LIST", "Print a list such as a,b,c, or 0 to N-1, shuffled"},
      {"--pick", Count::Optional, "TABLE", "Print weighted picks, such as oak=6,rock=1"},
      quiet_option()};
  return {"rng", "Print the draws of any stream, to check a port against.",
          "seedmap rng --seed 12345 --label loot --dice 3d6", seed_options() + own, run_rng};
}

}  // namespace seedmap::cli

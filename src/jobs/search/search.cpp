#include "jobs/search/search.h"

#include <fstream>

#include "core/parallel.h"
#include "jobs/search/contents.h"
#include "jobs/search/measure.h"
#include "random/seed_text.h"

namespace seedmap {
namespace {

/// What to print for the seed; nothing if it does not match.
std::string try_seed(const SeedSearch& search, Seed seed) {
  const WorldKey key{seed, search.key.tick, search.key.floor};
  const auto figures = measure_world(search.recipe, key, search.window, search.conditions);
  if (!figures) return "";
  std::string text = fmt::format("{}\t{}", seed, seed_code(seed));
  for (std::size_t i = 0; const Condition& condition : search.conditions) {
    const bool is_share = condition.measure.kind == Measure::Kind::Share;
    text +=
        fmt::format("\t{} = {:.{}f}", condition.measure.label, (*figures)[i++], is_share ? 4 : 0);
  }
  text += '\n';
  for (const std::optional<int> floor : search.listed_floors)
    text += contents_text(search.recipe, {seed, key.tick, floor}, search.window);
  return text;
}

}  // namespace

// Seeds are tried a round at a time, which keeps the order and needs no more memory for a longer
// range.
std::int64_t search_seeds(const SeedSearch& search, const SeedList& seeds,
                          const Listener& listener) {
  const std::int64_t total = search.shard.share_of(seeds.size());
  std::int64_t tried = 0;
  std::int64_t found = 0;
  for (std::int64_t round = search.threads; tried < total && found < search.limit;
       round = std::min<std::int64_t>(2 * round, 512 * search.threads)) {
    Names results(std::min(round, total - tried));
    parallel_for(results.size(), search.threads, [&](std::size_t i) {
      results[i] =
          try_seed(search, seeds[search.shard.place_of(tried + static_cast<std::int64_t>(i))]);
    });
    for (std::size_t i = 0; i < results.size() && found < search.limit; ++i, ++tried) {
      if (results[i].empty()) continue;
      listener.print(results[i]);
      ++found;
    }
    listener.progress("searching", tried, total);
  }
  listener.say(fmt::format("{} of {} matched", found, counted(tried, "seed")));
  if (found < search.limit && search.limit != INT64_MAX)
    listener.warn_of({fmt::format(
        "the seeds ran out before the limit of {} was reached; give more seeds, or ask for less",
        search.limit)});
  return found;
}

Fate fate_of_seed_list(const fs::path& file) {
  std::string line;
  std::getline(std::ifstream(file, std::ios::binary), line);
  const Names columns = split(line.substr(0, 64), "\t");
  const std::optional<Seed> seed = parse_number<Seed>(columns[0]);
  return seed && columns.size() > 1 && columns[1] == seed_code(*seed) ? Fate::Replaced
                                                                      : Fate::SetAside;
}

}  // namespace seedmap

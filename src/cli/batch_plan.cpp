#include "cli/batch_plan.h"

#include <iostream>

#include "core/error.h"

namespace seedmap::cli {
namespace {

constexpr std::size_t most_kept_recipes = 32;

std::string read_standard_input(const fs::path& /*name*/) {
  std::string bytes;
  for (std::array<char, 1 << 15> piece; std::cin.read(piece.data(), piece.size()).gcount() > 0;) {
    bytes.append(piece.data(), std::cin.gcount());
    check_input_size("standard input", bytes.size());
  }
  return bytes;
}

/// It must be one folder's name on any system, and none of the batch's own files.
void check_folder_name(const std::string& name, const JsonPath& place) {
  constexpr std::size_t longest = 200;
  const bool plain = std::ranges::none_of(name, [](unsigned char letter) {
    return letter < ' ' ||
           std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(letter)) != std::string::npos;
  });
  const std::string lower = lowercase(name);
  const bool is_device = find_name({"con", "prn", "aux", "nul"}, name).has_value();
  if (!plain || is_device || name.empty() || name.size() > longest || name.starts_with('.') ||
      lower == batch_index_name || lower.starts_with("contact-sheet")) {
    place.fail(fmt::format("the name {} cannot be a folder's name", json_string(name)));
  }
}

/// Remembers who has each name, in any letter case.
class Claims {
 public:
  void claim(const std::string& name, const JsonPath& place, std::string_view problem) {
    const auto [entry, is_new] = places_.emplace(lowercase(name), place.text());
    if (!is_new) place.fail(fmt::format("this and {} {}", entry->second, problem));
  }

 private:
  std::map<std::string, std::string> places_;
};

}  // namespace

BatchPlan::BatchPlan(const Arguments& arguments, const FileReader& read, Console& console)
    : shows_ticks_(arguments.has("--tick") || arguments.has("--ticks")),
      ticks_(arguments.range("--ticks", 0, UINT32_MAX)) {
  if (arguments.has("--list") != typed_seeds(arguments).empty()) {
    refuse("give the maps either as --seeds, or as a --list");
  }
  arguments.at_most_one_of({"--tick", "--ticks"});
  if (arguments.has("--list")) {
    if (arguments.has("--floors") || ticks_)
      refuse("with a --list, each row has its own floor and tick");
  } else {
    seeds_ = chosen_seeds(arguments);
    console.say(fmt::format("seeds {}", join(typed_seeds(arguments), ", ")));
  }
  if (arguments.has("--floors")) floors_ = chosen_floors(arguments, {});

  std::vector<Source> sources;
  Claims names;
  for (const std::string& text : arguments.all("SOURCE")) {
    const Source& source = sources.emplace_back(find_source(text, read));
    if (source.recorded() && !source.recorded()->edits.empty())
      refuse("{} has edits, which belong to one map", text);
    add_series(source, chosen_overrides(source, arguments, console), arguments, console);
    const JsonPath place{source.parameters.path.string()};
    check_folder_name(series_.back().name, place);
    names.claim(
        series_.back().name, place,
        fmt::format(
            R"(are both called "{}", so their maps would share a folder; change one "name")",
            series_.back().name));
  }
  if (!seeds_) {
    const std::string list = arguments.text("--list");
    add_listed(sources, read_map_list(list, list == "-" ? read_standard_input : read), arguments,
               console);
  }
  const bool overflows = seeds_ && (seeds_->size() > max_batch_maps ||
                                    (ticks_ && ticks_->second - ticks_->first > max_batch_maps));
  if (overflows || size() > max_batch_maps)
    refuse("this is more than the limit of {} maps in a batch", max_batch_maps);
}

std::shared_ptr<const Press> BatchPlan::add_series(const Source& source, const Names& overrides,
                                                   const Arguments& arguments, Console& console) {
  Recipe recipe = load_recipe(source.parameters, overrides, {&catalogs_});
  if (series_.size() < arguments.all("SOURCE").size()) report_warnings(recipe.warnings, console);
  const Rect window = chosen_window(arguments, source, recipe);
  Series series{source.parameters,
                overrides,
                chosen_output(arguments, source, recipe, window.size(), console),
                recipe.name,
                chosen_key(arguments, source, 0),
                window};
  auto press = std::make_shared<const Press>(std::move(recipe), series.output);
  press->writer.check_size(window);
  if (series_.size() < most_kept_recipes) series.kept = press;
  series_.push_back(std::move(series));
  return press;
}

void BatchPlan::add_listed(const std::vector<Source>& sources, const std::vector<ListedMap>& maps,
                           const Arguments& arguments, Console& console) {
  Names source_names;
  std::map<std::pair<std::size_t, Names>, std::size_t> known;
  for (std::size_t source = 0; source < sources.size(); ++source) {
    source_names.push_back(series_[source].name);
    known[{source, {}}] = source;
  }
  const auto add = [&](const ListedMap& map, std::size_t source) {
    const auto [entry, is_new] = known.try_emplace({source, map.overrides}, series_.size());
    std::shared_ptr<const Press> press;
    if (is_new)
      press = add_series(sources[source], series_[source].overrides + map.overrides, arguments,
                         console);
    const Series& series = series_[entry->second];
    const WorldKey key{map.seed, map.tick.value_or(series.key.tick),
                       map.floor ? map.floor : series.key.floor};
    Order order = order_for(entry->second, map.name.empty() ? series.name : map.name, key,
                            shows_ticks_ || map.tick);
    const Cell origin = map.origin.value_or(Cell{series.window.x, series.window.y});
    const Size size = map.size.value_or(series.window.size());
    order.window = checked_window(origin.x, origin.y, size.width, size.height);
    if (map.size) (press ? press : press_for(order))->writer.check_size(order.window);
    listed_.push_back(std::move(order));
  };

  Claims names;
  Claims folders;
  for (const ListedMap& map : maps) {
    if (!map.name.empty()) {
      names.claim(map.name, map.place, fmt::format("both have the name {}", json_string(map.name)));
      if (map.source.empty() && sources.size() > 1)
        map.place.fail("with several SOURCEs, a row with a name needs a source");
    }
    const auto chosen = map.source.empty() ? sources.size()
                                           : map.place.index_in(source_names, map.source, "source");
    for (std::size_t source = 0; source < sources.size(); ++source) {
      if (chosen != sources.size() && chosen != source) continue;
      try {
        add(map, source);
      } catch (const InputError& error) {
        map.place.fail(error.what());
      }
      const BatchEntry& entry = listed_.back().entry;
      check_folder_name(entry.name, map.place);
      folders.claim(entry.folder, map.place,
                    fmt::format("would share the folder {}; give one a name", entry.folder));
    }
  }
}

Order BatchPlan::order_for(std::size_t series, const std::string& name, WorldKey key,
                           bool shows_tick) const {
  std::string folder = fmt::format("{}/{}", name, key.seed);
  if (key.floor) folder += fmt::format("/floor-{}", *key.floor);
  if (shows_tick) folder += fmt::format("/tick-{}", key.tick);
  return {{name, key, folder}, series_[series].window, series};
}

std::int64_t BatchPlan::size() const {
  if (!seeds_) return std::ssize(listed_);
  return std::ssize(series_) * seeds_->size() * std::max<std::int64_t>(1, std::ssize(floors_)) *
         (ticks_ ? ticks_->second - ticks_->first + 1 : 1);
}

Order BatchPlan::operator[](std::int64_t index) const {
  if (!seeds_) return listed_[index];
  const auto next_digit = [&](std::int64_t base) {
    return std::exchange(index, index / base) % base;
  };
  const std::int64_t tick =
      ticks_ ? ticks_->first + next_digit(ticks_->second - ticks_->first + 1) : -1;
  const std::optional<int> floor =
      floors_.empty() ? std::nullopt : floors_[next_digit(std::ssize(floors_))];
  const Seed seed = (*seeds_)[next_digit(seeds_->size())];
  const Series& series = series_[index];
  return order_for(index, series.name,
                   {seed, tick < 0 ? series.key.tick : static_cast<Tick>(tick),
                    floor ? floor : series.key.floor},
                   shows_ticks_);
}

std::shared_ptr<const Press> BatchPlan::press_for(const Order& order) const {
  const Series& series = series_[order.series];
  if (series.kept) return series.kept;
  return std::make_shared<const Press>(load_recipe(series.file, series.overrides, {&catalogs_}),
                                       series.output);
}

}  // namespace seedmap::cli

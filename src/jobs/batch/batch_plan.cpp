#include "jobs/batch/batch_plan.h"

#include "core/digest.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr std::size_t most_kept_recipes = 32;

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

/// Gives each warning once, at the first row that has it, and only the first few.
class RowWarnings {
 public:
  void add(const JsonPath& place, const Names& warnings) {
    for (const std::string& warning : warnings) {
      if (seen_.insert(warning).second && lines_.size() < most)
        lines_.push_back(fmt::format("{}: {}", place.text(), warning));
    }
  }

  Names lines() const {
    if (seen_.size() <= most) return lines_;
    return lines_ + Names{fmt::format("and {} more such warnings", seen_.size() - most)};
  }

 private:
  static constexpr std::size_t most = 5;

  std::set<std::string> seen_;
  Names lines_;
};

}  // namespace

BatchPlan::BatchPlan(BatchRequest request, const FileReader& read, const Listener& listener)
    : choices_(std::move(request.choices)),
      shows_ticks_(choices_.tick || request.ticks),
      shares_atlas_(request.shares_atlas),
      seeds_(std::move(request.seeds)),
      floors_(std::move(request.floors)),
      ticks_(request.ticks) {
  Claims names;
  for (const std::string& text : request.sources) {
    add_source(text, read, listener);
    const std::string& name = series_.back().name;
    const JsonPath place{sources_.back().parameters.path.string()};
    check_folder_name(name, place);
    names.claim(
        name, place,
        fmt::format(
            R"(are both called "{}", so their maps would share a folder; change one "name")",
            name));
  }
  add_listed(request.list, listener);
  const bool overflows = seeds_ && (seeds_->size() > max_batch_maps ||
                                    (ticks_ && ticks_->second - ticks_->first > max_batch_maps));
  if (overflows || size() > max_batch_maps)
    refuse("this is more than the limit of {} maps in a batch", max_batch_maps);
}

void BatchPlan::add_source(const std::string& text, const FileReader& read,
                           const Listener& listener) {
  Source& source = sources_.emplace_back(find_source(text, read));
  if (source.recorded() && !source.recorded()->edits.empty())
    refuse("{} has edits, which belong to one map", text);
  Recipe recipe = load_source(source, choices_, &catalogs_);
  // It may be a kept version, which later loads must read too.
  source.parameters = recipe.file;
  report_on(recipe, listener);
  const std::vector own_floor = {chosen_key(source, choices_, 0).floor};
  if (seeds_)
    listener.warn_of(
        choice_warnings(source, choices_, recipe, floors_.empty() ? own_floor : floors_));
  const auto press = add_series(sources_.size() - 1, choices_, std::move(recipe), listener);
  listener.say_all(press->writer.remarks());
}

std::shared_ptr<const Press> BatchPlan::add_series(std::size_t source, const Choices& choices,
                                                   Recipe recipe, const Listener& listener) {
  const Source& opened = sources_[source];
  const Rect window = chosen_window(opened, choices, recipe);
  Series series{source,
                choices.overrides,
                chosen_output(opened, choices),
                recipe.name,
                chosen_key(opened, choices, 0),
                window,
                recipe.basis,
                BeatenOverrides(recipe, choices.overrides.size())};
  check_picture(series.output, recipe, window.size(), listener);
  auto press = std::make_shared<const Press>(std::move(recipe), series.output);
  press->writer.check_size(window);
  if (shares_atlas_) {
    check_has_atlas(series.output);
    series.atlas = atlas_digests(press->writer);
  }
  if (series_.size() < most_kept_recipes) series.kept = press;
  series_.push_back(std::move(series));
  return press;
}

void BatchPlan::add_listed(const std::vector<ListedMap>& maps, const Listener& listener) {
  Names source_names;
  std::map<std::pair<std::size_t, Names>, std::size_t> known;
  for (std::size_t source = 0; source < sources_.size(); ++source) {
    source_names.push_back(series_[source].name);
    known[{source, {}}] = source;
  }
  const auto add = [&](const ListedMap& map, std::size_t source) {
    const auto [entry, is_new] = known.try_emplace({source, map.overrides}, series_.size());
    std::shared_ptr<const Press> press;
    if (is_new) {
      Choices choices = choices_;
      choices.overrides = choices.overrides + map.overrides;
      press = add_series(source, choices,
                         reload_source(sources_[source], choices.overrides, &catalogs_), listener);
    }
    add_row(map, entry->second);
    if (map.size)
      (press ? press : press_for(listed_.back()))->writer.check_size(listed_.back().window);
  };

  RowWarnings warnings;
  Claims names;
  Claims folders;
  for (const ListedMap& map : maps) {
    if (map.notice) listener.say(fmt::format("note: {}: {}", map.place.text(), *map.notice));
    if (!map.name.empty()) {
      names.claim(map.name, map.place, fmt::format("both have the name {}", json_string(map.name)));
      if (map.source.empty() && sources_.size() > 1)
        map.place.fail("with several SOURCEs, a row with a name needs a source");
    }
    const auto chosen = map.source.empty() ? sources_.size()
                                           : map.place.index_in(source_names, map.source, "source");
    for (std::size_t source = 0; source < sources_.size(); ++source) {
      if (chosen != sources_.size() && chosen != source) continue;
      const std::size_t first = listed_.size();
      try {
        add(map, source);
      } catch (const InputError& error) {
        map.place.fail(error.what());
      }
      for (const Order& order : std::span(listed_).subspan(first)) {
        const BatchEntry& entry = order.entry;
        check_folder_name(entry.name, map.place);
        folders.claim(entry.folder, map.place,
                      fmt::format("would share the folder {}; give one a name", entry.folder));
        warnings.add(map.place, series_[order.series].beaten.warnings_on({entry.key.floor}));
      }
    }
  }
  listener.warn_of(warnings.lines());
}

void BatchPlan::add_row(const ListedMap& map, std::size_t series) {
  const Series& own = series_[series];
  const Cell origin = map.origin.value_or(Cell{own.window.x, own.window.y});
  const Size size = map.size.value_or(own.window.size());
  const Rect window = checked_window(origin.x, origin.y, size.width, size.height);
  const std::vector floors =
      map.floor || floors_.empty() ? std::vector{map.floor ? map.floor : own.key.floor} : floors_;
  const Tick own_tick = map.tick.value_or(own.key.tick);
  const Choices::Pair ticks = map.tick || !ticks_ ? Choices::Pair(own_tick, own_tick) : *ticks_;
  for (const std::optional<int> floor : floors) {
    for (std::int64_t tick = ticks.first; tick <= ticks.second; ++tick) {
      if (listed_.size() == max_batch_maps)
        refuse("this is more than the limit of {} maps in a batch", max_batch_maps);
      listed_.push_back(order_for(series, map.name.empty() ? own.name : map.name,
                                  {map.seed, static_cast<Tick>(tick), floor},
                                  shows_ticks_ || map.tick));
      listed_.back().window = window;
    }
  }
}

Order BatchPlan::order_for(std::size_t series, const std::string& name, WorldKey key,
                           bool shows_tick) const {
  std::string folder = fmt::format("{}/{}", name, key.seed);
  if (key.floor) folder += fmt::format("/floor-{}", *key.floor);
  if (shows_tick) folder += fmt::format("/tick-{}", key.tick);
  return {BatchEntry{name, key, folder}, series_[series].window, series};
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

std::optional<SharedAtlas> BatchPlan::shared_atlas_of(const Order& order,
                                                      const fs::path& root) const {
  if (!shares_atlas_) return std::nullopt;
  const Series& series = series_[order.series];
  const Series& plain = series_[series.source];
  SharedAtlas atlas{root / plain.name / atlas_name, series.atlas};
  // A row's overrides may change the art.
  if (series.atlas != plain.atlas) {
    Digest all;
    for (const auto& [name, digest] : series.atlas) all.add(name).add(digest);
    atlas.folder += '-' + all.text();
  }
  return atlas;
}

std::shared_ptr<const Press> BatchPlan::press_for(const Order& order) const {
  const Series& series = series_[order.series];
  if (series.kept) return series.kept;
  return std::make_shared<const Press>(
      reload_source(sources_[series.source], series.overrides, &catalogs_), series.output);
}

}  // namespace seedmap

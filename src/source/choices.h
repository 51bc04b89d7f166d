// From a source and what the user chose, to a world, its window and its files. The command line and
// the library both come this way. Whatever was not chosen is as the source recorded it, or else the
// default.
#pragma once

#include "source/source.h"

namespace seedmap {

struct Choices {
  /// Wide enough for whatever was typed, so that it can be refused by its value.
  using Pair = std::pair<std::int64_t, std::int64_t>;

  /// Assignments, as `--set` takes them.
  Names overrides{};
  bool accepts_changes = false;
  std::optional<Tick> tick{};
  std::optional<int> floor{};
  std::optional<Pair> origin{};
  std::optional<Pair> size{};
  std::optional<Names> formats{};
  std::optional<int> scale{};
  std::optional<int> split{};
  std::optional<int> extrusion{};
  bool links_tilesets = false;
  /// Where the parameter file of a manifest or a save lies now.
  std::optional<fs::path> parameters{};
  /// Beside those of the file's "renamed".
  std::map<std::string, std::string> renamed{};
};

/// If the inputs of a manifest or a save have changed, it takes their kept version. Without one it
/// refuses, unless a save's layers are as they were. Accepted changes go before both. The recipe's
/// notes and warnings tell which happened, and what became of the edits.
Recipe load_source(const Source& source, const Choices& choices, CatalogCache* catalogs = nullptr);

/// For a source that was loaded before, and so need not be compared with its record again.
Recipe reload_source(const Source& source, const Names& overrides,
                     CatalogCache* catalogs = nullptr);

WorldKey chosen_key(const Source& source, const Choices& choices, Seed seed);

/// With the recorded edits, which belong to one seed.
World world_of(const Source& source, const Recipe& recipe, WorldKey key);

/// What a save brings to a world of this seed.
GameState game_of(const Source& source, Seed seed);
Baselines known_baselines(const Source& source, const Recipe& recipe, Seed seed);

/// Not yet held to any limit.
std::pair<Choices::Pair, Choices::Pair> chosen_origin_and_size(const Source& source,
                                                               const Choices& choices,
                                                               const Recipe& recipe);
Rect chosen_window(const Source& source, const Choices& choices, const Recipe& recipe);

/// Of choices that will not do on these floors what they seem to: those below, and overrides that a
/// stage's "floors" beats.
Names choice_warnings(const Source& source, const Choices& choices, const Recipe& recipe,
                      const std::vector<std::optional<int>>& floors);

/// Warns if a window that nobody chose leaves out part of a map that has an edge.
Names cropping_warnings(const Source& source, const Choices& choices, const Recipe& recipe,
                        const std::vector<std::optional<int>>& floors);

OutputOptions chosen_output(const Source& source, const Choices& choices);

}  // namespace seedmap

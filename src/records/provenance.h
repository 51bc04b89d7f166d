// What a manifest and a save both record: all that is needed to make a world again.
#pragma once

#include "world/map.h"

namespace seedmap {

using OrderedJson = nlohmann::ordered_json;

struct Provenance {
  /// The path can be opened from the current folder.
  ParameterFile parameters;
  /// The parameter file's own version.
  std::string version{};
  Names overrides{};
  WorldKey key{};
  Rect window{};
  /// By floor, with 0 for none. No entry is empty.
  std::map<int, Edits> edits{};
};

/// A key that users do not write, so that it needs no help.
Field recorded_field(std::string name, Type type, std::string fallback = required);

/// The keys that both files have under "params" and "options".
Fields recorded_parameter_fields();
Fields recorded_option_fields();

/// `file` has "seed", "params" and "options", and lies at `path`. `edits` are those of the
/// recorded floor.
Provenance read_provenance(const Value& file, Edits edits, const fs::path& path);

/// For a file in `folder`.
OrderedJson recorded_parameters(const Recipe& recipe, const fs::path& folder);
OrderedJson recorded_options(const Recipe& recipe, const WorldKey& key, Rect window);

/// Indents objects and keeps each list on one line, which is easy to read and small.
std::string record_text(const OrderedJson& record);

/// JSON holds only UTF-8, and a file's name may be any bytes. Those past ASCII in such a name are
/// each recorded as a zero byte, which no name has, and two hexadecimal digits.
std::string recorded_path(const std::string& path);
std::string restored_path(std::string_view recorded);

}  // namespace seedmap

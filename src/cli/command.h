// A command and its options, described without the parsing library, which is slow to compile.
#pragma once

#include <limits>
#include <map>
#include <optional>

#include "core/geometry.h"
#include "core/text.h"

namespace seedmap::cli {

enum ExitStatus { Done = 0, Negative = 1, BadInput = 2, SystemFailure = 3 };

struct Option {
  enum class Count { Flag, Optional, Required, Any, OneOrMore };

  /// "SOURCE" for a positional argument; "--seed" or "-o,--output" otherwise.
  std::string names;
  Count count;
  /// Stands for the value in the help.
  std::string placeholder;
  std::string help;
};

using Options = std::vector<Option>;

/// What was typed, as text, under each option's last name. Commands parse numbers themselves,
/// because the library reads 010 as eight.
class Arguments {
 public:
  void set(const std::string& name, Names values) { values_[name] = std::move(values); }
  void erase(const std::string& name) { values_.erase(name); }

  bool has(const std::string& name) const { return values_.contains(name); }
  const std::string& text(const std::string& name) const { return values_.at(name).back(); }
  Names all(const std::string& name) const { return has(name) ? values_.at(name) : Names{}; }

  template <std::integral T>
  std::optional<T> integer(const std::string& name, T least = std::numeric_limits<T>::min(),
                           T most = std::numeric_limits<T>::max()) const {
    return has(name) ? std::optional(static_cast<T>(whole_number(name, least, most)))
                     : std::nullopt;
  }

  using Pair = std::pair<std::int64_t, std::int64_t>;

  /// Two whole numbers with a comma or an x between them.
  std::optional<Pair> pair(const std::string& name, std::string_view example) const;
  /// A pair of numbers from 1 to `most`.
  std::optional<Size> size(const std::string& name, std::string_view example, int most) const;
  /// A chunk's coordinates.
  std::optional<Block> place(const std::string& name) const;
  /// "3..7", or "3" alone.
  std::optional<Pair> range(const std::string& name, std::int64_t least, std::int64_t most) const;
  std::optional<std::string> choice(const std::string& name, const Names& choices) const;

  void at_most_one_of(const Names& names) const;

 private:
  std::int64_t whole_number(const std::string& name, std::int64_t least, std::int64_t most) const;
  std::map<std::string, Names> values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  Options options;
  ExitStatus (*run)(const Arguments&);
};

Command generate_command();
Command chunk_command();
Command batch_command();
Command verify_command();
Command save_command();
Command keep_command();
Command check_command();
Command catalog_command();
Command init_command();
Command search_command();
Command stats_command();
Command locate_command();
Command learn_command();
Command rng_command();
Command schema_command();
Command manual_command();

}  // namespace seedmap::cli

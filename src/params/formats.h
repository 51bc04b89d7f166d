// The formats of parameter files. A later format is nothing but other defaults, all listed in
// formats.cpp, so no algorithm asks for the number.
#pragma once

#include "codecs/json.h"
#include "params/fields.h"

namespace seedmap {

constexpr int newest_format = 2;

struct NewDefault {
  /// The first format that has it.
  int format;
  /// The keys that lead to it from the top of the file, with a stage's kind as one of them.
  Names keys;
  /// As JSON text.
  std::string value;
  /// What it improves, for `check` and the reference page.
  std::string gain;
};

const std::vector<NewDefault>& new_defaults();

/// `file` has the defaults of format 1.
Type with_defaults_of(int format, Type file);

/// A sentence for each default of a later format that would apply to the document, as written.
Names gains_of_newest_format(const Json& document, int format);

/// Refuses a file whose "format" is past `newest`, before its unknown keys can confuse the message.
void refuse_newer_format(const Json& document, int newest, const std::string& file);

}  // namespace seedmap

// A parameter file after its overrides, held to the field tables of its format.
#pragma once

#include <nlohmann/json.hpp>

#include "catalog/assets.h"
#include "core/problems.h"
#include "params/fields.h"
#include "params/value.h"

namespace seedmap {

class CheckedFile {
 public:
  /// `document` was parsed from `text`. The first `trusted` overrides come from a record.
  CheckedFile(Json document, std::string text, const std::string& name, const Names& overrides,
              std::size_t trusted);

  /// Fills in the defaults and reads the CSV files. A stage with a fault is cut down to its name,
  /// so that the others can still be built and show their own faults. Any other fault is refused.
  void check(Assets& assets, Problems& problems);

  const Json& document() const { return document_; }
  Value root() const { return {document_, place_}; }
  int format() const { return format_; }
  /// The field table of this file's format, with only the kinds of stage that the file has.
  const Type& type() const { return type_; }

 private:
  Json document_;
  std::shared_ptr<JsonPath::Context> context_ = std::make_shared<JsonPath::Context>();
  JsonPath place_;
  int format_ = 1;
  Type type_;
};

}  // namespace seedmap

#include "codecs/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"

namespace seedmap {
namespace {

/// Builds a value from the parser's events. The library's own builder lets a repeated key replace
/// the first, and sets no limit on nesting.
class StrictBuilder final : public nlohmann::json_sax<Json> {
 public:
  StrictBuilder(Json& root, std::string_view text, std::string_view file)
      : root_(root), text_(text), file_(file) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Json::binary_t& /*never in text*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool number_float(double value, const std::string& /*text*/) override {
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    return whole ? add(static_cast<std::int64_t>(value)) : add(value);
  }

  bool key(std::string& name) override {
    open_.back().key = name;
    if (open_.back().value->contains(name))
      path().fail("this key is repeated; keep one of the two");
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view read = text_.substr(0, position);
    std::string_view problem = error.what();
    problem.remove_prefix(problem.find("] ") + 2);  // The library's error number.
    if (read.ends_with('}') || read.ends_with(']')) {
      const std::string_view before = trimmed(read.substr(0, read.size() - 1));
      if (before.ends_with(',')) {
        const auto line = 1 + std::ranges::count(read.substr(0, read.rfind(',')), '\n');
        refuse("{}: line {}: remove the comma before the closing {}", file_, line, read.back());
      }
    }
    const bool bad_escape = problem.find("after backslash") != std::string_view::npos ||
                            problem.find("4 hex digits") != std::string_view::npos;
    refuse("{}: not valid JSON in UTF-8: {}{}", file_, problem,
           bad_escape ? R"(; write each backslash in a path as / or \\)" : "");
  }

 private:
  struct Container {
    Json* value;
    std::string key;
  };

  Json& next_slot() {
    if (open_.empty()) return root_;
    Json& parent = *open_.back().value;
    return parent.is_array() ? parent.emplace_back() : parent[open_.back().key];
  }

  bool add(Json value) {
    next_slot() = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (open_.size() == max_json_depth) {
      refuse("{}: nested deeper than the limit of {} levels", file_, max_json_depth);
    }
    open_.push_back({&(next_slot() = std::move(container)), ""});
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  JsonPath path() const {
    JsonPath path{std::string(file_)};
    for (const auto& [value, key] : open_) {
      path = value->is_array() ? path.item(value->size() - 1) : path.key(key);
    }
    return path;
  }

  Json& root_;
  std::string_view text_;
  std::string_view file_;
  std::vector<Container> open_;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view file) {
  // One of these marks comes before each value, and counting them is far quicker than parsing.
  const std::size_t values = std::ranges::count_if(
      text, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; });
  if (values > max_json_values)
    refuse("{}: has more than the limit of {} values", file, max_json_values);
  Json root;
  StrictBuilder builder(root, text, file);
  Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return root;
}

std::string json_string(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_list(Names texts) {
  if (texts.empty()) return "[]";
  for (std::string& text : texts) text = json_string(text);
  return '[' + join(texts, ", ") + ']';
}

std::string as_utf8(std::string_view text) { return Json::parse(json_string(text)); }

bool is_utf8(std::string_view text) { return as_utf8(text) == text; }

JsonPath JsonPath::key(std::string_view name) const {
  std::string longer;
  longer.reserve(steps.size() + 1 + name.size());
  longer.append(steps).append(steps.empty() ? "" : ".").append(name);
  if (context && context->inclusions.contains(longer)) return {context->inclusions.at(longer)};
  // Each element of a document may keep its path, so one huge key could take gigabytes.
  constexpr std::size_t longest_path = 256;
  if (longer.size() > longest_path) return *this;
  return {file, std::move(longer), context};
}

JsonPath JsonPath::item(std::size_t index) const {
  return {file, fmt::format("{}[{}]", steps, index), context};
}

std::string JsonPath::text() const {
  if (steps.empty()) return file;
  return context ? context->spell(*this) : file + ": " + steps;
}

int JsonPath::index_in(const Names& names, std::string_view name, std::string_view noun) const {
  const std::optional<int> index = find_name(names, name);
  if (!index) fail(fmt::format("unknown {} \"{}\"{}", noun, name, suggestion(name, names)));
  return *index;
}

void JsonPath::fail(std::string_view problem) const { refuse("{}: {}", text(), problem); }

}  // namespace seedmap

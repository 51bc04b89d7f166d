#include "jobs/batch/map_list.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "random/seed_text.h"
#include "source/seeds.h"

namespace seedmap {
namespace {

/// One map, in any form of list: each value as it would be typed, under its key.
using Row = std::vector<std::pair<std::string, std::string>>;

const Names seed_keys = {"seed", "code", "phrase"};
const Names row_keys = {"seed",  "code",   "phrase", "name",  "source", "size",
                        "width", "height", "origin", "floor", "tick",   "set"};

/// STAGE.KEY is an override.
bool is_override(const std::string& key) { return key.find('.') != std::string::npos; }

std::int64_t whole_number(const std::string& key, const std::string& text, std::int64_t least,
                          std::int64_t most) {
  const std::optional<std::int64_t> number =
      parse_number<std::int64_t>(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
  if (!number || *number < least || *number > most) {
    refuse("the {} \"{}\" is not a whole number from {} to {}", key, text, least, most);
  }
  return *number;
}

Cell two_numbers(const std::string& key, const std::string& text, int least, int most) {
  const Names parts = split(text.starts_with('[') ? text.substr(1, text.size() - 2) : text, ",xX");
  if (parts.size() != 2)
    refuse("the {} \"{}\" is not two numbers, such as {}", key, text,
           key == "size" ? "64x48" : "0,-32");
  return {static_cast<int>(whole_number(key, parts[0], least, most)),
          static_cast<int>(whole_number(key, parts[1], least, most))};
}

void read_value(const std::string& key, const std::string& text, ListedMap& map) {
  if (key == "seed" && (text.starts_with('#') || find_name({"n/a", "nan"}, text)))
    refuse(
        "the seed \"{}\" looks like a spreadsheet's error; if it is meant, head its column phrase",
        text);
  if (key == "seed")
    map.seed = is_phrase(text) ? phrase_seed(text)
                               : static_cast<Seed>(whole_number(key, text, 0, UINT32_MAX));
  if (key == "code") {
    map.seed = code_seed(text);
    map.notice = code_notice(text);
  }
  if (key == "phrase") map.seed = phrase_seed(text);
  if (key == "seed" || key == "phrase") map.notice = phrase_notice(text);
  if (key == "name") map.name = text;
  if (key == "source") map.source = text;
  if (key == "origin") map.origin = two_numbers(key, text, -world_limit, world_limit);
  if (key == "floor") map.floor = whole_number(key, text, 1, max_floor);
  if (key == "tick") map.tick = whole_number(key, text, 0, UINT32_MAX);
  if (key == "set") map.overrides.push_back(text);
  if (key == "size") {
    const Cell size = two_numbers(key, text, 1, max_window_side);
    map.size = {size.x, size.y};
  }
  if (key == "width" || key == "height") {
    if (!map.size) map.size.emplace();
    (key == "width" ? map.size->width : map.size->height) =
        static_cast<int>(whole_number(key, text, 1, max_window_side));
  }
}

void add_map(const Row& row, const JsonPath& place, std::vector<ListedMap>& maps) {
  if (maps.size() == max_batch_maps)
    place.fail(fmt::format("this is more than the limit of {} maps in a batch", max_batch_maps));
  ListedMap& map = maps.emplace_back(ListedMap{place});
  int seeds = 0;
  for (const auto& [written_key, text] : row) {
    if (!is_utf8(text)) map.place.fail("this is not UTF-8; save the list as that");
    if (is_remark(written_key)) continue;
    if (is_override(written_key)) {
      map.overrides.push_back(fmt::format("{}={}", written_key, text));
      continue;
    }
    const std::string& key = row_keys[map.place.index_in(row_keys, written_key, "key")];
    seeds += find_name(seed_keys, key).has_value();
    try {
      read_value(key, text, map);
    } catch (const InputError& error) {
      map.place.fail(error.what());
    }
  }
  if (seeds != 1) map.place.fail("give exactly one of seed, code and phrase");
  if (map.size && map.size->area() == 0) map.place.fail("give both the width and the height");
}

JsonPath line_of(const fs::path& path, int line) {
  return {path.string(), fmt::format("line {}", line)};
}

std::vector<ListedMap> from_lines(std::string_view text, const fs::path& path) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  if (text.find('\0') != std::string::npos) refuse("{}: save this list as UTF-8", path.string());
  std::vector<ListedMap> maps;
  for (int line = 0;
       const std::string& entry : split(text, text.find('\n') == std::string::npos ? "\r" : "\n")) {
    ++line;
    const bool is_heading = maps.empty() && find_name({"seed", "seeds"}, entry);
    if (entry.empty() || entry.starts_with('#') || is_heading) continue;
    // The first column of what `search` prints.
    const std::string seed = split(entry, "\t")[0];
    if (seed.find_first_of(",;") != std::string::npos)
      line_of(path, line)
          .fail("this list has a seed a line; give a table a name that ends in .csv");
    add_map({{"seed", seed}}, line_of(path, line), maps);
  }
  return maps;
}

Row csv_row(const CsvFile& file, const CsvRow& header, const CsvRow& line) {
  Row row;
  for (std::size_t column = 0; column < line.cells.size(); ++column) {
    const std::string& cell = line.cells[column];
    if (cell.empty()) continue;
    if (column >= header.cells.size() || header.cells[column].empty())
      file.fail(line, column, "this column has no heading");
    const std::string& key = header.cells[column];
    const std::optional<double> number = is_override(key) ? file.number(cell) : std::nullopt;
    for (const std::string& value : lowercase(key) == "set" ? split(cell, ";\n") : Names{cell}) {
      if (!value.empty()) row.emplace_back(key, number ? fmt::format("{}", *number) : value);
    }
  }
  return row;
}

std::vector<ListedMap> from_csv(std::string_view text, const fs::path& path) {
  const CsvFile file(text, path.string());
  const std::vector<CsvRow>& rows = file.rows();
  const auto names_seed = [](const std::string& cell) {
    return find_name(seed_keys, cell).has_value();
  };
  const auto header = std::ranges::find_if(
      rows, [&](const CsvRow& row) { return std::ranges::any_of(row.cells, names_seed); });
  const CsvRow seeds_alone{0, {"seed"}};
  if (header == rows.end() && !rows.empty() && rows.back().cells.size() > 1) {
    file.fail(rows[0], "the list needs a header with a column called seed, code or phrase");
  }
  for (const std::string& key : header == rows.end() ? Names{} : header->cells) {
    if (!key.empty() && !is_override(key) && !is_remark(key))
      line_of(path, header->line).index_in(row_keys, key, "column");
  }
  std::vector<ListedMap> maps;
  for (auto row = header == rows.end() ? rows.begin() : header + 1; row != rows.end(); ++row) {
    add_map(csv_row(file, header == rows.end() ? seeds_alone : *header, *row),
            line_of(path, row->line), maps);
  }
  return maps;
}

Row json_row(const Json& item) {
  const auto typed = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  if (item.is_null()) return {};
  if (!item.is_object()) return {{"seed", typed(item)}};
  Row row;
  for (const auto& [key, value] : item.items()) {
    if (value.is_null() && !is_override(key)) continue;
    if (lowercase(key) != "set" || !value.is_structured()) {
      row.emplace_back(key, is_override(key) ? value.dump() : typed(value));
      continue;
    }
    for (const auto& [name, change] : value.items()) {
      row.emplace_back(
          key, value.is_array() ? typed(change) : fmt::format("{}={}", name, change.dump()));
    }
  }
  return row;
}

std::vector<ListedMap> from_json(std::string_view text, const fs::path& path) {
  const JsonPath place{path.string()};
  const Json document = parse_json(text, place.file);
  if (!document.is_array())
    place.fail(R"(write a list, such as [1, 2, {"seed": 3, "name": "boss"}])");
  std::vector<ListedMap> maps;
  for (const Json& item : document) add_map(json_row(item), place.item(maps.size()), maps);
  return maps;
}

}  // namespace

std::vector<ListedMap> read_map_list(const fs::path& path, const FileReader& read) {
  const auto parse = is_csv(path)                    ? from_csv
                     : extension_of(path) == ".json" ? from_json
                                                     : from_lines;
  std::vector<ListedMap> maps = parse(read(path), path);
  if (maps.empty()) refuse("{} lists no map", path.string());
  return maps;
}

}  // namespace seedmap

#include "params/csv_table.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

namespace seedmap {
namespace {

using Rows = std::span<const CsvRow>;

/// The columns up to the last one that has something in it.
std::size_t width_of(const CsvRow& row) {
  std::size_t width = row.cells.size();
  while (row.cells[width - 1].empty()) --width;
  return width;
}

bool is_total(const std::string& name) {
  return find_name({"total", "totals", "sum"}, name).has_value();
}

/// Notices the sums that a spreadsheet adds to a list of weights. Format 1 takes all but a last
/// "Total" for entries, so they can only be warned of.
class SumWatch {
 public:
  explicit SumWatch(const CsvFile& file) : file_(file) {}

  void see(const CsvRow& row, std::size_t column, double weight, bool is_last) {
    const std::string& name = row.cells[column];
    const auto equals = [&](double sum) {
      return weight > 0 && std::abs(weight - sum) <= 1e-9 * sum;
    };
    // Three weights may add up to the next by chance, but seldom at the end of the list.
    const bool is_suspect = sounds_like_sum(name) ? count_ > 0 : is_last && count_ > 2;
    if (is_suspect && (equals(all_) || (sounds_like_sum(name) && equals(since_sum_)))) {
      file_.warn(row, column,
                 fmt::format("the weight of {} is the sum of those before it, yet it counts as an "
                             "entry; if it is a total, remove it",
                             json_string(name)));
      since_sum_ = 0;
      return;
    }
    ++count_;
    all_ += weight;
    since_sum_ += weight;
  }

 private:
  static bool sounds_like_sum(const std::string& name) {
    return std::ranges::any_of(
        Names{"tota", "sum", "somm", "soma", "gesamt", "ergebnis"},
        [&](const std::string& part) { return lowercase(name).find(part) != std::string::npos; });
  }

  const CsvFile& file_;
  int count_ = 0;
  double all_ = 0;
  double since_sum_ = 0;
};

class TableReader {
 public:
  explicit TableReader(const CsvFile& file) : file_(file), rows_(file.rows()) {
    const auto is_title = [&](const CsvRow& row) {
      const auto filled =
          std::ranges::count_if(row.cells, [](auto& cell) { return !cell.empty(); });
      // The header of a grid with one state has one name too.
      return filled == 1 && !(width_of(row) == 2 && rows_.size() == 2);
    };
    while (!rows_.empty() && is_title(rows_[0])) rows_ = rows_.subspan(1);
    if (rows_.size() > 1 && is_total(rows_.back().cells[0])) rows_ = rows_.first(rows_.size() - 1);
    if (rows_.empty()) {
      file.fail("no table found; its columns need commas, semicolons or tabs between them");
    }
  }

  Json weights() const {
    Json table = Json::object();
    if (rows_.size() == 2 && !is_number(rows_[0], 1) && is_number(rows_[1], 0) &&
        (width_of(rows_[0]) > 2 || !looks_like_header(rows_[0]))) {
      add_across(rows_[0], rows_[1], 0, table);
      return table;
    }
    SumWatch sums(file_);
    for (const CsvRow& row : without_header(1)) {
      check_width(row, 2);
      const double listed = listed_weight(row, 1);
      add(table, row, 0, listed);
      sums.see(row, 0, listed, &row == &rows_.back());
    }
    return table;
  }

  Json grid() const {
    Json table = Json::object();
    if (is_list_of_pairs()) {
      const std::size_t from =
          lowercase(rows_[0].cells[1]) == "from" && !is_number(rows_[0], 2) ? 1 : 0;
      for (const CsvRow& row : without_header(2)) {
        check_width(row, 3);
        add(table[file_.name(row, from)], row, 1 - from, listed_weight(row, 2));
      }
      return table;
    }
    if (rows_.size() < 2) file_.fail(rows_[0], "no rows follow this header");
    for (const CsvRow& row : rows_.subspan(1)) {
      Json weights = Json::object();
      add_across(rows_[0], row, 1, weights);
      add(table, row, 0, std::move(weights));
    }
    return table;
  }

  Json records(const Fields& fields) const {
    const Names keys = names_of(fields);
    const CsvRow& header = rows_[0];
    const auto is_key = [&](const std::string& cell) { return find_name(keys, cell).has_value(); };
    // Another heading over the weights, such as "hp", would pass unnoticed.
    const bool has_own_heading = without_header(1).size() < rows_.size() &&
                                 !is_number(rows_[1], 0) && !looks_like_header(header);
    if (std::ranges::none_of(header.cells, is_key) && !has_own_heading) return weights();
    const auto is_for_names = [&](const std::string& cell) {
      return !is_key(cell) && !is_remark(cell);
    };
    const auto names = static_cast<std::size_t>(std::ranges::find_if(header.cells, is_for_names) -
                                                header.cells.begin());
    if (names >= width_of(header)) file_.fail(header, "no column is left for the names");

    Json table = Json::object();
    SumWatch sums(file_);
    for (const CsvRow& row : rows_.subspan(1)) {
      check_width(row, width_of(header));
      Json record = Json::object();
      for (std::size_t column = 0; column < width_of(header); ++column) {
        const std::string& heading = header.cells[column];
        const bool left_out = row.cells[column].empty() && lowercase(heading) != "weight";
        if (column == names || left_out || is_remark(heading)) continue;
        const std::optional<int> key = find_name(keys, heading);
        if (key) {
          record[keys[*key]] = cell_value(row, column, fields[*key].type);
        } else {
          add_property(row, column, fields, record);
        }
      }
      sums.see(row, names, record.value("weight", 0.0), &row == &rows_.back());
      add(table, row, names, std::move(record));
    }
    return table;
  }

 private:
  /// For a column that is no key. It must not pass for a misspelt one, or hold the weights.
  void add_property(const CsvRow& row, std::size_t column, const Fields& fields,
                    Json& record) const {
    constexpr std::string_view prefix = "properties.";
    const CsvRow& header = rows_[0];
    const std::string& heading = header.cells[column];
    const bool can_be_one = find_name(names_of(fields), "properties") && !heading.empty();
    const bool is_marked = lowercase(heading).starts_with(prefix);
    const std::string hint = suggestion(heading, names_of(fields));
    const bool is_doubtful = hint.ends_with("?)") || !find_name(header.cells, "weight");
    if (!can_be_one || (is_doubtful && !is_marked)) {
      file_.fail(header, column,
                 fmt::format("unknown column \"{}\"{}{}", heading, hint,
                             can_be_one ? fmt::format("; if it is a property, head it \"{}{}\"",
                                                      prefix, heading)
                                        : ""));
    }
    record["properties"][file_.name(header, column).substr(is_marked ? prefix.size() : 0)] =
        property_value(row, column);
  }

  Json property_value(const CsvRow& row, std::size_t column) const {
    const std::string& cell = file_.name(row, column);
    const std::optional<int> truth = find_name({"false", "true"}, cell);
    if (truth) return *truth == 1;
    Json plain = cell_value(row, column, type::text());
    const std::optional<double> number = file_.number(cell);
    return plain.is_string() && number ? Json(*number) : plain;
  }

  Json cell_value(const CsvRow& row, std::size_t column, const Type& type) const {
    if (type.form == Type::Form::Number) return listed_weight(row, column);
    if (type.form == Type::Form::Either) return split(row.cells[column], ",;|");
    // Dice may be a plain number, which a spreadsheet can write as 1,000 or 5.00.
    const std::optional<double> number = file_.number(row.cells[column]);
    const bool whole = number && std::abs(*number) < 1e15 && *number == std::floor(*number);
    return whole ? Json(static_cast<std::int64_t>(*number)) : Json(row.cells[column]);
  }
  bool is_number(const CsvRow& row, std::size_t column) const {
    return column < row.cells.size() && file_.number(row.cells[column]);
  }

  /// Tells "height, weight" above one row from "oak, rock" above their weights.
  static bool looks_like_header(const CsvRow& row) {
    return find_name({"weight", "chance", "probability"}, row.cells[1]).has_value();
  }

  /// From, to and weight: the second column holds names where a grid has numbers.
  bool is_list_of_pairs() const {
    const Rows body = rows_.subspan(rows_.size() > 1 ? 1 : 0);
    return std::ranges::all_of(body, [&](const CsvRow& row) {
      return width_of(row) >= 2 && !row.cells[1].empty() && !is_number(row, 1);
    });
  }

  /// A first row is a header if words stand where its weight would. "1O" is a slip, not a word.
  Rows without_header(std::size_t column) const {
    const Names& cells = rows_[0].cells;
    const bool header = rows_.size() > 1 && column < cells.size() && !cells[column].empty() &&
                        cells[column].find_first_of("0123456789") != 0 &&
                        !is_number(rows_[0], column);
    return rows_.subspan(header ? 1 : 0);
  }

  void check_width(const CsvRow& row, std::size_t width) const {
    if (row.cells.size() >= width && width_of(row) <= std::max(width, named_columns())) return;
    file_.fail(row,
               fmt::format("this row has {} cells, but the table has {} columns",
                           row.cells.size() < width ? row.cells.size() : width_of(row), width));
  }

  /// Further columns that have a heading hold the author's notes.
  std::size_t named_columns() const {
    const std::size_t width = width_of(rows_[0]);
    return is_number(rows_[0], 1) || is_number(rows_[0], 2) ? 0 : width;
  }

  double weight(const CsvRow& row, std::size_t column) const {
    const std::string& cell = row.cells[column];
    // An accounting format shows zero as a dash.
    if (cell.empty() || cell == "-") return 0;
    const std::optional<double> number = file_.number(cell);
    if (!number) file_.fail(row, column, fmt::format("{} is not a number", json_string(cell)));
    if (*number < 0) file_.fail(row, column, fmt::format("the weight {} is negative", cell));
    return *number;
  }

  /// A blank is usual in a grid, but in a list it is more likely forgotten.
  double listed_weight(const CsvRow& row, std::size_t column) const {
    if (row.cells[column].empty())
      file_.warn(
          row, column,
          "the weight is blank and counts as 0, so this is never picked; write 0 if that is meant");
    return weight(row, column);
  }

  void add(Json& table, const CsvRow& row, std::size_t column, Json value) const {
    const std::string& name = file_.name(row, column);
    if (table.contains(name)) file_.fail(row, column, fmt::format("\"{}\" is listed twice", name));
    table[name] = std::move(value);
  }

  void add_across(const CsvRow& header, const CsvRow& row, std::size_t first, Json& table) const {
    const std::size_t width = width_of(header);
    check_width(row, width);
    const std::size_t end = width - (is_total(header.cells[width - 1]) ? 1 : 0);
    SumWatch sums(file_);
    for (std::size_t column = first; column < end; ++column) {
      // A state may be called "note".
      if (is_remark(header.cells[column]) && !is_number(row, column)) continue;
      const bool is_grid = first > 0;
      const double listed = is_grid ? weight(row, column) : listed_weight(row, column);
      add(table, header, column, listed);
      // In a grid, the last of a few small weights is often the sum of the others by chance.
      sums.see(header, column, listed, !is_grid && column + 1 == end);
    }
  }

  const CsvFile& file_;
  Rows rows_;
};

}  // namespace

Json csv_table(const CsvFile& file, const Type& type) {
  const TableReader reader(file);
  const Type& entry = type.parts[0];
  if (entry.form == Type::Form::Either && entry.parts[1].form == Type::Form::Record) {
    return reader.records(entry.parts[1].fields);
  }
  return entry.form == Type::Form::Number ? reader.weights() : reader.grid();
}

}  // namespace seedmap

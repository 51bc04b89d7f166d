#include "codecs/csv.h"

#include <algorithm>

#include "codecs/json.h"
#include "core/digest.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr std::string_view save_as_utf8 = "this is not UTF-8 text; save the file as \"CSV UTF-8\"";

bool is_filled(const std::string& cell) { return !cell.empty(); }

struct Records {
  std::vector<CsvRow> rows;
  bool quote_left_open = false;
  /// In the rows that are kept. The reading stops once they are past the limit.
  std::size_t cell_count = 1;

  /// It takes the place of an empty one, of which a spreadsheet may save a million.
  void start_row(int line) {
    if (std::ranges::any_of(rows.back().cells, is_filled)) rows.emplace_back();
    cell_count = cell_count + 1 - rows.back().cells.size();
    rows.back().line = line;
    rows.back().cells.assign(1, "");
  }

  auto rows_with_columns() const {
    return std::ranges::count_if(rows, [](const CsvRow& row) { return row.cells.size() > 1; });
  }
};

/// RFC 4180, with any line ends. No parser is packaged for all the systems that we build on.
Records split_records(std::string_view text, char separator) {
  Records records{{{1, {""}}}};
  bool& quoted = records.quote_left_open;
  for (std::size_t at = 0, line = 1; at < text.size() && records.cell_count <= max_parts; ++at) {
    const char letter = text[at];
    const char next = at + 1 < text.size() ? text[at + 1] : '\0';
    if (letter == '\r' && next == '\n') continue;
    const bool ends_line = letter == '\n' || letter == '\r';
    line += ends_line;
    std::string& cell = records.rows.back().cells.back();
    if (letter == '"' && quoted && next == '"') {
      cell += text[at++];
    } else if (letter == '"' && (quoted || cell.empty())) {
      quoted = !quoted;
    } else if (!quoted && letter == separator) {
      records.rows.back().cells.emplace_back();
      ++records.cell_count;
    } else if (!quoted && ends_line) {
      records.start_row(static_cast<int>(line));
    } else if (letter != ' ' || !cell.empty()) {
      cell += letter;
    }
  }
  return records;
}

/// The one that gives the most rows columns, near the start of the text.
char separator_of(std::string_view text) {
  char best = ';';
  std::ptrdiff_t most_rows = 0;
  // Commas come last, since decimal commas split as many rows as the true separator does.
  for (const char separator : {';', '\t', ','}) {
    const std::ptrdiff_t rows =
        split_records(text.substr(0, 1 << 18), separator).rows_with_columns();
    if (rows <= most_rows) continue;
    best = separator;
    most_rows = rows;
  }
  return best;
}

/// Removes the spaces and apostrophes that group thousands or precede a percent sign.
std::string without_spacing(std::string_view cell) {
  std::string text;
  while (!cell.empty()) {
    const std::size_t before = cell.size();
    for (const std::string_view space : {" ", "'", "\u00A0", "\u202F", "\u2019"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
    }
    if (cell.size() < before) continue;
    text += cell.front();
    cell.remove_prefix(1);
  }
  return text;
}

/// The mark that a number's own form shows to be its decimal mark, or 0.
char evident_mark(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.find_first_not_of("0123456789.,%eE+-") != std::string::npos) return 0;
  const std::size_t last = text.find_last_of(".,");
  if (last == std::string::npos) return 0;
  const std::size_t first = text.find_first_of(".,");
  if (first != last && text[first] == text[last]) return text[last] == '.' ? ',' : '.';
  const bool like_thousands = first == last && first >= 1 && first <= 3 && text[0] != '0' &&
                              text.size() == last + 4 && text.back() != '%';
  return like_thousands ? '\0' : text[last];
}

}  // namespace

CsvFile::CsvFile(std::string_view text, std::string name) : name_(std::move(name)) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  if (text.find('\0') != std::string::npos) fail(save_as_utf8);

  const char separator = separator_of(text);
  decimal_mark_ = separator == ';' ? ',' : '.';
  Records records = split_records(text, separator);
  if (records.cell_count > max_parts)
    fail(fmt::format("has more than the limit of {} cells", max_parts));
  if (records.quote_left_open) fail(records.rows.back(), "a quote is opened and never closed");

  std::optional<std::size_t> first_column;
  for (CsvRow& row : records.rows) {
    for (std::string& cell : row.cells) {
      cell = std::string(trimmed(cell));
      if (const char mark = evident_mark(without_spacing(cell))) decimal_mark_ = mark;
    }
    const auto first = std::ranges::find_if(row.cells, is_filled);
    // Excel takes a first line "sep=;" as an instruction.
    if (first == row.cells.end() || (row.line == 1 && first->starts_with("sep="))) continue;
    // A title may stand further left than the table.
    if (std::ranges::count_if(row.cells, is_filled) > 1) {
      first_column =
          std::min<std::size_t>(first_column.value_or(SIZE_MAX), first - row.cells.begin());
    }
    rows_.push_back(std::move(row));
  }
  skipped_columns_ = first_column.value_or(0);
  for (CsvRow& row : rows_) {
    const auto skipped = static_cast<int>(std::min(skipped_columns_, row.cells.size()));
    row.cells.erase(row.cells.begin(), row.cells.begin() + skipped);
  }
  std::erase_if(rows_,
                [](const CsvRow& row) { return std::ranges::none_of(row.cells, is_filled); });
}

std::optional<double> CsvFile::number(std::string_view cell) const {
  std::string text = without_spacing(cell);
  const char evident = evident_mark(text);
  const char mark = evident ? evident : decimal_mark_;
  const char grouping = mark == '.' ? ',' : '.';
  for (std::size_t at = text.find(grouping); at != std::string::npos; at = text.find(grouping)) {
    if (std::min(text.find_first_not_of("0123456789", at + 1), text.size()) != at + 4) return {};
    text.erase(at, 1);
  }
  std::ranges::replace(text, mark, '.');
  // An exponent divides exactly, so 7% is the same number as 0.07.
  if (text.ends_with('%')) text.replace(text.size() - 1, 1, "e-2");
  if (text.find_first_not_of("0123456789.eE+-") != std::string::npos) return {};
  return parse_number<double>(text);
}

const std::string& CsvFile::name(const CsvRow& row, std::size_t column) const {
  const std::string& cell = row.cells[column];
  if (cell.empty()) fail(row, column, "a name is missing");
  if (!is_utf8(cell)) fail(row, column, save_as_utf8);
  return cell;
}

std::string CsvFile::digest() const {
  Digest digest;
  for (const CsvRow& row : rows_) {
    const auto end = std::find_if(row.cells.rbegin(), row.cells.rend(), is_filled).base();
    for (auto cell = row.cells.begin(); cell != end; ++cell) {
      const std::optional<double> value = number(*cell);
      digest.add(value ? fmt::format("{}", *value) : *cell).add("\t");
    }
    digest.add("\n");
  }
  return digest.text();
}

void CsvFile::fail(const CsvRow& row, std::string_view problem) const {
  fail(fmt::format("line {}: {}", row.line, problem));
}

void CsvFile::fail(const CsvRow& row, std::size_t column, std::string_view problem) const {
  fail(fmt::format("line {}, column {}: {}", row.line, skipped_columns_ + column + 1, problem));
}

void CsvFile::warn(const CsvRow& row, std::size_t column, std::string_view problem) const {
  if (on_warning)
    on_warning(fmt::format("{}: line {}, column {}: {}", name_, row.line,
                           skipped_columns_ + column + 1, problem));
}

void CsvFile::fail(std::string_view problem) const { refuse("{}: {}", name_, problem); }

}  // namespace seedmap

// Rows of text from a file that a spreadsheet saved.
#pragma once

#include <functional>
#include <optional>

#include "core/files.h"
#include "core/text.h"

namespace seedmap {

inline bool is_csv(const fs::path& path) {
  return extension_of(path) == ".csv" || extension_of(path) == ".tsv";
}

/// Whether a column with this heading holds the author's own notes.
inline bool is_remark(const std::string& heading) {
  return find_name({"note", "notes", "comment", "comments", "remark", "remarks", "description"},
                   heading)
      .has_value();
}

struct CsvRow {
  /// Where it starts in the file, from 1.
  int line;
  /// Trimmed, without their quotes.
  Names cells;
};

class CsvFile {
 public:
  /// Finds the separator: a comma, a semicolon or a tab. Messages begin with `name`.
  CsvFile(std::string_view text, std::string name);

  /// Without empty rows, and without the empty columns at the left.
  const std::vector<CsvRow>& rows() const { return rows_; }

  /// Reads "0.25", "0,25", "25 %" and "1,250.5".
  std::optional<double> number(std::string_view cell) const;

  /// The text of a cell that names something.
  const std::string& name(const CsvRow& row, std::size_t column) const;

  /// The same for any separator, quoting, line ends and empty rows.
  std::string digest() const;

  [[noreturn]] void fail(const CsvRow& row, std::string_view problem) const;
  [[noreturn]] void fail(const CsvRow& row, std::size_t column, std::string_view problem) const;
  [[noreturn]] void fail(std::string_view problem) const;

  /// For a cell that can be read, but may not mean what it was read as.
  void warn(const CsvRow& row, std::size_t column, std::string_view problem) const;
  std::function<void(const std::string& warning)> on_warning;

 private:
  std::string name_;
  std::vector<CsvRow> rows_;
  std::size_t skipped_columns_ = 0;
  /// Settles whether "1,250" is near one or near a thousand.
  char decimal_mark_ = '.';
};

}  // namespace seedmap

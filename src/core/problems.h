// Gathers the faults of an input, so that its author learns of them all at once.
#pragma once

#include "core/error.h"
#include "core/text.h"

namespace seedmap {

class Problems {
 public:
  /// Runs `work`, and notes its refusal in place of passing it on. Returns whether it succeeded.
  template <class Work>
  bool attempt(Work work) {
    try {
      work();
      return true;
    } catch (const InputError& error) {
      add(error.what());
      return false;
    }
  }

  /// Each line is one problem. Once there are more than anyone would read, it refuses at once.
  void add(std::string_view message);

  bool empty() const { return lines_.empty(); }

  /// Throws one InputError that has a line for each, if there are any.
  void refuse_any() const;

 private:
  Names lines_;
};

}  // namespace seedmap

#include "core/vectors.h"

#include <cstdlib>
#include <string_view>

namespace seedmap {
namespace {

Vectors offered_vectors() {
#ifdef SEEDMAP_WIDE_VECTORS
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    const bool wider = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                       __builtin_cpu_supports("avx512vl");
    return wider ? Vectors::Avx512 : Vectors::Avx2;
  }
#endif
  return Vectors::Baseline;
}

Vectors capped(Vectors offered) {
  const char* setting = std::getenv("SEEDMAP_VECTORS");
  const std::string_view cap = setting ? setting : "";
  if (cap == "baseline") return Vectors::Baseline;
  return cap == "avx2" && offered == Vectors::Avx512 ? Vectors::Avx2 : offered;
}

}  // namespace

Vectors best_vectors() {
  static const Vectors best = capped(offered_vectors());
  return best;
}

}  // namespace seedmap

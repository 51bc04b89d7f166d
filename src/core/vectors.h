// Runs a plain loop with the widest vector instructions that this processor has.
#pragma once

namespace seedmap {

enum class Vectors { Baseline, Avx2, Avx512 };

/// What the processor offers, capped by SEEDMAP_VECTORS=baseline or avx2 in the environment.
Vectors best_vectors();

// MinGW does not align its stack for wide vectors.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define SEEDMAP_WIDE_VECTORS

template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(Kernel kernel) {
  return kernel();
}

template <class Kernel>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt"), gnu::flatten]] auto
with_avx512(Kernel kernel) {
  return kernel();
}
#endif

/// Compiles `kernel`, and all that it inlines, once for each instruction set. Kernels use integers
/// only, so the choice changes their speed and never their result.
template <Vectors Widest = Vectors::Avx512, class Kernel>
auto vectorised(Kernel kernel) {
#ifdef SEEDMAP_WIDE_VECTORS
  if constexpr (Widest == Vectors::Avx512) {
    if (best_vectors() == Vectors::Avx512) return with_avx512(kernel);
  }
  if (best_vectors() >= Vectors::Avx2) return with_avx2(kernel);
#endif
  return kernel();
}

}  // namespace seedmap

// The parts of C++20 that libc++ got late, from the libraries that they came from. The build puts
// this before every file where it is needed, as in Debian's emscripten.
#pragma once
#pragma GCC system_header

#include <fast_float/fast_float.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const auto [end, error] = fast_float::from_chars(first, last, value);
  return {end, error};
}

#ifndef __cpp_lib_bit_cast
template <class To, class From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}
#endif

}  // namespace std

#if _LIBCPP_VERSION < 160000
#include <range/v3/algorithm.hpp>

namespace std::ranges {

using ::ranges::all_of, ::ranges::any_of, ::ranges::copy, ::ranges::copy_if, ::ranges::count,
    ::ranges::count_if, ::ranges::equal, ::ranges::fill, ::ranges::find, ::ranges::find_first_of,
    ::ranges::find_if, ::ranges::for_each, ::ranges::is_permutation, ::ranges::max,
    ::ranges::max_element, ::ranges::min, ::ranges::minmax, ::ranges::move, ::ranges::none_of,
    ::ranges::replace, ::ranges::replace_if, ::ranges::sort, ::ranges::stable_sort,
    ::ranges::transform, ::ranges::upper_bound;

}  // namespace std::ranges
#endif

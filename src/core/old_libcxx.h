// The parts of C++20 that libc++ got late, from the libraries that they came from. The build puts
// this before every file where it is needed, as in Debian's emscripten.
#pragma once
#pragma GCC system_header

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <compare>
#include <vector>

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

#if _LIBCPP_VERSION < 170000
template <class Items>
constexpr strong_ordering order_of_items(const Items& a, const Items& b) {
  if (a == b) return strong_ordering::equal;
  return lexicographical_compare(a.begin(), a.end(), b.begin(), b.end()) ? strong_ordering::less
                                                                         : strong_ordering::greater;
}

template <class T>
strong_ordering operator<=>(const vector<T>& a, const vector<T>& b) {
  return order_of_items(a, b);
}

template <class T, size_t count>
constexpr strong_ordering operator<=>(const array<T, count>& a, const array<T, count>& b) {
  return order_of_items(a, b);
}
#endif

}  // namespace std

#if _LIBCPP_VERSION < 160000
#include <range/v3/algorithm.hpp>

namespace std::ranges {

using ::ranges::all_of, ::ranges::any_of, ::ranges::copy, ::ranges::copy_if, ::ranges::count,
    ::ranges::count_if, ::ranges::equal, ::ranges::fill, ::ranges::find, ::ranges::find_first_of,
    ::ranges::find_if, ::ranges::for_each, ::ranges::is_permutation, ::ranges::max,
    ::ranges::max_element, ::ranges::min, ::ranges::min_element, ::ranges::minmax, ::ranges::move,
    ::ranges::none_of, ::ranges::replace, ::ranges::replace_if, ::ranges::sort,
    ::ranges::stable_sort, ::ranges::transform, ::ranges::upper_bound;

}  // namespace std::ranges
#endif

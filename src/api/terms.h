// Messages are written for the command line. A caller of the library has no flags, so each
// interface puts its own words in their place.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace seedmap::api {

using Rewording = std::pair<std::string_view, std::string_view>;

inline std::string reworded(std::string message, std::initializer_list<Rewording> rewordings) {
  for (const auto& [old, now] : rewordings) {
    for (auto at = message.find(old); at != std::string::npos;
         at = message.find(old, at + now.size()))
      message.replace(at, old.size(), now);
  }
  return message;
}

/// As the C++ interface calls them.
constexpr std::string_view accept_changes_option = "Options::accept_changes";
constexpr std::string_view params_option = "Options::params";

inline std::string in_library_terms(std::string message) {
  return reworded(std::move(message), {{"--accept-changes", accept_changes_option},
                                       {"--params", params_option},
                                       {"--set ", "set "},
                                       {"with --rename, or in", "in"},
                                       {"give --size", "ask for a window of"},
                                       {" with --origin", ""},
                                       {" with --split", ""},
                                       {"at --scale", "at the scale"},
                                       {" or use --format json", ""}});
}

}  // namespace seedmap::api

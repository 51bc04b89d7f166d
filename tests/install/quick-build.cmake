# Given as CMAKE_PROJECT_INCLUDE. Without optimisation, most of a build goes on parsing these headers.
function(precompile_headers)
  foreach(target seedmap_core seedmap)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
      <memory> <mutex> <set> <fmt/format.h> <nlohmann/json.hpp>)
  endforeach()
endfunction()
cmake_language(DEFER CALL precompile_headers)

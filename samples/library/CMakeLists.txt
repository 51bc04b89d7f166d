cmake_minimum_required(VERSION 3.25)
project(chunk LANGUAGES CXX)

find_package(seedmap REQUIRED COMPONENTS static)
add_executable(chunk chunk.cpp)
target_link_libraries(chunk PRIVATE seedmap::library)

# The same, with seedmap inside the program.
add_executable(chunk-static chunk.cpp)
target_link_libraries(chunk-static PRIVATE seedmap::static)

cmake_minimum_required(VERSION 3.25)
project(chunk LANGUAGES CXX)

find_package(seedmap REQUIRED)
add_executable(chunk chunk.cpp)
target_link_libraries(chunk PRIVATE seedmap::library)

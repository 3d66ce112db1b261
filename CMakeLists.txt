cmake_minimum_required(VERSION 3.25)
project(Tempter VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
include(cmake/Settings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(GIF 5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clp REQUIRED IMPORTED_TARGET clp)

add_subdirectory(solver)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

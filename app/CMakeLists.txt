add_compile_definitions(TEMPTER_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(tempter-cli ${cli_sources})
target_link_libraries(tempter-cli PRIVATE tempter_pictures tempter_worker)
target_precompile_headers(tempter-cli REUSE_FROM core_headers)

add_executable(tempter WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(tempter PRIVATE tempter_shell)

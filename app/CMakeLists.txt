file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(tempter-cli ${cli_sources})
target_link_libraries(tempter-cli PRIVATE tempter_words)
target_compile_definitions(tempter-cli PRIVATE TEMPTER_VERSION="${PROJECT_VERSION}")

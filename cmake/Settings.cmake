# Compiler settings for every target, and the helper that declares a library.

option(TEMPTER_WERROR "Treat warnings as errors" OFF)
set(TEMPTER_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TEMPTER_WERROR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -Wnon-virtual-dtor -Woverloaded-virtual)
endif()

if(TEMPTER_SANITIZE)
    add_compile_options(-fsanitize=${TEMPTER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TEMPTER_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# The checking builds read many files as one, since most of their time goes into Qt's headers.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-subobject-linkage) # it takes each part for a header
endif()

# clang-tidy takes its checks from the configuration nearest to a file, but its header filter from the one nearest to
# the working directory. So Qt's generated code is spared the project's checks, and the unity files get them.
file(STRINGS ${PROJECT_SOURCE_DIR}/.clang-tidy header_filters REGEX HeaderFilterRegex)
list(JOIN header_filters "\n" header_filters)
file(WRITE ${PROJECT_BINARY_DIR}/.clang-tidy "Checks: '-*,misc-unused-alias-decls'\n${header_filters}\n")
foreach(layer solver ui app tests)
    configure_file(${PROJECT_SOURCE_DIR}/.clang-tidy ${PROJECT_BINARY_DIR}/${layer}/CMakeFiles/.clang-tidy COPYONLY)
endforeach()

# tempter_library(NAME FOLDERS folder... [USES target...] [MOC])
#
# A static library of all the sources in the folders. Its users include its headers by their path from the
# current directory, so code in solver/ cannot name a header of ui/.
function(tempter_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "FOLDERS;USES")
    add_library(${name} STATIC)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# While only a few files differ from the last commit, each is compiled alone, so that the next edit rebuilds just that one.
execute_process(COMMAND git diff --name-only --relative HEAD -- *.cpp WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                OUTPUT_VARIABLE edited ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE "\n" ";" edited "${edited}")
list(TRANSFORM edited PREPEND ${PROJECT_SOURCE_DIR}/)
list(LENGTH edited count)
if(count GREATER 8)
    set(edited "")
endif()

# tempter_folder(FOLDER [USES folder...] [LINKS target...])
#
# Makes a static library of one folder, without the folders inside it. Its files may include headers of the folders that
# it uses, and of those that they use, and of no others. A folder must be declared before it is used, so there is no circle.
function(tempter_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    string(REPLACE / _ name tempter_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    set_source_files_properties(${edited} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE / _ target tempter_${used})
        if(NOT TARGET ${target})
            message(FATAL_ERROR "${folder} uses ${used}, which is not declared before it")
        endif()
        target_link_libraries(${name} PUBLIC ${target})
        get_target_property(theirs ${target} TEMPTER_VISIBLE)
        list(APPEND visible ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${name} PROPERTIES TEMPTER_VISIBLE "${visible}")

    foreach(source IN LISTS sources)
        file(STRINGS ${source} lines REGEX "^#include \"|^ *Q_OBJECT")
        foreach(line IN LISTS lines)
            if(line MATCHES "Q_OBJECT")
                list(APPEND with_signals ${source})
            elseif(NOT line MATCHES "\"(.*)/" OR NOT CMAKE_MATCH_1 IN_LIST visible)
                message(SEND_ERROR "${source} has ${line}, but ${folder} does not use that folder")
            endif()
        endforeach()
    endforeach()

    # Not AUTOMOC, whose output would be compiled apart from the folder's own files, with all their headers again.
    foreach(header IN LISTS with_signals)
        cmake_path(GET header STEM stem)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}_${stem}.cpp)
        add_custom_command(OUTPUT ${moc} COMMAND Qt6::moc ${header} -o ${moc} DEPENDS ${header} VERBATIM)
        target_sources(${name} PRIVATE ${moc})
    endforeach()
    target_precompile_headers(${name} REUSE_FROM ${tempter_headers})
endfunction()

# tempter_precompile(NAME LIBRARY header...)
#
# Precompiles the headers once, for the folders that are declared after this. Those must all link the library.
macro(tempter_precompile name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    set(tempter_headers ${name})
endmacro()

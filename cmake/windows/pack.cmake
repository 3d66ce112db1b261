# Run in the Windows build's folder, with VERSION and OUTPUT. Makes the zip and the installer.

set(name tempter-${VERSION}-windows)
set(stage ${CMAKE_CURRENT_BINARY_DIR}/stage)
file(REMOVE_RECURSE ${stage})
file(MAKE_DIRECTORY ${OUTPUT})
execute_process(COMMAND ${CMAKE_COMMAND} --install . --strip --prefix ${stage}/Tempter OUTPUT_QUIET
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${OUTPUT}/${name}.zip --format=zip Tempter WORKING_DIRECTORY ${stage}
                COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file, since users keep their own in the same folders.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${stage}/Tempter ${stage}/Tempter/*)
list(SORT paths ORDER DESCENDING)
foreach(path IN LISTS paths)
    string(REPLACE / \\ native ${path})
    if(IS_DIRECTORY ${stage}/Tempter/${path})
        file(APPEND ${stage}/removal.nsh "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        file(APPEND ${stage}/removal.nsh "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
execute_process(COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${VERSION} -DSTAGE=${stage}
                        -DICON=${CMAKE_CURRENT_BINARY_DIR}/app/tempter.ico -DOUTPUT=${OUTPUT}/${name}-setup.exe
                        ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)

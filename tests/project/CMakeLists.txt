set(declared "set(ROOT \"${PROJECT_SOURCE_DIR}\")\nset(NM \"${CMAKE_NM}\")\n")
foreach(target ${modules})
    string(REPLACE mspacbot_ "" module ${target})
    get_property(uses TARGET ${target} PROPERTY MSPACBOT_USES)
    string(APPEND declared "list(APPEND MODULES ${module})\nset(USES_${module} ${uses})\n"
                           "set(OBJECTS_${module} \"$<TARGET_OBJECTS:${target}>\")\n")
endforeach()
file(GENERATE OUTPUT declared.cmake CONTENT "${declared}")
add_test(NAME project_structure
         COMMAND ${CMAKE_COMMAND} -DDECLARED=${CMAKE_CURRENT_BINARY_DIR}/declared.cmake
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/structure.cmake)

file(GLOB others RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ../*/CMakeLists.txt)
list(TRANSFORM others REPLACE "/CMakeLists.txt" "")
list(FILTER others EXCLUDE REGEX "cli$")
mspacbot_module(cli USES ${others})

# Each commands/NAME.c defines command_NAME.
file(GLOB commands RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/commands CONFIGURE_DEPENDS commands/*.c)
list(TRANSFORM commands REPLACE "\\.c$" "")
foreach(command ${commands})
    string(APPEND declarations "extern const struct command command_${command};\n")
    string(APPEND addresses "&command_${command}, ")
endforeach()
file(CONFIGURE OUTPUT command_list.c CONTENT [[
#include "mspacbot/cli/command.h"
${declarations}const struct command *const COMMANDS[] = {${addresses}NULL};
]])

add_executable(mspacbot main.c ${CMAKE_CURRENT_BINARY_DIR}/command_list.c)
target_link_libraries(mspacbot mspacbot_cli)
set_property(TARGET mspacbot PROPERTY MSPACBOT_COMMANDS ${commands})

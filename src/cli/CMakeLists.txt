file(GLOB others RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ../*/CMakeLists.txt)
list(TRANSFORM others REPLACE "/CMakeLists.txt" "")
list(FILTER others EXCLUDE REGEX "cli$")
file(GLOB presets RELATIVE ${PROJECT_SOURCE_DIR}/assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/presets/*.ini)
mspacbot_module(cli USES ${others} ASSETS ${presets})

foreach(preset ${presets})
    string(MAKE_C_IDENTIFIER "asset_${preset}" symbol)
    cmake_path(GET preset STEM name)
    string(APPEND preset_declarations "extern const char ${symbol}[];\n")
    string(APPEND preset_rows "{\"${name}\", ${symbol}}, ")
endforeach()
file(CONFIGURE OUTPUT preset_list.c CONTENT [[
#include "${CMAKE_CURRENT_SOURCE_DIR}/presets.h"
${preset_declarations}const struct preset PRESETS[] = {${preset_rows}{0}};
]])
target_sources(mspacbot_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/preset_list.c)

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
set_property(TARGET mspacbot PROPERTY MSPACBOT_COMMANDS ${commands})

# Every module is linked whole. Plug-in controllers can then call what the program itself does not, and two
# functions of one name are an error, where the linker would otherwise take the first.
list(TRANSFORM others PREPEND mspacbot_)
target_link_libraries(mspacbot -Wl,--whole-archive ${others} -Wl,--no-whole-archive mspacbot_cli)
target_link_options(mspacbot PRIVATE LINKER:--dynamic-list=${CMAKE_CURRENT_SOURCE_DIR}/plugin_symbols.list)
set_property(TARGET mspacbot PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/plugin_symbols.list)

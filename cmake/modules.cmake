# Puts ROOT on the include path with only its FOLDER in sight, so that an undeclared use does not compile.
function(show_folder target scope root folder)
    set(view ${CMAKE_CURRENT_BINARY_DIR}/${root})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${root}/${folder} ${view}/${folder} SYMBOLIC)
    target_include_directories(${target} ${scope} ${view})
endfunction()

# mspacbot_module(NAME [USES modules...] [LINKS libraries...] [ASSETS files...])
# The C files of the calling folder, except any main.c, as the library mspacbot_NAME.
# An asset such as mazes/maze1.txt becomes the string `extern const char asset_mazes_maze1_txt[]`.
function(mspacbot_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LINKS;ASSETS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    foreach(asset ${module_ASSETS})
        string(MAKE_C_IDENTIFIER "asset_${asset}" symbol)
        file(CONFIGURE OUTPUT ${symbol}.c CONTENT
             "const char ${symbol}[] = {\n#embed \"${PROJECT_SOURCE_DIR}/assets/${asset}\" suffix(,)\n0};\n")
        list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    endforeach()
    add_library(mspacbot_${name} STATIC ${sources})
    set_property(TARGET mspacbot_${name} PROPERTY MSPACBOT_USES ${module_USES})
    list(TRANSFORM module_USES PREPEND mspacbot_)
    show_folder(mspacbot_${name} PUBLIC include mspacbot/${name})
    target_link_libraries(mspacbot_${name} PUBLIC ${module_USES} ${module_LINKS})
    set_property(GLOBAL APPEND PROPERTY MSPACBOT_MODULES mspacbot_${name})
endfunction()

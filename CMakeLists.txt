cmake_minimum_required(VERSION 4.4)
project(mspacbot VERSION 0.1.0 LANGUAGES C)

if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "mspacbot needs GCC 16 or later, and this is ${CMAKE_C_COMPILER_VERSION}.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(MSPACBOT_TESTS "Build the tests" OFF)
option(MSPACBOT_SANITIZE "Build with ASan and UBSan" OFF)
option(MSPACBOT_WERROR "Fail on warnings" OFF)

add_compile_definitions(_GNU_SOURCE MSPACBOT_VERSION="${PROJECT_VERSION}")
# Fused multiply-adds would make a benchmark depend on the processor.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -ffp-contract=off)
if(MSPACBOT_WERROR)
    add_compile_options(-Werror)
endif()
if(MSPACBOT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# tools/packages/run.txt and the README give the same lowest versions. These four are FFmpeg 5.1's.
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET
                  libavformat>=59.27 libavcodec>=59.37 libavutil>=57.28 libswscale>=6.7)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(NLOPT REQUIRED IMPORTED_TARGET nlopt>=2.7)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.24)
pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 xext xdamage xcomposite xtst)

include(cmake/modules.cmake)

file(GLOB modules CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(module ${modules})
    cmake_path(GET module PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(examples)
include(cmake/install.cmake)

if(MSPACBOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

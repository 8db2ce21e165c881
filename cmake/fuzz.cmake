# For tools/fuzz, which gives it as CMAKE_PROJECT_INCLUDE: each tests/fuzz/NAME.c becomes fuzz_NAME.
add_compile_options(-fsanitize=fuzzer-no-link)
file(GLOB fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/fuzz/*.c)
foreach(source ${fuzzers})
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} mspacbot_lab)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()

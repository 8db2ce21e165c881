add_executable(lockstep lockstep.c)
target_link_libraries(lockstep mspacbot_cabinet)

# Users build this one by hand. The target gives clang-tidy and editors its flags.
add_library(timid MODULE EXCLUDE_FROM_ALL timid.c)
target_include_directories(timid PRIVATE ${PROJECT_SOURCE_DIR}/include)

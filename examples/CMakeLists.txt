add_executable(lockstep lockstep.c)
target_link_libraries(lockstep mspacbot_cabinet)

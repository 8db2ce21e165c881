mspacbot_module(cabinet USES game media options result LINKS PkgConfig::SDL2
                ASSETS art/sprites.txt art/tiles.txt mame/bridge.lua mame/boot.lua)

add_executable(mspacbot-cabinet program/main.c)
target_link_libraries(mspacbot-cabinet mspacbot_cabinet)

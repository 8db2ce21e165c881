mspacbot_module(cabinet USES game picture media options result text
                ASSETS art/sprites.txt art/tiles.txt)

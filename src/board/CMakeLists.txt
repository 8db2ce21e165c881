mspacbot_module(board USES maze game)

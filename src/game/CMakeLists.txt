mspacbot_module(game USES maze)

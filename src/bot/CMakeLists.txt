mspacbot_module(bot USES agent result track)

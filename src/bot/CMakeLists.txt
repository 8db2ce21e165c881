mspacbot_module(bot USES agent base result track vision)

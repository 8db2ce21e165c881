mspacbot_module(vision USES maze picture LINKS m)

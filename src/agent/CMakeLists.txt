mspacbot_module(agent USES base board game settings LINKS m)

mspacbot_module(agent USES board settings LINKS m)

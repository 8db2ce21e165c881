mspacbot_module(track USES base board game vision LINKS m)

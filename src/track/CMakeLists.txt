mspacbot_module(track USES board vision LINKS m)

mspacbot_module(text USES base)

mspacbot_module(picture USES base)

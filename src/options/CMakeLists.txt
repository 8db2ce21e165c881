mspacbot_module(options USES text)

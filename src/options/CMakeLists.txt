mspacbot_module(options USES picture text)

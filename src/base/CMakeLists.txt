mspacbot_module(base LINKS m Threads::Threads)

mspacbot_module(media USES board picture LINKS PkgConfig::FFMPEG PkgConfig::JANSSON Threads::Threads)

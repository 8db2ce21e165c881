mspacbot_module(media USES board picture text LINKS PkgConfig::FFMPEG PkgConfig::JANSSON Threads::Threads)

mspacbot_module(media USES base maze picture text LINKS PkgConfig::FFMPEG PkgConfig::JANSSON Threads::Threads)

mspacbot_module(media USES base picture LINKS PkgConfig::FFMPEG)

mspacbot_module(result USES base LINKS PkgConfig::JANSSON)

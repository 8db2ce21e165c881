mspacbot_module(settings USES text LINKS PkgConfig::INIH)

mspacbot_module(lab USES bot cabinet LINKS PkgConfig::NLOPT ASSETS report/style.css)

mspacbot_module(lab USES bot cabinet media options LINKS PkgConfig::NLOPT ASSETS report/style.css)

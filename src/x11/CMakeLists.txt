pkg_check_modules(XLIB_EXTRAS REQUIRED IMPORTED_TARGET xau xi)
mspacbot_module(x11 USES picture LINKS PkgConfig::XLIB PkgConfig::XLIB_EXTRAS)

pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18 fontconfig)
mspacbot_module(overlay USES board x11
                LINKS PkgConfig::SDL2 PkgConfig::FONTS Threads::Threads m)

# Its subfolders reach each other as overlay/FOLDER/NAME.h.
show_folder(mspacbot_overlay PRIVATE src overlay)

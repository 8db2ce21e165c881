# `cmake --install`, and the Debian package that `cpack` makes.
include(GNUInstallDirs)

install(TARGETS mspacbot mspacbot-cabinet)
install(FILES examples/lockstep.c examples/timid.c DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)

# What mspacbot/agent/plugin.h includes.
foreach(module agent base board game maze settings)
    install(DIRECTORY include/mspacbot/${module} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mspacbot)
endforeach()

# The path is relative, so that it holds under any prefix.
file(RELATIVE_PATH include_folder ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mspacbot.pc.in mspacbot.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mspacbot.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

# install_manual(PAGE PROGRAM [COMMAND]): the programs print their own man pages.
function(install_manual page program)
    set(file ${PROJECT_BINARY_DIR}/${page}.6)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:${program}>\" ${ARGN} --manual
                                  OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endfunction()

install_manual(mspacbot mspacbot)
install_manual(mspacbot-cabinet mspacbot-cabinet)
get_target_property(commands mspacbot MSPACBOT_COMMANDS)
foreach(command ${commands})
    install_manual(mspacbot-${command} mspacbot ${command})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mspacbot project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "plays Ms. Pac-Man by watching an X11 window and pressing keys")
set(CPACK_PACKAGE_DESCRIPTION "Comes with a practice game, so it needs no ROM.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, xvfb")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mame, parallel")
include(CPack)

include(GNUInstallDirs)
set(data_dir ${CMAKE_INSTALL_DATADIR}/mazebook)

install(TARGETS mazebook)
install(FILES ${PROJECT_BINARY_DIR}/mazebook.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
# The program has its own copy of these. They are installed for people to read, copy and change.
install(FILES ${PROJECT_BINARY_DIR}/spec.schema.json ${PROJECT_BINARY_DIR}/template.schema.json DESTINATION ${data_dir})
install(DIRECTORY configs templates DESTINATION ${data_dir})
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
set(pairs ${licences})
while(pairs)
  list(POP_FRONT pairs name file)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
endwhile()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The mazebook authors")
set(CPACK_PACKAGE_DESCRIPTION "Turns a JSON spec into a PDF book of mazes and their answers, for a home\nprinter or for print on demand.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither that we need Cairo 1.16's PDF features, nor that `check` runs pdftoppm.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2 (>= 1.16), poppler-utils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)

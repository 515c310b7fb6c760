# The packages tengen and tengen-dev.
set(TENGEN_MAINTAINER "The Tengen authors <nobody@tengen.invalid>" CACHE STRING
    "The name and address that the .deb gives as its maintainer")

set(TENGEN_MAKES_DEB ON)
list(APPEND CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${TENGEN_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_SOURCE tengen)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "") # each package's description starts with its own

set(CPACK_DEBIAN_APP_PACKAGE_NAME tengen)
set(CPACK_DEBIAN_APP_PACKAGE_SECTION education)
set(CPACK_DEBIAN_APP_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_APP_PACKAGE_RECOMMENDS
    "qt6-translations-l10n, qt6-wayland, fonts-noto-cjk, libasound2-plugins | pipewire-alsa, speech-dispatcher")
set(CPACK_DEBIAN_APP_PACKAGE_SUGGESTS "gnugo, orca")
set(CPACK_DEBIAN_APP_DESCRIPTION "play, learn and teach the game of Go
Tengen plays Go, also called baduk and weiqi. It has a course, problems, hints,
a review of your mistakes and a library of your games. It needs no set-up,
saves every move, and works wholly by keyboard and screen reader.")

set(CPACK_DEBIAN_SDK_PACKAGE_NAME tengen-dev)
set(CPACK_DEBIAN_SDK_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_SDK_PACKAGE_DEPENDS "tengen (= ${PROJECT_VERSION}), libc6-dev | libc-dev")
set(CPACK_DEBIAN_SDK_PACKAGE_SUGGESTS "cmake, pkgconf")
set(CPACK_DEBIAN_SDK_DESCRIPTION "headers and kit for writing Tengen plugins
Opponents, rules, ways of counting and file formats for the Go app Tengen are
shared libraries with a small C interface. This package has its headers, an
optional static library of boards and tactics, and an example.")

string(TIMESTAMP TENGEN_MOMENT "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(READ LICENSE TENGEN_LICENCE)
configure_file(packaging/debian/changelog.in debian/changelog @ONLY)
configure_file(packaging/debian/copyright.in debian/copyright @ONLY)
set(CPACK_TENGEN_DEBIAN_FILES "${PROJECT_BINARY_DIR}/debian")
set(CPACK_TENGEN_ARCHITECTURE "${CMAKE_LIBRARY_ARCHITECTURE}")
list(APPEND CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/debian/policy.cmake")

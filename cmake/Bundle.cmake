# The component "bundle": Tengen.app. It is there on Linux too, so that a test can play from it.
set(contents Tengen.app/Contents)
set(in_bundle COMPONENT bundle EXCLUDE_FROM_ALL)

get_target_property(parts tengen-runtime MANUALLY_ADDED_DEPENDENCIES)
list(REMOVE_ITEM parts audio) # it is no plugin
install(TARGETS audio DESTINATION ${contents}/PlugIns/tengen-audio ${in_bundle})
foreach(part IN LISTS parts)
  get_target_property(type ${part} TYPE)
  if(type STREQUAL "MODULE_LIBRARY")
    install(TARGETS ${part} DESTINATION ${contents}/PlugIns/tengen ${in_bundle})
  endif()
endforeach()
install(TARGETS tengen tengen-cli tengen-worker DESTINATION ${contents}/MacOS ${in_bundle})
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/tengen" DESTINATION ${contents}/Resources ${in_bundle})
install(FILES plugins/opponent-network/opponent-network.weights
              plugins/opponent-network/opponent-network-human.weights
        DESTINATION ${contents}/Resources ${in_bundle})
install(FILES packaging/icons/tengen.icns DESTINATION ${contents}/Resources ${in_bundle})
install(FILES README.md LICENSE packaging/NOTICES.md DESTINATION ${contents}/Resources/doc ${in_bundle})
install(DIRECTORY docs packaging/licences DESTINATION ${contents}/Resources/doc ${in_bundle})

set(TENGEN_OLDEST_MACOS "${CMAKE_OSX_DEPLOYMENT_TARGET}")
if(NOT TENGEN_OLDEST_MACOS)
  set(TENGEN_OLDEST_MACOS 13.0) # that of Qt 6.11
endif()
configure_file(packaging/macos/Info.plist.in bundle/Info.plist @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/bundle/Info.plist" DESTINATION ${contents} ${in_bundle})

# A signed bundle must keep code in PlugIns and data in Resources. Links lead there from the places
# where the programs look on every system.
install(CODE [[
  set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Tengen.app")
  file(MAKE_DIRECTORY "${app}/Contents/Resources/lib/tengen")
  file(CREATE_LINK ../../../PlugIns/tengen "${app}/Contents/Resources/lib/tengen/plugins" SYMBOLIC)
  file(CREATE_LINK ../../../PlugIns/tengen-audio/audio.so
       "${app}/Contents/Resources/lib/tengen/audio.so" SYMBOLIC)
  foreach(weights opponent-network.weights opponent-network-human.weights)
    file(CREATE_LINK ../../Resources/${weights} "${app}/Contents/PlugIns/tengen/${weights}" SYMBOLIC)
  endforeach()
  file(CREATE_LINK Resources/lib "${app}/Contents/lib" SYMBOLIC)
  file(CREATE_LINK Resources "${app}/Contents/share" SYMBOLIC)
]] ${in_bundle})

if(APPLE AND NOT CMAKE_CROSSCOMPILING)
  install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/packaging/macos/deploy\" \"\${app}\"
                                COMMAND_ERROR_IS_FATAL ANY)" ${in_bundle})
endif()

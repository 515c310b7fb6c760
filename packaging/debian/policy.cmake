# CPack runs this on the staged files. It adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

function(follow_policy component package)
  set(usr "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr")
  set(doc "${usr}/share/doc/${package}")
  file(COPY "${CPACK_TENGEN_DEBIAN_FILES}/" DESTINATION "${doc}")
  file(GLOB pages "${usr}/share/man/*/*")
  execute_process(COMMAND gzip -9n "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)

  file(GLOB descriptions "${usr}/lib/pkgconfig/*.pc")
  foreach(description IN LISTS descriptions)
    file(READ "${description}" text)
    string(REPLACE "/../.." "/../../.." text "${text}")
    get_filename_component(name "${description}" NAME)
    file(WRITE "${usr}/lib/${CPACK_TENGEN_ARCHITECTURE}/pkgconfig/${name}" "${text}")
  endforeach()
  file(REMOVE_RECURSE "${usr}/lib/pkgconfig")

  file(GLOB programs "${usr}/bin/*" "${usr}/lib/tengen/*.so" "${usr}/lib/tengen/plugins/*.so")
  if(programs)
    execute_process(COMMAND strip --strip-unneeded --remove-section=.comment ${programs}
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
  # CPack takes a module this near to lib/ for a public library, and would call ldconfig.
  if(EXISTS "${usr}/lib/tengen/audio.so")
    file(MAKE_DIRECTORY "${usr}/lib/tengen/audio")
    file(RENAME "${usr}/lib/tengen/audio.so" "${usr}/lib/tengen/audio/audio.so")
    file(CREATE_LINK audio/audio.so "${usr}/lib/tengen/audio.so" SYMBOLIC)
  endif()
  # Whatever the builder's umask was. Only programs may be run.
  execute_process(COMMAND chmod -R u=rwX,go=rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

follow_policy(app tengen)
follow_policy(sdk tengen-dev)

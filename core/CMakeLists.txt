tengen_glob(kit_sources kit/*.c)
add_library(tengen-kit STATIC ${kit_sources})
target_include_directories(tengen-kit PUBLIC include .)
target_compile_definitions(tengen-kit PUBLIC TENGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(tengen-kit PUBLIC m)

tengen_glob(os_sources os/*.c os/${TENGEN_SYSTEM}/*.c)
add_library(tengen-os STATIC ${os_sources})
target_compile_definitions(tengen-os PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(tengen-os PUBLIC tengen-kit
                                PRIVATE ltdl::ltdl ${CMAKE_DL_LIBS})
if(WIN32)
  target_compile_definitions(tengen-os PUBLIC _WIN32_WINNT=0x0A00)
  target_link_libraries(tengen-os PRIVATE winmm)
else()
  target_link_libraries(tengen-os PRIVATE Threads::Threads)
endif()

tengen_glob(core_sources game/*.c host/*.c host/*/*.c store/*.c teach/*.c app/*.c app/*/*.c)
add_library(tengen-core STATIC ${core_sources})
target_link_libraries(tengen-core PUBLIC tengen-os PkgConfig::CJSON SQLite::SQLite3 m)

# What a shell links: the core, with only the public headers in sight.
add_library(tengen-app INTERFACE)
target_include_directories(tengen-app INTERFACE include)
target_link_libraries(tengen-app INTERFACE $<LINK_ONLY:tengen-core>)

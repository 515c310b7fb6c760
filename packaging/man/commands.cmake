# Writes the manual page of tengen-cli, taking the commands from the program's own help.
# cmake -DPROGRAM=FILE -DTEMPLATE=FILE -DPAGE=FILE -P commands.cmake
function(ask_for_help variable)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C "${PROGRAM}" ${ARGN} --help
                  OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${help}" PARENT_SCOPE)
endfunction()

set(COMMANDS "")
if(PROGRAM)
  ask_for_help(overview)
  string(REGEX MATCHALL "\n  [a-z-]+" names "${overview}")
  list(TRANSFORM names STRIP)
  foreach(name IN LISTS names)
    ask_for_help(help ${name})
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "^Usage: [^ ]+ ([^\n]*)" ".SS \\1" help "${help}")
    string(REGEX REPLACE "\n  ([^ ]+) ([^ ]*) +" "\n.TP\n\\\\fB\\1\\\\fR \\\\fI\\2\\\\fR\n"
           help "${help}")
    string(REPLACE "\n\n" "\n" help "${help}")
    string(APPEND COMMANDS "${help}")
  endforeach()
  string(STRIP "${COMMANDS}" COMMANDS)
endif()
configure_file("${TEMPLATE}" "${PAGE}" @ONLY)

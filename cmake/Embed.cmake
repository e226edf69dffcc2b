# embed_files(TARGET FUNCTION NAME PATH [NAME PATH]...)
#
# Compiles files into TARGET, and defines `std::span<const EmbeddedFile> FUNCTION()` in its namespace to list them.
# The assembler's .incbin takes megabytes of fonts in no time, where an array literal takes the compiler many seconds.
function(embed_files target function)
  set(pairs ${ARGN})
  set(index 0)
  while(pairs)
    list(POP_FRONT pairs name path)
    set(symbol mazebook_${function}_${index})
    file(SHA256 ${path} hash)
    if(EMSCRIPTEN)
      embed_for_web(${path} ${hash} body)
    else()
      string(APPEND blobs
             "asm(\".data\\n${symbol}:\\n.incbin \\\"${path}\\\"\\n${symbol}_end:\\n.text\");\n"
             "extern const char ${symbol}[] asm(\"${symbol}\"), ${symbol}_end[] asm(\"${symbol}_end\");\n")
      set(body "return {${symbol}, ${symbol}_end};")
    endif()
    string(APPEND rows "      {\"${name}\", []() -> std::string_view { ${body} }},\n")
    # A compiler cache cannot see through .incbin, so the source changes whenever a file does.
    string(APPEND blobs "static_assert(sizeof \"${hash}\" > 0);\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    math(EXPR index "${index} + 1")
  endwhile()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "base/embedded.hpp"
#include "base/platform/host.hpp"
@blobs@
namespace mazebook::@target@ {
std::span<const EmbeddedFile> @function@() {
  static const EmbeddedFile files[] = {
@rows@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
  set_property(SOURCE ${source} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# embed_folder(TARGET FUNCTION FOLDER GLOB...): each match, named by its path below FOLDER.
function(embed_folder target function folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  foreach(name ${names})
    list(APPEND pairs ${name} ${folder}/${name})
  endforeach()
  embed_files(${target} ${function} ${pairs})
endfunction()

# One module serves both the command line under Node.js and the studio in a Worker.
add_executable(module ${PROJECT_SOURCE_DIR}/src/cli/main.cpp)
target_link_libraries(module PRIVATE cli fmt::fmt)
target_link_options(module PRIVATE -sEXPORTED_FUNCTIONS=_main,_answer_host)

# The first page has 5 MB to load. Carving and scoring are most of a book's time, and these other layers are little of it.
target_compile_options(maze PRIVATE -O2)
foreach(layer input terminal spec inspect publish studio cli)
  target_compile_options(${layer} PRIVATE -Oz)
endforeach()

add_executable(print_digests ${PROJECT_SOURCE_DIR}/tests/digests/print/main.cpp)
target_include_directories(print_digests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(print_digests PRIVATE book fmt::fmt)
target_link_options(print_digests PRIVATE -O1)

foreach(program module print_digests)
  set_target_properties(${program} PROPERTIES SUFFIX .cjs)
  target_link_options(${program} PRIVATE
                      -sMODULARIZE -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
                      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -Wl,--stack-first -sFORCE_FILESYSTEM -Wno-version-check
                      -sINCOMING_MODULE_JS_API=instantiateWasm,preRun,thisProgram
                      -sEXPORTED_RUNTIME_METHODS=callMain,ENV,ERRNO_CODES,FS,HEAPU8
                      # GLib calls functions through pointers of other types, which WebAssembly forbids.
                      -sEMULATE_FUNCTION_POINTER_CASTS)
endforeach()

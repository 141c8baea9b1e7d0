option(BUILD_TESTING "Build the tests" ON)
option(STACKYARD_VIEWER "Build the viewer, which needs OpenGL ES 3" OFF)
option(STACKYARD_UNITY "Compile many sources at once, which is faster from nothing but slower after a change" ON)
option(STACKYARD_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(STACKYARD_COVERAGE "" CACHE STRING "The compiler's option that gives the fuzzers their coverage")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Fused multiply-adds would let a heuristic rank moves differently from one machine to the next.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  # This std::function needs no class with a table of its own for each lambda. None crosses into a prebuilt library.
  add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:_LIBCPP_ABI_OPTIMIZED_FUNCTION>)
  add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
  # An engine optimises a function only for its later calls, so a hot one mustn't be inlined into a caller that runs once.
  set(STACKYARD_SEARCH_OPTIONS -O2 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)
  # For the modules that the scripts pack into dist/.
  set(STACKYARD_MODULE_OPTIONS -lembind --no-entry -sMODULARIZE -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                               -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,print,printErr)
  # Emscripten writes CommonJS, which Node wouldn't expect inside this package.
  file(WRITE "${PROJECT_BINARY_DIR}/package.json" "{\"type\": \"commonjs\"}\n")
endif()

if(STACKYARD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer_ignorelist.txt>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

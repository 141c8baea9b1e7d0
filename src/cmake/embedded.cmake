# Shaders and fonts as headers: the name shape_vert gives embedded/shape_vert.hpp, which holds kShapeVert.
set(embedded_root "${PROJECT_BINARY_DIR}/generated")
add_library(embedded INTERFACE)
target_include_directories(embedded SYSTEM INTERFACE "${embedded_root}")
add_dependencies(embedded generated)

function(stackyard_embed name file)
  set(header "${embedded_root}/embedded/${name}.hpp")
  set(script "${PROJECT_SOURCE_DIR}/src/cmake/write_header.cmake")
  add_custom_command(OUTPUT "${header}" DEPENDS "${file}" "${script}"
                     COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${header}" "-DNAME=${name}" -P "${script}")
  target_sources(generated PRIVATE "${header}")
endfunction()

set(STACKYARD_FONTS "" CACHE PATH "A folder with Inter-Regular.ttf and Inter-SemiBold.ttf; they are downloaded by default")
if(NOT STACKYARD_FONTS)
  FetchContent_Declare(inter URL https://github.com/rsms/inter/releases/download/v4.1/Inter-4.1.zip
                       URL_HASH SHA256=9883fdd4a49d4fb66bd8177ba6625ef9a64aa45899767dde3d36aa425756b11e)
  FetchContent_MakeAvailable(inter)
  set(STACKYARD_FONTS "${inter_SOURCE_DIR}/extras/ttf")
endif()
set(STACKYARD_MONO_FONT "" CACHE FILEPATH "JetBrainsMono-Regular.ttf; it is downloaded by default")
if(NOT STACKYARD_MONO_FONT)
  stackyard_fetch(mono_font JetBrains/JetBrainsMono 43e5b71ef0ca1450b5ea454766622f835aa57d95)
  set(STACKYARD_MONO_FONT "${mono_font_SOURCE_DIR}/fonts/ttf/JetBrainsMono-Regular.ttf")
endif()

# The linter needs these headers too, and asks for this target.
add_custom_target(generated)
stackyard_embed(shape_vert "${PROJECT_SOURCE_DIR}/shaders/shape.vert")
stackyard_embed(shape_frag "${PROJECT_SOURCE_DIR}/shaders/shape.frag")
stackyard_embed(inter_regular_ttf "${STACKYARD_FONTS}/Inter-Regular.ttf")
stackyard_embed(inter_semibold_ttf "${STACKYARD_FONTS}/Inter-SemiBold.ttf")
stackyard_embed(mono_ttf "${STACKYARD_MONO_FONT}")

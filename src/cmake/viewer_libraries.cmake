# SDL2, OpenGL ES and Dear ImGui.
set(sdl_commit 2359383fc187386204c3bb22de89655a494cd128) # 2.32.4
add_library(gles INTERFACE)

if(EMSCRIPTEN)
  # Only SDL's video and events are used. Its own CMake project spends minutes probing for the rest.
  stackyard_fetch(sdl2 libsdl-org/SDL ${sdl_commit})
  set(sdl_sources *.c atomic/*.c cpuinfo/*.c events/SDL_*.c file/*.c joystick/*.c joystick/dummy/*.c
                  joystick/emscripten/*.c loadso/dlopen/*.c render/SDL_render.c stdlib/*.c thread/*.c thread/generic/*.c
                  timer/*.c timer/unix/*.c video/*.c video/emscripten/*.c)
  list(TRANSFORM sdl_sources PREPEND "${sdl2_SOURCE_DIR}/src/")
  file(GLOB sdl_sources ${sdl_sources})
  list(FILTER sdl_sources EXCLUDE REGEX
       "/SDL_(blit_([01AN]|auto)|RLEaccel|bmp|crc32|dataqueue|iconv|mslibc|shape|syscond|vulkan_utils|yuv|.*_tables|keysym.*)\\.c$")
  add_library(sdl STATIC ${sdl_sources})
  add_library(SDL2::SDL2 ALIAS sdl)
  target_include_directories(sdl SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
  target_compile_definitions(sdl PRIVATE SDL_AUDIO_DISABLED SDL_HAPTIC_DISABLED=1 SDL_JOYSTICK_DISABLED SDL_POWER_DISABLED
                                         SDL_RENDER_DISABLED SDL_SENSOR_DISABLED SDL_LEAN_AND_MEAN=1)
  target_compile_options(sdl PRIVATE -Oz -fwrapv-pointer -w)
else()
  FetchContent_Declare(SDL2 URL "https://github.com/libsdl-org/SDL/archive/${sdl_commit}.tar.gz" SYSTEM
                       FIND_PACKAGE_ARGS 2.26 CONFIG)
  FetchContent_MakeAvailable(SDL2)
  find_path(GLES_INCLUDE_DIR GLES3/gl3.h REQUIRED)
  find_library(GLES_LIBRARY GLESv2 REQUIRED)
  target_include_directories(gles SYSTEM INTERFACE "${GLES_INCLUDE_DIR}")
  target_link_libraries(gles INTERFACE "${GLES_LIBRARY}")
endif()

# Always from source, since the definitions below change its types and the viewer uses its internals.
stackyard_fetch(imgui ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5) # 1.92.2b
set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets misc/cpp/imgui_stdlib)
list(TRANSFORM imgui_sources REPLACE ".+" "${imgui_SOURCE_DIR}/\\0.cpp")
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
                                        IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
                                        IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_USE_WCHAR32 IMGUI_IMPL_OPENGL_ES3)

add_library(imgui_backends STATIC "${imgui_SOURCE_DIR}/backends/imgui_impl_sdl2.cpp"
                                  "${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp")
target_link_libraries(imgui_backends PUBLIC imgui SDL2::SDL2 gles)
foreach(library imgui imgui_backends)
  target_compile_options(${library} PRIVATE -w $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>)
endforeach()

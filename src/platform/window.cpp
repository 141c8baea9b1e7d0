#include "platform/window.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <stdexcept>

namespace stackyard {

/// Everything that has to be shut down again, in the order of setting up.
struct Window::Context {
  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  ~Context() {
    if (imgui != nullptr) {
      ImGui_ImplOpenGL3_Shutdown();
      ImGui_ImplSDL2_Shutdown();
      ImGui::DestroyContext(imgui);
    }
    if (gl != nullptr) SDL_GL_DeleteContext(gl);
    if (window != nullptr) SDL_DestroyWindow(window);
    SDL_VideoQuit();
  }

  SDL_Window* window = nullptr;
  SDL_GLContext gl = nullptr;
  ImGuiContext* imgui = nullptr;
};

Window::Window(Interface& interface) : context_(std::make_unique<Context>()) {
  const auto require = [](bool succeeded) {
    if (!succeeded) throw std::runtime_error(SDL_GetError());
  };
  require(SDL_VideoInit(nullptr) == 0);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  context_->window = SDL_CreateWindow("Stackyard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  require(context_->window != nullptr);
  context_->gl = SDL_GL_CreateContext(context_->window);
  require(context_->gl != nullptr);

  context_->imgui = ImGui::CreateContext();
  ImGui_ImplSDL2_InitForOpenGL(context_->window, context_->gl);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  ImGui_ImplOpenGL3_Init("#version 300 es");
  app_.emplace(interface);
  invalidate();
}

Window::~Window() = default;

unsigned Window::id() const { return SDL_GetWindowID(context_->window); }

void Window::setSize(Point size, double pixelRatio) {
  size_ = size;
  pixelRatio_ = pixelRatio;
  invalidate();
}

void Window::setFullScreen(bool on) {
  SDL_SetWindowFullscreen(context_->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// A change shows in one frame, ImGui's scrolling and hovering follow in the next, and the third is final.
void Window::invalidate() { framesOwed_ = 3; }

void Window::handleEvents(const std::function<void(const SDL_Event&)>& observer) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (observer) observer(event);
    invalidate();
  }
  // ImGui takes one press or release a frame. Taking them all now keeps input from lagging on a slow machine.
  // A mere move of the pointer waits for the frame's own layout.
  const auto isMove = [](const ImGuiInputEvent& event) { return event.Type == ImGuiInputEventType_MousePos; };
  while (!std::ranges::all_of(context_->imgui->InputEventsQueue, isMove)) layOut();
}

void Window::layOut() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  if (size_) {
    ImGui::GetIO().DisplaySize = ui::toImGui(*size_);
    ImGui::GetIO().DisplayFramebufferScale = ui::toImGui(Point{pixelRatio_, pixelRatio_});
  }
  app_->frame();
}

void Window::draw() {
  layOut();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(context_->window);
  // A held key repeats and a text cursor blinks without any event.
  const bool restless =
      ImGui::GetIO().WantTextInput || ImGui::IsKeyDown(ImGuiKey_LeftArrow) || ImGui::IsKeyDown(ImGuiKey_RightArrow);
  if (!restless && !app_->isScrolling()) framesOwed_ = std::max(framesOwed_ - 1, 0);
  undrawnFrames_ = 0;
}

void Window::work() {
  constexpr int kFramesBetweenProgress = 30;
  layOut();
  if (!app_->unfinished() || ++undrawnFrames_ == kFramesBetweenProgress) framesOwed_ = 1;
}

}  // namespace stackyard

// The viewer's side of `WasmViewer` in web/src/wasm.d.ts.

#include <emscripten/bind.h>
#include <imgui.h>

#include "core/ranges.hpp"
#include "interface/remote.hpp"
#include "platform/web/catalogues.hpp"
#include "platform/web/input.hpp"
#include "platform/web/page_host.hpp"
#include "platform/web/values.hpp"
#include "platform/window.hpp"

namespace stackyard {
namespace {

using emscripten::val;

/// A player that works with or without a canvas to draw on.
class WebViewer {
 public:
  explicit WebViewer(const val& page) : host_(page), player_(host_, std::make_shared<PageStorage>(page)) {}

  val call(const std::string& name, const val& arguments) {
    const Message reply = callRemote(interface_, name, fromJavaScript(arguments));
    player_.tick(0);
    return toJavaScript(reply);
  }

  void deliver(int job, const val& reply) { host_.deliver(job, fromJavaScript(reply)); }

  /// Starts drawing on `Module.canvas`. Returns why it can't, or nothing.
  std::string attach() {
    try {
      window_.emplace(interface_);
      return {};
    } catch (const std::runtime_error& failure) {
      return failure.what();
    }
  }
  void detach() { window_.reset(); }

  /// Returns whether another frame is wanted.
  bool frame(double seconds, bool visible) {
    if (window_) window_->handleEvents();
    player_.tick(seconds);
    const bool draws = window_ && visible;
    const bool works = !draws && isOnlyWorking();
    if (draws) window_->draw();
    if (works) window_->work();
    if (player_.transport().running()) invalidate();
    return player_.transport().running() || player_.searchPlayback().preparing() || works ||
           (draws && window_->wantsFrame());
  }

  [[nodiscard]] bool isOnlyWorking() const { return window_ && window_->isOnlyWorking(); }

  void invalidate(bool onlyProgress = false) {
    if (window_) onlyProgress ? window_->repaint() : window_->invalidate();
  }

  // The rest need a canvas.

  void resize(double width, double height, double pixelRatio) { window_->setSize({width, height}, pixelRatio); }
  void wheel(float notches) { input::pushWheel(window_->id(), notches); }
  bool takesDrag(double x, double y) { return window_->app().takesDrag({x, y}); }
  bool takesWheel(double x, double y) { return window_->app().takesWheel({x, y}); }
  bool zoomsAt(double x, double y) { return window_->app().zoomsAt({x, y}); }
  void pinch(double x, double y, double factor, double movedX, double movedY) {
    window_->app().pinch({x, y}, factor, {movedX, movedY});
    invalidate();
  }

  // Presses are acted on at once, since only during their event may the page open a keyboard or a dialog.
  void pointer(const std::string& kind, int x, int y, bool finger) {
    input::pushPointer(window_->id(), kind, x, y, finger);
    if (kind != "move") window_->handleEvents();
  }

  void key(const std::string& name, bool control, bool shift) {
    input::pushKey(window_->id(), name, control, shift);
    window_->handleEvents();
  }

  void finishEdit(const val& text) {
    window_->app().finishEdit(text.isString() ? std::optional(text.as<std::string>()) : std::nullopt);
    window_->invalidate();
    window_->draw();
  }

  val layout() {
    val boxes = val::object();
    const double scale = window_->app().scale();
    for (const ui::Area& area : window_->app().areas()) boxes.set(area.id, toJavaScript(area.box.scaled(scale)));
    for (const Target& target : stage_.drag().targets()) {
      // A bay's title has no anchor, unlike its stacks in the overview.
      const std::string name = target.wholeStack          ? concat("stack:", target.stack)
                               : target.item != kUnstated ? concat("item:", player_.task().itemName(target.item))
                                                          : concat("bay:", target.opens);
      if (!name.starts_with("bay") || target.anchor == Point()) boxes.set(name, toJavaScript(target.box.scaled(scale)));
    }
    return boxes;
  }

  /// An open menu must be seen, so it hides the editor.
  bool showsEditor() {
    return window_ && contains(window_->app().areas(), "editor", &ui::Area::id) &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  }

  val clippedLabels() { return toJavaScript(Message(ui::clippedLabels())); }

  val drawnControls() {
    val enabled = val::object();
    for (const ui::DrawnControl& control : window_->app().drawnControls()) enabled.set(control.id, control.enabled);
    return enabled;
  }

 private:
  PageHost host_;
  Player player_;
  Stage stage_{player_};
  Interface interface_{stage_, host_};
  std::optional<Window> window_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(viewer) {
  emscripten::function("addCatalogue", addPageCatalogue);
  emscripten::class_<WebViewer>("Viewer")
      .constructor<val>()
      .function("call", &WebViewer::call)
      .function("deliver", &WebViewer::deliver)
      .function("attach", &WebViewer::attach)
      .function("detach", &WebViewer::detach)
      .function("frame", &WebViewer::frame)
      .function("isOnlyWorking", &WebViewer::isOnlyWorking)
      .function("invalidate", &WebViewer::invalidate)
      .function("resize", &WebViewer::resize)
      .function("wheel", &WebViewer::wheel)
      .function("takesDrag", &WebViewer::takesDrag)
      .function("takesWheel", &WebViewer::takesWheel)
      .function("zoomsAt", &WebViewer::zoomsAt)
      .function("pinch", &WebViewer::pinch)
      .function("pointer", &WebViewer::pointer)
      .function("key", &WebViewer::key)
      .function("finishEdit", &WebViewer::finishEdit)
      .function("drawnControls", &WebViewer::drawnControls)
      .function("clippedLabels", &WebViewer::clippedLabels)
      .function("showsEditor", &WebViewer::showsEditor)
      .function("layout", &WebViewer::layout);
}

}  // namespace stackyard

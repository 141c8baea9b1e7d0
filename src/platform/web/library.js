// Linked into the viewer in place of parts of Emscripten's own library.
/* global addToLibrary, GLctx, HEAP32 */

// SDL would listen on the whole window and rename the document. An embedded player may do neither, so it gets
// its input from web/src/input.js instead.
const listeners = [
  "beforeunload",
  "blur",
  "focus",
  "fullscreenchange",
  "keydown",
  "keypress",
  "keyup",
  "mousedown",
  "mouseenter",
  "mouseleave",
  "mousemove",
  "mouseup",
  "pointerlockchange",
  "resize",
  "touchcancel",
  "touchend",
  "touchmove",
  "touchstart",
  "visibilitychange",
  "wheel",
].map((event) => `emscripten_set_${event}_callback_on_thread`);

for (const name of [...listeners, "emscripten_set_window_title"])
  addToLibrary({ [name]: () => 0, [`${name}__deps`]: [] });

// ImGui saves the GL state in every frame, to restore it afterwards. A browser answers such questions only once its
// graphics process has caught up, which stalls the page. Nothing else relies on that state, so it reads as the default.
addToLibrary({
  glGetIntegerv__deps: ["$GL"],
  glGetIntegerv: (name, result) => {
    const [majorVersion, gl] = [0x821b, GLctx];
    const answers = {
      [majorVersion]: 3,
      [gl.ACTIVE_TEXTURE]: gl.TEXTURE0,
      [gl.BLEND_EQUATION_RGB]: gl.FUNC_ADD,
      [gl.BLEND_EQUATION_ALPHA]: gl.FUNC_ADD,
    };
    const size = name === gl.VIEWPORT || name === gl.SCISSOR_BOX ? 4 : 1;
    const answer = name === gl.MAX_TEXTURE_SIZE ? gl.getParameter(name) : answers[name];
    HEAP32.fill(answer ?? 0, result / 4, result / 4 + size);
  },
  // SDL looks up no GL function that it needs, and the means to would bring all of GL's glue into the page.
  eglGetProcAddress__deps: [],
  eglGetProcAddress: () => 0,
});

// The buttons and the verdict of lesson.html.
for (const button of document.querySelectorAll("button")) {
  const { player = "", step = "" } = button.dataset;
  button.onclick = () => document.getElementById(player)?.setAttribute("step", step);
}

// The first figure is the exercise.
document.querySelector("stackyard-player")?.addEventListener("solved", ({ detail: { step, optimum } }) => {
  const verdict =
    step === optimum
      ? `Solved in ${step} moves, and nobody can do it in fewer.`
      : `Solved in ${step} moves. Can you do it in ${optimum}?`;
  document.getElementById("verdict")?.replaceChildren(verdict);
});

// The language, the buttons and the verdict of lesson.html.

// The English page hands over to a translation that its address, or else the browser, asks for.
const asked = /\blang=([\w-]+)/.exec(location.search + location.hash)?.[1];
const versions = [...document.querySelectorAll("a")].filter(({ lang }) => lang);
const version = (asked ? [asked] : navigator.languages)
  .map((tag) => versions.find(({ lang }) => lang === tag.toLowerCase().split("-")[0]))
  .find(Boolean);
if (version && !version.hasAttribute("aria-current") && (asked || document.documentElement.lang.startsWith("en"))) {
  location.replace(version.href);
}

for (const button of document.querySelectorAll("button")) {
  const { player = "", step = "" } = button.dataset;
  button.onclick = () => document.getElementById(player)?.setAttribute("step", step);
}

// The first figure is the exercise.
document.querySelector("stackyard-player")?.addEventListener("solved", ({ detail: { step, optimum, assisted } }) => {
  const ownVerdict = step === optimum ? "shortest" : "longer";
  const { innerHTML = "" } = document.getElementById(assisted ? "assisted" : ownVerdict) ?? {};
  document
    .getElementById("verdict")
    ?.replaceChildren(innerHTML.replace("{moves}", step).replace("{best}", `${optimum}`));
});

// stackyard-code.js, which loads when the Code tab is first used.
export { Judge } from "./judge.js";
export { CodeTab } from "./tab.js";

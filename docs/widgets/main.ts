/** Brings a page's widgets to life. Their opening state is in the HTML already. */
import { hydrate } from "preact";
import { engine } from "./python/engine";
import { loadWidget } from "./site/widget";
import { restore } from "./state/workspace";

async function prepare(mount: HTMLElement) {
  const { props, previews } = JSON.parse(mount.nextElementSibling?.textContent ?? "");
  const widget = await loadWidget(mount.dataset.widget ?? "", props, (key) => previews[key]);
  return () => hydrate(widget, mount);
}

/** Notes what was typed before this script arrived, and returns a function that types it again. */
function earlyEdits(): () => void {
  const boxes = document.querySelectorAll<HTMLInputElement>(".gd-mount input:not([type=file])");
  const edits = [...boxes]
    .filter((box) =>
      box.type === "range"
        ? box === document.activeElement
        : box.type === "checkbox"
          ? box.checked !== box.defaultChecked
          : box.type === "text" && box.value !== box.defaultValue,
    )
    .map((box) => ({ box, value: box.value, checked: box.checked }));
  return () => {
    for (const { box, ...state } of edits) {
      Object.assign(box, state).dispatchEvent(new Event("input", { bubbles: true }));
    }
  };
}

engine.start();
Promise.all([...document.querySelectorAll<HTMLElement>(".gd-mount")].map(prepare)).then((all) => {
  const replay = earlyEdits();
  for (const wake of all) wake();
  restore(); // After hydrating, which needs the state that the HTML was built from.
  replay();
  document.documentElement.dataset.script = "awake";
});

/** Small changes to Material's pages. This is inlined, so that it runs before Material does. */

// Material makes this change after the first layout, which then has to be done again.
document.documentElement.classList.replace("no-js", "js");

// Material fetches and indexes its search data as each page loads, just when Python needs the
// network and the processor. Hold that request until the reader turns to the search box.
const { open: realOpen, send } = XMLHttpRequest.prototype;
const searching = new Promise((resolve) => {
  for (const type of ["focusin", "change"]) {
    addEventListener(type, ({ target }) => {
      if ((target as Element).matches?.("[name=query], #__search")) resolve(true);
    });
  }
});
XMLHttpRequest.prototype.open = function (this: XMLHttpRequest, ...request: unknown[]) {
  if (String(request[1]).endsWith("search_index.json")) {
    this.send = () => searching.then(() => send.call(this));
  }
  Reflect.apply(realOpen, this, request);
};

// Where storage is blocked, Material's own helpers throw, and its menus and search never start.
for (const name of ["__md_get", "__md_set"]) {
  const helper = Reflect.get(window, name);
  Reflect.set(window, name, (...parameters: unknown[]) => {
    try {
      return helper(...parameters);
    } catch {
      return null;
    }
  });
}

// If the widgets' script never runs, say so, and take no typing that nothing would keep.
for (const type of ["error", "unhandledrejection"]) {
  const broken = (event: Event) => {
    const file = (event.target as HTMLScriptElement).src ?? (event as ErrorEvent).filename;
    const ours = type === "unhandledrejection" || file?.includes("/assets/gd/");
    if (!ours || document.documentElement.dataset.script === "awake") return;
    document.documentElement.dataset.script = "broken";
    for (const widget of document.querySelectorAll<HTMLElement>("[data-status]")) {
      widget.dataset.status = "failed";
      for (const box of widget.querySelectorAll("input")) box.disabled = true;
    }
  };
  addEventListener(type, broken, true);
}

// The link to the other language leads to the heading that is being read.
addEventListener("click", ({ target }) => {
  const link = (target as Element).closest?.<HTMLAnchorElement>("a.gd-language");
  if (!link) return;
  const headings = [...document.querySelectorAll("article :is(h2, h3)[id]")];
  const inView = (heading: Element) => heading.getBoundingClientRect().top < innerHeight;
  const named = headings.find(({ id }) => `#${id}` === location.hash);
  const passed = headings.filter(
    (heading) => heading.getBoundingClientRect().top < innerHeight / 3,
  );
  // A heading near the end of a page never reaches the top, even when the address names it.
  const reading = named && inView(named) && !passed.includes(named) ? named : passed.pop();
  link.hash = location.hash.includes("=") ? location.hash : (reading?.id ?? "");
});

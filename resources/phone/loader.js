// Says so when a script or a stylesheet is lost on the way, and offers to load the page again.
// The message is in index.html and shows until this hides it, since this file may be lost too.

document.documentElement.classList.add("whole");

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const reload = Object.assign(document.createElement("button"), {
  id: "reload",
  className: "button main",
  textContent: "Reintentar · Try again",
  onclick: () => location.reload(),
});

addEventListener("error", async ({ target }) => {
  if (!(target instanceof Element && target.matches("script, link[rel=stylesheet]"))) return;
  await parsed;
  document.getElementById("lost")?.append(reload);
  document.getElementById("app")?.setAttribute("hidden", "");
  document.documentElement.classList.remove("whole");
}, true);

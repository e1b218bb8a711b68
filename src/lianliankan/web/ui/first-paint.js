// A classic script, so that it runs before anything is painted. settings.js keeps the copy that it reads.
try {
  const key = "lianliankan.settings.1";
  const home = new URL(`${document.currentScript?.dataset.home}`, location.href).pathname;
  document.documentElement.dataset.theme = JSON.parse(localStorage[home + key] ?? localStorage[key]).theme;
} catch {
  // With no copy, the page stays blank until the settings arrive.
}

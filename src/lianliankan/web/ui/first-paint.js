// A classic script, so that it runs before anything is painted. settings.js keeps the copy that it reads.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["lianliankan.settings.1"]).theme;
} catch {
  // With no copy, the page stays blank until the settings arrive.
}

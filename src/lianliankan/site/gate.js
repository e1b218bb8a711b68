// Stands in each page itself, in old JavaScript, to tell of what keeps the page's own scripts from running.
// The build puts WORDS before this text.
(() => {
  var told = false;

  function tell(cause) {
    if (told) return;
    if (!document.body) return addEventListener("DOMContentLoaded", tell.bind(null, cause));
    told = true;
    var wanted = (navigator.language || "").toLowerCase().replace(/^zh-(tw|hk|mo)/, "zh-hant");
    var words = WORDS[wanted.slice(0, 7)] || WORDS[wanted.slice(0, 2)] || WORDS.en;
    var box = document.createElement("div");
    box.id = "gate";
    box.setAttribute("role", "alert");
    box.style.cssText =
      "position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;padding:25vh 24px;background:#f1eedd;color:#17332e;" +
      "font:18px/1.5 sans-serif;text-align:center";
    box.appendChild(document.createElement("p")).textContent = words[cause];
    var retry = box.appendChild(document.createElement("button"));
    retry.textContent = words.retry;
    retry.style.cssText =
      "margin:24px;padding:12px 24px;border:0;border-radius:12px;background:#17705b;color:#fff;font:inherit";
    retry.onclick = () => {
      location.reload();
    };
    document.body.appendChild(box);
  }

  function failed(event) {
    var source = event.target;
    var isNeeded = source.tagName === "SCRIPT" || source.rel === "stylesheet";
    if (isNeeded || (source === window && !document.querySelector(".masthead"))) tell("download");
  }

  var hasAll = window.WebAssembly && window.Worker && window.DecompressionStream && window.Intl && Intl.Segmenter;
  if (!hasAll || !AbortSignal.any || !CSS.supports("color", "light-dark(red, red)")) tell("too_old");
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", failed);
})();

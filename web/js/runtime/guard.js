/*
 * Explains why the game cannot start, when its modules cannot: a page opened as a file, a browser
 * that is too old or has WebAssembly off, a script or style that did not arrive.
 * Otherwise it sets Python going, since that is the longest part of the start.
 * It is a classic script in old syntax, so that any browser can run it.
 */
(function () {
  "use strict";

  /** The smallest module with an exception tag and an external reference, which Pyodide needs. */
  var MODERN_WASM = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
  var explained = false;

  function obstacle() {
    if (location.protocol === "file:") {
      return (
        "Euchre cannot run from a file on your disk, because browsers only let it run from a " +
        "web server. Run “euchre” or “python3 build.py serve”, and open the address it prints."
      );
    }
    if (isModern() && !hasWebAssembly()) {
      return (
        "Euchre needs WebAssembly, which is turned off in this browser. A strict security " +
        "setting, such as Lockdown Mode, is the usual cause. Allow it for this site, or try " +
        "another browser."
      );
    }
    if (!isModern() || !WebAssembly.validate(new Uint8Array(MODERN_WASM))) {
      return (
        "This browser is too old to play Euchre. It needs Chrome or Edge 112, Firefox 115, " +
        "Safari 16.4, or anything newer. Please update it, or try another browser."
      );
    }
    return null;
  }

  /** Neither is used: they date the browser, as they came with the last of what is. */
  function isModern() {
    return "toSorted" in Array.prototype && "CompressionStream" in window;
  }

  function hasWebAssembly() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array(MODERN_WASM.slice(0, 8))));
    } catch (_error) {
      return false;
    }
  }

  /**
   * @param {string} text
   * @param {boolean} canRetry
   */
  function explain(text, canRetry) {
    if (explained) return;
    explained = true;
    document.documentElement.setAttribute("data-unfit", "true");
    if (document.readyState !== "loading") return draw(text, canRetry);
    document.addEventListener("readystatechange", function once() {
      document.removeEventListener("readystatechange", once);
      draw(text, canRetry);
    });
  }

  /**
   * @param {string} text
   * @param {boolean} canRetry
   */
  function draw(text, canRetry) {
    var container = document.getElementById("notices") || document.body;
    container.textContent = "";
    var notice = container.appendChild(document.createElement("div"));
    notice.className = "runtime-notice";
    var words = notice.appendChild(document.createElement("p"));
    words.setAttribute("role", "alert");
    words.textContent = text;
    if (!canRetry) return;
    var button = notice.appendChild(document.createElement("button"));
    button.className = "button";
    button.textContent = "Try again";
    button.onclick = retry;
  }

  /** A reload alone would reuse any bad copy that the HTTP cache holds. */
  function retry() {
    var parts = document.querySelectorAll("script, link[rel=stylesheet]");
    var refreshed = Array.from(parts, function (part) {
      var address = part.getAttribute("src") || part.getAttribute("href") || "";
      return fetch(address, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.allSettled(refreshed).then(function () {
      location.reload();
    });
  }

  /** @param {Event} event */
  function onError(event) {
    var source = event.target;
    var isStyle = source instanceof HTMLLinkElement && source.rel === "stylesheet";
    if (!isStyle && !(source instanceof HTMLScriptElement)) return;
    explain("The game could not be loaded. One of its files did not arrive as it should.", true);
  }

  /** Whether the service worker answers this page's requests. */
  function isServed() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (_error) {
      return false;
    }
  }

  /** engine.js takes this worker over, or makes another if it has failed by then. */
  function giveHeadStart() {
    var script = /** @type {HTMLScriptElement} */ (document.currentScript);
    window.newWorker = function () {
      // The name carries what a page can find out and a worker cannot.
      var name = JSON.stringify({ touchPoints: navigator.maxTouchPoints, isServed: isServed() });
      return new Worker(new URL("../worker.js", script.src), { type: "module", name: name });
    };
    window.headStart = window.newWorker();
    window.headStart.onerror = function () {
      window.headStart = undefined;
    };
  }

  var reason = obstacle();
  if (reason) return explain(reason, false);
  addEventListener("error", onError, true);
  giveHeadStart();
})();

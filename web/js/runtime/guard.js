/*
 * Sets Python going, since that is the longest part of the start, or says why the game cannot run.
 * The page's #unfit message shows until this script and the styles agree to hide it.
 * It is a classic script in old syntax, so that any browser can run it.
 */
(function () {
  "use strict";

  /** The smallest module with an exception tag and an external reference, which Pyodide needs. */
  var MODERN_WASM = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
  var root = document.documentElement;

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

  /** These date the browser: they came with the last of what the game needs. */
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

  /** A reload alone would reuse any bad copy that the HTTP cache holds. */
  function retry() {
    var parts = document.querySelectorAll("script, link[rel=stylesheet]");
    var refreshed = Array.from(parts, function (part) {
      var address = part.getAttribute("src") || part.getAttribute("href") || "";
      return fetch(address, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.all(refreshed).then(location.reload.bind(location), admitFault);
  }

  function admitFault() {
    root.hidden = false;
    root.removeAttribute("data-fit");
  }

  /** The first time, try again unasked. */
  function onFault() {
    var arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
    if (!arrival || arrival.type === "reload") return admitFault();
    if (!root.hidden) retry();
    root.hidden = true;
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
      var device = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
      var name = JSON.stringify({ device: device, isServed: isServed() });
      return new Worker(new URL("../worker.js", script.src), { type: "module", name: name });
    };
    window.headStart = window.newWorker();
    window.headStart.onerror = function () {
      window.headStart = undefined;
    };
  }

  var reason = obstacle();
  addEventListener("DOMContentLoaded", function () {
    var message = /** @type {HTMLElement} */ (document.querySelector("#unfit p"));
    var button = /** @type {HTMLElement} */ (message.nextElementSibling);
    if (reason) message.textContent = reason;
    button.hidden = Boolean(reason);
    button.onclick = function () {
      retry();
      return false;
    };
    if (!reason && !root.hasAttribute("data-running")) onFault();
  });
  if (reason) return;
  root.setAttribute("data-fit", "");
  addEventListener("error", function (event) {
    if (event.target instanceof HTMLLinkElement && event.target.rel === "stylesheet") onFault();
  }, true);
  giveHeadStart();
})();

// The service worker is missing on plain HTTP, and the club works without it.
window.addEventListener("load", () => {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});

// Stands in for a page that could not be fetched, and gives way to it as soon as it can be.

const RETRY_MS = 5000;

async function knock() {
  if (document.hidden) return;
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (!answer?.ok) return;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

setInterval(knock, RETRY_MS);
window.addEventListener("online", knock);
document.addEventListener("visibilitychange", knock);

export {};

// Keeps a page of the preview current. It is never part of a built site.

/** @typedef {{ pages: number, styles: number }} Stamps When each last changed. */

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-tokenrate-pages]"));

/** @type {Stamps} */
const shown = {
  pages: Number(script.dataset.tokenratePages),
  styles: Number(script.dataset.tokenrateStyles),
};

/** @param {Stamps} stamps */
function catchUp(stamps) {
  if (stamps.pages > shown.pages) {
    // The browser restores the scroll position by itself.
    location.reload();
  } else if (stamps.styles > shown.styles) {
    shown.styles = stamps.styles;
    swapStylesheets();
  }
}

function swapStylesheets() {
  for (const old of document.querySelectorAll("link")) {
    if (old.rel !== "stylesheet" || !old.href.startsWith(`${location.origin}/`) || old.dataset.replaced)
      continue;
    const url = new URL(old.href);
    const fresh = /** @type {HTMLLinkElement} */ (old.cloneNode());
    url.searchParams.set("v", String(shown.styles));
    fresh.href = url.href;
    // The old one stays until then, so that the page never flashes unstyled.
    fresh.onload = fresh.onerror = () => old.remove();
    old.dataset.replaced = "true";
    old.after(fresh);
  }
}

/**
 * The stream opens with the current stamps, and reconnects by itself after a restart.
 * @param {(stamps: Stamps) => void} receive
 */
function listen(receive) {
  const events = new EventSource("/.tokenrate/events");
  events.onmessage = (event) => receive(JSON.parse(event.data));
  return events;
}

// A browser opens six connections to a host at most, so the tabs cannot have a stream each.
if (navigator.locks) {
  // One tab listens and tells the others. When it goes, the lock passes to the next.
  const tabs = new BroadcastChannel("tokenrate");
  /** @type {Stamps | undefined} */
  let latest;
  tabs.onmessage = ({ data }) => (data ? catchUp(data) : latest && tabs.postMessage(latest));
  // An empty message asks for what was missed while this page loaded.
  tabs.postMessage(null);
  navigator.locks.request("tokenrate", () => {
    listen((stamps) => {
      tabs.postMessage((latest = stamps));
      catchUp(stamps);
    });
    return new Promise(() => {});
  });
} else {
  // Over a network without HTTPS there are no locks: only tabs that are in view listen.
  /** @type {EventSource | undefined} */
  let events;
  const follow = () => {
    events?.close();
    events = document.hidden ? undefined : listen(catchUp);
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}

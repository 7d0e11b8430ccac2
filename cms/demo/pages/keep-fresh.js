// Keeps the two-factor codes and the list of mail current, without a reload.
const INTERVAL_MS = 2000

/** @returns {Promise<void>} */
async function refresh() {
  const response = await fetch(location.href)
  const latest = new DOMParser().parseFromString(await response.text(), 'text/html')
  for (const shown of document.querySelectorAll('[data-fresh]')) {
    const fresh = latest.getElementById(shown.id)
    if (fresh && !fresh.isEqualNode(shown)) shown.replaceWith(fresh)
  }
}

/** @returns {void} */
function refreshIfSeen() {
  if (!document.hidden) refresh().catch(() => 'The shop is restarting; the next try may work.')
}

if (document.querySelector('[data-fresh]')) {
  setInterval(refreshIfSeen, INTERVAL_MS)
  addEventListener('visibilitychange', refreshIfSeen)
}

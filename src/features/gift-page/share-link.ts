/** Without the query, which may hold the giver's `preview`. */
const url = location.origin + location.pathname

/** Opens the device's own way to share, or else copies the link. Returns what there is to say. */
async function share(): Promise<string> {
  try {
    const sheet = navigator.share?.({ url })
    if (sheet) return await sheet.then(() => '')
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return ''
  }
  try {
    await navigator.clipboard.writeText(url)
    return 'Link copied. Anyone who has it can listen.'
  } catch {
    return `Copy this link to share the song: ${url}`
  }
}

export function offerSharing(): void {
  for (const button of document.querySelectorAll('[data-share]')) {
    const status = button.closest('section, .gift-card')!.querySelector('[role=status]')!
    button.addEventListener('click', () => void share().then((said) => (status.textContent = said)))
  }
}

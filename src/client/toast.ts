import { readStored, writeStored } from './storage.ts'

export interface ToastOptions {
  description?: string
  tone?: 'success' | 'warning' | 'error'
  /** Shows it on the next page instead of this one. */
  afterNavigation?: boolean
}

const VISIBLE_MS = 5000
const WAITING = 'waitingToast'

let shelf: HTMLElement | undefined

/** A modal dialog covers and silences all that is outside it, so the shelf follows it in and out. */
function raiseShelf(): HTMLElement {
  shelf ??= document.getElementById('toasts') ?? document.createElement('div')
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  const host = dialog ?? document.body
  if (shelf.parentNode !== host) {
    host.append(shelf)
    dialog?.addEventListener('close', raiseShelf, { once: true })
  }
  // Without popovers the shelf is merely fixed, which is enough inside the topmost dialog.
  shelf.togglePopover?.(true)
  return shelf
}

export function toast(title: string, options: ToastOptions = {}): void {
  const { description, tone = 'success', afterNavigation } = options
  if (afterNavigation) {
    writeStored(WAITING, JSON.stringify({ title, description, tone }), 'sessionStorage')
    return
  }
  const note = document.createElement('div')
  note.className = 'toast'
  note.dataset.tone = tone
  note.role = tone === 'error' ? 'alert' : 'status'
  for (const textContent of description ? [title, description] : [title]) {
    note.append(Object.assign(document.createElement('p'), { textContent }))
  }
  raiseShelf().append(note)
  setTimeout(() => note.remove(), VISIBLE_MS)
}

/** Shows the toast that the previous page left for this one. */
export function showWaitingToast(): void {
  const stored = readStored(WAITING, 'sessionStorage')
  if (!stored) return
  writeStored(WAITING, null, 'sessionStorage')
  const { title, ...options } = JSON.parse(stored) as ToastOptions & { title: string }
  toast(title, options)
}

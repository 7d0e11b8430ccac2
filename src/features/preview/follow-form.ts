const PAUSE_MS = 250

/** What Payload's live preview posts to its frame at every change of the form. */
interface FormMessage {
  type?: string
  collectionSlug?: string
  globalSlug?: string
  data?: object
}

/** The site's own pages refuse to be framed, so a link opens beside the CMS. */
function openLinksInNewTab(page: Document): void {
  for (const link of page.querySelectorAll('a[href]:not([href^="#"])')) {
    link.setAttribute('target', '_blank')
  }
}

/** A folded question is opened each time, but only the first page is scrolled to it. */
function showPlace(next: Window, place: string | undefined, last?: Window | null): void {
  const target = next.document.getElementById(place ?? '')
  if (target?.localName === 'details') target.setAttribute('open', '')
  const top = last ? last.scrollY : (target?.getBoundingClientRect().top ?? 0) - 96
  next.scrollTo({ top, behavior: 'instant' })
}

/**
 * A narrow preview folds the header's links away, so their editor starts with the drawer open. It
 * stays as it was left. The attribute, unlike `showModal`, leaves the focus in the CMS's form.
 */
function showDrawer(next: Document, editsMenus: boolean, last?: Document | null): void {
  const isFolded = next.querySelector('[commandfor="drawer"]')?.clientWidth
  const isWanted = last ? last.querySelector('#drawer[open]') : editsMenus
  if (isFolded && isWanted) next.getElementById('drawer')?.setAttribute('open', '')
}

/**
 * Posts the CMS's form into a hidden frame after each pause, and swaps that in once it has loaded.
 * A new frame each time means no flash, and no entry in the browser's history.
 */
export function followForm(form: HTMLFormElement, status: Element): void {
  const field = form.querySelector('input')!
  let shown: HTMLIFrameElement | undefined
  let loading: HTMLIFrameElement | undefined
  let editsMenus = false
  let timer: number | undefined

  function arrive(frame: HTMLIFrameElement): void {
    const page = frame.contentDocument
    const note = page?.getElementById('preview-note')
    loading = undefined
    if (!page || !note) {
      status.textContent = page?.body.textContent || 'The shop did not answer. Is it running?'
      field.value = ''
      return frame.remove()
    }
    openLinksInNewTab(page)
    showPlace(frame.contentWindow!, note.dataset.place, shown?.contentWindow)
    showDrawer(page, editsMenus, shown?.contentDocument)
    shown?.remove()
    shown = frame
    frame.classList.remove('invisible')
    status.textContent = ''
  }

  function load(): void {
    loading?.remove()
    const frame = (loading = document.createElement('iframe'))
    frame.name = form.target = `preview-${Date.now()}`
    frame.title = 'The page as it would look'
    frame.className = 'invisible fixed inset-0 size-full'
    document.body.append(frame)
    // Only now, because an empty frame reports a load of its own as it is added.
    frame.addEventListener('load', () => {
      if (frame === loading && frame.contentDocument?.URL !== 'about:blank') arrive(frame)
    })
    form.submit()
  }

  addEventListener('message', ({ origin, data: message }: MessageEvent<FormMessage | null>) => {
    if (origin !== location.origin || !message?.data) return
    const slug = message.collectionSlug ?? message.globalSlug
    const values = JSON.stringify({ slug, data: message.data })
    if (values === field.value) return
    field.value = values
    editsMenus = slug === 'menus'
    clearTimeout(timer)
    timer = window.setTimeout(load, shown ? PAUSE_MS : 0)
  })

  const cms = (opener as Window | null) ?? parent
  cms.postMessage({ type: 'payload-live-preview', ready: true }, location.origin)
}

import { focusMainControl, showOnly, slot } from './slots.ts'

const IDLE_MS = 3500
const SKIP_SECONDS = 10

interface Remote {
  toggle(): void
  skip(seconds: number): void
  step(by: 1 | -1): void
  onChange(): void
}

const root = document.documentElement
let idleTimer: ReturnType<typeof setTimeout> | undefined

export function isTvView(): boolean {
  return root.hasAttribute('data-tv')
}

function wake(): void {
  root.removeAttribute('data-idle')
  clearTimeout(idleTimer)
  if (isTvView()) idleTimer = setTimeout(() => root.setAttribute('data-idle', ''), IDLE_MS)
}

function actionFor({ key, target }: KeyboardEvent, remote: Remote): (() => void) | undefined {
  switch (key) {
    case 'Enter':
    case ' ':
      return (target as Element).closest('button') ? undefined : remote.toggle
    case 'MediaPlayPause':
      return remote.toggle
    case 'ArrowLeft':
    case 'MediaRewind':
      return () => remote.skip(-SKIP_SECONDS)
    case 'ArrowRight':
    case 'MediaFastForward':
      return () => remote.skip(SKIP_SECONDS)
    case 'ArrowUp':
      return () => remote.step(-1)
    case 'ArrowDown':
      return () => remote.step(1)
  }
}

/**
 * The stage alone, as large as the screen. The layout is ours and the browser's full screen only
 * an extra, since an iPhone has none. It is a step in the history, so a remote's Back leaves it.
 */
export function offerTvView(remote: Remote): void {
  function show(isOn: boolean): void {
    root.toggleAttribute('data-tv', isOn)
    showOnly({ enlarge: !isOn, shrink: isOn })
    if (isOn) focusMainControl()
    else slot('enlarge').focus({ preventScroll: true })
    wake()
    remote.onChange()
  }

  function leave(): void {
    if (!isTvView()) return
    show(false)
    if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined)
    if (history.state?.isTvView) history.back()
  }

  slot('enlarge').addEventListener('click', () => {
    history.pushState({ ...history.state, isTvView: true }, '')
    show(true)
    root.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => undefined)
  })
  slot('shrink').addEventListener('click', leave)
  addEventListener('popstate', leave)
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leave())
  for (const type of ['pointermove', 'pointerdown']) addEventListener(type, wake)

  function onKey(event: KeyboardEvent): void {
    if (!isTvView() || event.altKey || event.ctrlKey || event.metaKey) return
    wake()
    const isBack = ['Escape', 'Backspace', 'GoBack'].includes(event.key)
    const action = isBack ? leave : actionFor(event, remote)
    if (!action) return
    event.preventDefault()
    // The slider and the lyrics have their own use for the arrows.
    event.stopPropagation()
    action()
  }
  addEventListener('keydown', onKey, { capture: true })
}

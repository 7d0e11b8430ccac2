import type { SpokenMessage } from '../../../cms/domain/giving/gift.ts'
import { fill, make, slot } from './slots.ts'

/** How long a message may keep someone waiting in silence before the song goes ahead. */
const PATIENCE_MS = 8000

interface MessagePlayer {
  play(): void
  toggle(): void
  stop(): void
}

/** `onDone` follows its end, a skip, and a failure to load it. */
export function spokenMessage({ url }: SpokenMessage, onDone: () => void): MessagePlayer {
  const card = slot('message')
  const voice = card.appendChild(make('audio'))
  let isOn = false
  let patience: ReturnType<typeof setTimeout> | undefined

  function stop(): void {
    isOn = false
    voice.pause()
  }

  function finish(): void {
    if (!isOn) return
    stop()
    onDone()
  }

  function show(): void {
    const isWaiting = !voice.paused && voice.readyState < HTMLMediaElement.HAVE_FUTURE_DATA
    fill({ hold: voice.paused ? 'Resume' : 'Pause' })
    card.toggleAttribute('data-speaking', !voice.paused && !isWaiting)
    clearTimeout(patience)
    if (isWaiting) patience = setTimeout(finish, PATIENCE_MS)
  }

  function toggle(): void {
    // A failure is told by the error event. The other rejection is a pause during loading.
    if (voice.paused) voice.play().catch(show)
    else voice.pause()
    show()
  }

  for (const type of ['play', 'pause', 'playing', 'waiting']) voice.addEventListener(type, show)
  for (const type of ['ended', 'error']) voice.addEventListener(type, finish)
  slot('hold').addEventListener('click', toggle)
  slot('skip').addEventListener('click', finish)

  return {
    toggle,
    stop,
    play() {
      isOn = true
      // A new source starts from the beginning, and forgets an earlier failure.
      voice.src = url
      toggle()
    },
  }
}

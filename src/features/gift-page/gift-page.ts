import { http, HttpError } from '../../../cms/browser/http.ts'
import { formatReveal, type Gift, type LockedGift } from '../../../cms/domain/giving/gift.ts'
import { perform } from './perform.ts'
import { offerSharing } from './share-link.ts'
import { showSong, showWrapping } from './show-gift.ts'
import { fill, showAct, showState, slot } from './slots.ts'
import { takeThanks } from './take-thanks.ts'

const ASK_AGAIN_MS = 60_000

const token = location.pathname.split('/')[2]
const address = `/api/gifts/${token}`
const preview = new URLSearchParams(location.search).has('preview') ? '?preview' : ''
let timer: ReturnType<typeof setTimeout> | undefined

/** Asks the server again at zero, and each minute in case the giver has moved the reveal. */
function countDown({ revealAt, timeZone, opensInSeconds }: LockedGift): void {
  fill({ reveal: formatReveal(revealAt, timeZone) })
  const askedAt = Date.now()
  function tick(): void {
    const waited = Date.now() - askedAt
    const left = Math.max(0, opensInSeconds - Math.floor(waited / 1000))
    const digits = (count: number): string => String(Math.floor(count)).padStart(2, '0')
    fill({
      days: digits(left / 86_400),
      hours: digits((left / 3600) % 24),
      minutes: digits((left / 60) % 60),
      seconds: digits(left % 60),
    })
    if (left === 0 || waited >= ASK_AGAIN_MS) void load()
    else timer = setTimeout(tick, 1000 - (waited % 1000))
  }
  tick()
}

function notePlayed(): void {
  http.post(`${address}/played${preview}`).catch(() => undefined)
}

/** A song also fails to load when the giver has closed or locked the link since the page was opened. */
async function reloadIfClosed(): Promise<void> {
  const isClosed = await http.get<Gift>(address + preview).then(
    ({ state }) => state !== 'ready',
    (error: unknown) => error instanceof HttpError && error.status === 404,
  )
  if (isClosed) location.reload()
}

function show(gift: Gift): void {
  // Try Again may have been pressed twice.
  if (document.body.dataset.state === 'ready') return
  const isQuiet = gift.state === 'locked' ? gift.quiet : gift.theme.quiet
  document.body.classList.toggle('still', isQuiet)
  if (gift.state === 'locked') countDown(gift)
  else showWrapping(gift)
  showState(gift.state)
  if (gift.state === 'ready') {
    const player = showSong(gift)
    player.audio.addEventListener('error', () => void reloadIfClosed())
    perform(gift, player, notePlayed)
  }
  if (gift.state === 'on-its-way') {
    showAct('waiting')
    timer = setTimeout(() => void load(), ASK_AGAIN_MS)
  }
}

async function load(): Promise<void> {
  clearTimeout(timer)
  try {
    show(await http.get<Gift>(address + preview))
  } catch (error) {
    // The gift has come, and this browser cannot draw it.
    if (!(error instanceof HttpError)) return location.replace(`${address}/plain${preview}`)
    if (error.status === 404) return showState('gone')
    // Someone who is waiting keeps what they see through a lost connection.
    const { state } = document.body.dataset
    if (state === 'locked' || state === 'on-its-way') timer = setTimeout(() => void load(), 5000)
    else showState('failed')
  }
}

export function startGiftPage(): void {
  // `fall-back.js` looks for this.
  document.body.dataset.started = ''
  if (!token) return showState('gone')
  slot('retry').addEventListener('click', () => void load())
  offerSharing()
  takeThanks(`${address}/thanks`)
  void load()
}

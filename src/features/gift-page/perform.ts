import type { ReadyGift } from '../../../cms/domain/giving/gift.ts'
import type { SongPlayerElement } from '../../ui/player/song-player.ts'
import { followLyrics } from './follow-lyrics.ts'
import { showLastWords } from './last-words.ts'
import { scrolling } from './motion.ts'
import { passPhotos } from './pass-photos.ts'
import { type Act, currentAct, focusMainControl, showAct, slot } from './slots.ts'
import { spokenMessage } from './spoken-message.ts'
import { keepAwakeWhile } from './stay-awake.ts'
import { isTvView, offerTvView } from './tv-view.ts'
import { unwrap } from './unwrap.ts'

function enter(act: Act): void {
  if (currentAct() === act) return
  const focused = document.activeElement
  showAct(act)
  // Someone who is writing a thank-you further down keeps their place.
  const isLost = focused?.getClientRects().length === 0
  if (isLost) focusMainControl()
}

/** A reload, or Back from the artist's page, does not wrap the gift up again. */
function rememberUnwrapping(): void {
  history.replaceState({ ...history.state, isUnwrapped: true }, '')
}

/** Leads a gift from its wrapping, through the message and the song, to its last words. */
export function perform(gift: ReadyGift, player: SongPlayerElement, onPlayed: () => void): void {
  const { audio } = player
  const playFrom = (seconds: number): void => {
    player.seekTo(seconds)
    player.play()
  }
  const lyrics = followLyrics(gift.lines, playFrom)
  const photos = passPhotos(gift)
  const message = gift.message && spokenMessage(gift.message, startSong)
  const checkAwake = keepAwakeWhile(() => isTvView() || !audio.paused || currentAct() === 'message')

  function keepTime(): void {
    if (currentAct() !== 'song') return
    lyrics.show(audio.currentTime)
    photos.show(audio.currentTime)
  }

  function startSong(): void {
    enter('song')
    player.play()
  }

  function begin(): void {
    photos.prepare()
    if (!message) return startSong()
    // Safari lets a sound start by itself only if a tap has started it before. This also loads it.
    player.play()
    audio.pause()
    enter('message')
    message.play()
  }

  function open(): void {
    if (currentAct() !== 'wrapped') return
    rememberUnwrapping()
    // Leaving the full-screen view goes back a step in the history.
    addEventListener('popstate', rememberUnwrapping)
    unwrap(begin)
  }

  function toggle(): void {
    if (currentAct() === 'wrapped') open()
    else if (currentAct() === 'message') message?.toggle()
    else player.toggle()
  }

  audio.addEventListener('play', () => {
    if (audio.paused) return
    // The lock screen's button can start the song at any time.
    message?.stop()
    enter('song')
    keepTime()
  })
  audio.addEventListener('ended', () => {
    enter('ended')
    showLastWords(gift)
    photos.rest()
  })
  // The player rewinds when the song ends. Any other seek leaves the last words.
  audio.addEventListener('seeking', () => {
    if (currentAct() === 'ended' && audio.currentTime > 0) enter('song')
  })
  audio.addEventListener('playing', onPlayed, { once: true })
  for (const type of ['timeupdate', 'seeking']) audio.addEventListener(type, keepTime)
  for (const type of ['play', 'pause']) audio.addEventListener(type, checkAwake)

  for (const name of ['begin', 'paper']) slot(name).addEventListener('click', open)
  slot('more').addEventListener('click', () =>
    scrollBy({ top: slot('stage').getBoundingClientRect().bottom, behavior: scrolling() }),
  )
  slot('again').addEventListener('click', () => {
    scrollTo({ top: 0, behavior: scrolling() })
    begin()
    focusMainControl()
  })

  const isSinging = (): boolean => ['song', 'ended'].includes(currentAct())
  offerTvView({
    toggle,
    onChange: checkAwake,
    skip(seconds) {
      if (isSinging()) player.seekTo(audio.currentTime + seconds)
      else if (currentAct() === 'message' && seconds > 0) startSong()
    },
    step: (by) => isSinging() && lyrics.step(by),
  })

  const isWrapped = !history.state?.isUnwrapped
  slot('paper').hidden = !isWrapped || gift.theme.quiet
  showAct(isWrapped ? 'wrapped' : 'song')
  keepTime()
}

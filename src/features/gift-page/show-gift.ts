import { drawSleeve } from '../../../cms/artwork/sleeve.ts'
import type { Theme } from '../../../cms/domain/catalogue/occasions.ts'
import { OTHER } from '../../../cms/domain/catalogue/song-options.ts'
import type { ComingGift, ReadyGift } from '../../../cms/domain/giving/gift.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { isHeading } from '../../../cms/domain/making/timed-lyrics.ts'
import { playerControls } from '../../ui/player/controls.ts'
import { defineSongPlayer, type SongPlayerElement } from '../../ui/player/song-player.ts'
import { layOutPhotos } from './photo-table.ts'
import { fill, make, showOnly, slot } from './slots.ts'

const LONG_NAME = 16
const LONG_TITLE = 36
const EXAMPLE = 'This is an example. Other gifts open only for people who have their link.'
const MADE_UP_EXAMPLE = `${EXAMPLE} The people in it are fictional.`

function leadOf({ key, name, quiet }: Theme): string {
  if (quiet) return 'In memory of'
  if (key === OTHER) return 'A song for'
  return `${/^(?!eu|one|uni)[aeiou]/i.test(name) ? 'An' : 'A'} ${name.toLowerCase()} song for`
}

export function showWrapping(gift: ComingGift | ReadyGift): void {
  const { theme, recipientName, dedication, signature, photos } = gift
  const title = gift.state === 'ready' ? gift.title : workingTitle(gift)
  document.title = title
  document.body.dataset.tint = theme.tint
  fill({ lead: `${leadOf(theme)} `, name: recipientName, dedication, signature })
  slot('name').toggleAttribute('data-long', recipientName.length > LONG_NAME)
  slot('sleeve').innerHTML = drawSleeve({ title, theme })
  layOutPhotos(photos)
  showOnly({ note: dedication || signature, preview: gift.forGiver?.isEarly })
}

/** Each line is a block, so that one which a phone breaks in two still reads as one. */
function drawLine(line: string): HTMLElement {
  const span = make('span', { textContent: `${line}\n`, dir: 'auto' })
  if (!isHeading(line.trim())) return span
  return Object.assign(span, { className: 'eyebrow', textContent: `${line.trim().slice(1, -1)}\n` })
}

function verse(text: string): HTMLElement {
  const paragraph = document.createElement('p')
  paragraph.append(...text.split('\n').map(drawLine))
  return paragraph
}

export function showSong(gift: ReadyGift): SongPlayerElement {
  const { title, lyrics, track, artist, downloadUrl, thanked, example, theme } = gift
  fill({ title, by: artist?.name, artist: artist?.name })
  fill({ begin: theme.quiet ? 'Listen' : 'Unwrap' })
  if (example) fill({ example: example.fictional ? MADE_UP_EXAMPLE : EXAMPLE })
  slot('title').toggleAttribute('data-long', title.length > LONG_TITLE)
  if (theme.quiet) slot('onward').remove()
  slot('lyrics').replaceChildren(...(lyrics ?? '').split(/\n\s*\n/).map(verse))
  if (artist?.profile) slot<HTMLAnchorElement>('artist').href = artist.profile
  if (downloadUrl) slot<HTMLAnchorElement>('download').href = downloadUrl
  showOnly({
    words: lyrics,
    credit: artist,
    download: downloadUrl,
    credits: artist ?? downloadUrl,
    again: gift.message,
    private: !example,
    'thank-you': !example,
    'to-thanks': !example && !thanked && !gift.forGiver,
    thanks: !thanked && !gift.forGiver,
    kept: !thanked && gift.forGiver,
    thanked,
  })

  defineSongPlayer()
  const player = document.createElement('song-player') as SongPlayerElement
  const forLockScreen = { title, artist: artist?.name ?? '', artwork: gift.sleeveUrl }
  Object.assign(player.dataset, { src: track.url, ...forLockScreen })
  player.innerHTML = playerControls({ title, track })
  slot('player').replaceChildren(player)
  return player
}

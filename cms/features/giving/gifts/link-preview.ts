import { createLocalReq, type Payload } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import { currentSong } from '../../making/songs/song-store.ts'
import { giftAt, isLocked } from './gift-store.ts'

export interface LinkPreview {
  title: string
  image: string
}

/** What a chat app may show of this link: nothing, unless its giver allows it and it has opened. */
export async function readLinkPreview(
  payload: Payload,
  token: string,
): Promise<LinkPreview | null> {
  const req = await createLocalReq({}, payload)
  const found = await giftAt(req, token)
  if (!found?.gift.linkPreview || isLocked(found.gift)) return null
  if (!(await currentSong(req, found.order))) return null
  return {
    title: workingTitle(found.order),
    image: `${settings().shopUrl}/api/gifts/${token}/sleeve`,
  }
}

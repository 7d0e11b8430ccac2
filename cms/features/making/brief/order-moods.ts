import type { PayloadRequest } from 'payload'
import type { Names } from '../../../domain/catalogue/song-options.ts'
import type { Order } from '../../../payload-types.ts'
import { offeredNames } from '../../site/song-options/option-rows.ts'

/** The moods that a brief can be corrected to, and its own under the name that it was sold with. */
export async function moodsFor(req: PayloadRequest, { wishes, moodName }: Order): Promise<Names> {
  const own = wishes?.mood && moodName ? { [wishes.mood]: moodName } : {}
  return { ...(await offeredNames(req, 'moods')), ...own }
}

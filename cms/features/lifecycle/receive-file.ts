import type { CollectionAfterChangeHook } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Song } from '../../payload-types.ts'
import { dropWaitingFiles } from '../making/songs/song-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { deliverFile } from './deliver.ts'

/** The upload hook of `songs`. An admin's file is delivered at once; an artist's may wait for a check. */
export const receiveFile: CollectionAfterChangeHook<Song> = async ({ doc: file, ...change }) => {
  if (change.operation !== 'create') return
  await withLockedOrder(change.req, idOf(file.order), async (req, order) => {
    await dropWaitingFiles(req, order, file)
    if (file.state !== 'waiting')
      return deliverFile(req, order, file, file.artist ? 'artist' : 'admin')
    await alertAdmins(req, order, {
      kind: 'check-alert',
      heading: `The ${file.kind} is waiting for your check`,
      detail:
        'Listen to it, then release it or send it back. Until then the customer hears nothing.',
    })
  })
}

import { loggedIn, nobody } from '../../../access/rules.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { RECORDING_MEGABYTES, RECORDING_TOO_LARGE } from '../../../domain/files/recording.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import type { Feature } from '../../../http/feature.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { addGiftMessage } from './add-message.ts'
import { addGiftPhoto } from './add-photo.ts'
import { examplePath } from './example-gift.ts'
import { giftEndpoints } from './gift-endpoints.ts'
import { gifts } from './gifts-table.ts'
import { mailGift } from './mail-gift.ts'
import { GiftMessages } from './message-collection.ts'
import { giftData } from './personal-data.ts'
import { GiftPhotos } from './photo-collection.ts'
import { sharingEndpoints } from './sharing-endpoints.ts'

const photoEndpoints = uploadEndpoints({
  collection: 'gift-photos',
  access: nobody,
  uploaders: loggedIn,
  rateLimit: { name: 'gift-photo', max: 60, minutes: 10 },
  missingFile: PHOTO_FILE_MESSAGES.missing,
  limit: async () => ({
    bytes: PHOTO_LIMITS.megabytes * MEGABYTE,
    message: PHOTO_FILE_MESSAGES.tooLarge,
  }),
  create: addGiftPhoto,
})

const messageEndpoints = uploadEndpoints({
  collection: 'gift-messages',
  access: nobody,
  uploaders: loggedIn,
  rateLimit: { name: 'gift-message', max: 30, minutes: 10 },
  missingFile: 'Please select an audio file',
  limit: async () => ({ bytes: RECORDING_MEGABYTES * MEGABYTE, message: RECORDING_TOO_LARGE }),
  create: addGiftMessage,
})

export const giftsFeature: Feature = {
  collections: [GiftPhotos, GiftMessages],
  tables: { gifts },
  endpoints: [...sharingEndpoints, ...giftEndpoints, ...photoEndpoints, ...messageEndpoints],
  jobs: [mailGift],
  personalData: giftData,
  snapshot: async (req) => ({ exampleGift: await examplePath(req) }),
}

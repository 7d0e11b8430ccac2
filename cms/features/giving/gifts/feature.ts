import { loggedIn, nobody } from '../../../access/rules.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import type { Feature } from '../../../http/feature.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { giftEndpoints } from './gift-endpoints.ts'
import { addGiftPhoto } from './gift-photo.ts'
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
  rateLimit: { name: 'gift-photo', max: 20, minutes: 10 },
  missingFile: PHOTO_FILE_MESSAGES.missing,
  limit: async () => ({
    bytes: PHOTO_LIMITS.megabytes * MEGABYTE,
    message: PHOTO_FILE_MESSAGES.tooLarge,
  }),
  create: addGiftPhoto,
})

export const giftsFeature: Feature = {
  collections: [GiftPhotos, GiftMessages],
  tables: { gifts },
  endpoints: [...sharingEndpoints, ...giftEndpoints, ...photoEndpoints],
  jobs: [mailGift],
  personalData: giftData,
}

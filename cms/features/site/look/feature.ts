import type { PayloadRequest } from 'payload'
import { anyone } from '../../../access/rules.ts'
import { OXBLOOD } from '../../../domain/site/palette.ts'
import type { Look } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { showLogo } from '../../platform/brand/show-logo.ts'
import { publicPhotos } from '../photos/public-photos.ts'
import { readLook } from './read-look.ts'
import { frameSchema, sendMailLogo } from './send-mail-logo.ts'
import { pictureAddress, sendPicture } from './send-picture.ts'

async function publicLook(req: PayloadRequest): Promise<Look> {
  const { brand, palette, logo, icon, socialFile, version } = await readLook(req)
  const heroId = idOf(brand.heroPicture)
  const isRecoloured = palette !== OXBLOOD
  return {
    palette,
    logo: showLogo(logo, brand.nameBesideLogo),
    icon: icon ? pictureAddress('icon.png', version) : '/favicon.svg',
    touchIcon:
      icon || isRecoloured ? pictureAddress('touch-icon.png', version) : '/apple-touch-icon.png',
    socialPicture:
      socialFile || logo || isRecoloured ? pictureAddress('social.jpg', version) : null,
    heroPicture: heroId ? ((await publicPhotos(req, [heroId])).get(heroId) ?? null) : null,
  }
}

/** Brings the brand's colour and pictures to the site. Its fields are in `platform/brand`. */
export const lookFeature: Feature = {
  snapshot: async (req) => ({ look: await publicLook(req) }),
  endpoints: [
    endpoint({
      method: 'get',
      path: '/brand-pictures/:name',
      access: anyone,
      handle: ({ req }) => sendPicture(req),
    }),
    endpoint({
      method: 'get',
      path: '/mail-logos/:name',
      access: anyone,
      query: frameSchema,
      handle: ({ req, query }) => sendMailLogo(req, query),
    }),
  ],
}

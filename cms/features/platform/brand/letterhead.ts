import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { brand, logos } from '../../../db-schema.ts'
import type { ShownLogo } from '../../../domain/site/logo.ts'
import type { Palette } from '../../../domain/site/palette.ts'
import { makePalette } from './make-palette.ts'
import { showLogo } from './show-logo.ts'

/** The brand, for what the server lays out itself: mails, and the plain gift page. */
export interface Letterhead {
  name: string
  supportEmail: string
  palette: Palette
  logo: ShownLogo | null
}

export async function readLetterhead(req: PayloadRequest): Promise<Letterhead> {
  const { name, supportEmail, colour, nameBesideLogo } = brand
  const logo = {
    filename: logos.filename,
    width: logos.width,
    height: logos.height,
    tone: logos.tone,
  }
  const row = await onlyRow(
    database(req)
      .select({ name, supportEmail, colour, nameBesideLogo, logo })
      .from(brand)
      .leftJoin(logos, eq(logos.id, brand.logo)),
  )
  return {
    name: row.name,
    supportEmail: row.supportEmail,
    palette: makePalette(row.colour),
    logo: showLogo(row.logo, row.nameBesideLogo),
  }
}

import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import type { CatalogueOnSale } from '../../../domain/catalogue/catalogue.ts'
import { asOfToday } from '../../../domain/catalogue/seasons.ts'
import { Refusal } from '../../../http/refusal.ts'
import { isOpen } from '../../platform/shop-settings/is-open.ts'
import { readShopSettings, shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { currentCatalogue } from '../catalogue/current-catalogue.ts'
import { currentRoster } from './roster.ts'

const NO_RUSH =
  'Every artist is fully booked, so rush delivery is not available just now. Please order without it.'

export async function pauseNotice(req: PayloadRequest): Promise<string | null> {
  if (!settings().stripe.testMode && !(await isOpen(req)))
    return 'We are not open for orders yet. Please come back soon.'
  const { ordersPaused, pauseNote } = await readShopSettings(req)
  return ordersPaused
    ? `We are not taking new orders just now. ${pauseNote || 'Please come back soon.'}`
    : null
}

async function someoneHasRoom(req: PayloadRequest): Promise<boolean> {
  return (await currentRoster(req)).artists.some(({ availability }) => availability)
}

/** The catalogue without what cannot be promised at this moment. */
export async function catalogueOnSale(req: PayloadRequest): Promise<CatalogueOnSale> {
  const [catalogue, pause, hasRoom, timeZone] = await Promise.all([
    currentCatalogue(req),
    pauseNotice(req),
    someoneHasRoom(req),
    shopTimeZone(req),
  ])
  return {
    ...asOfToday(catalogue, timeZone),
    addOns: catalogue.addOns.filter(({ kind }) => hasRoom || kind !== 'rush'),
    pause,
  }
}

/** Refuses an order that the shop cannot take on now. */
export async function checkIntake(req: PayloadRequest, { rush }: { rush: boolean }): Promise<void> {
  const pause = await pauseNotice(req)
  if (pause) throw new Refusal(409, pause, { code: 'paused' })
  if (rush && !(await someoneHasRoom(req)))
    throw new Refusal(409, NO_RUSH, { code: 'rush_unavailable' })
}

import { artistWithLogin } from './artists.ts'
import { must } from './client.ts'
import { sql } from './database.ts'
import { newEmail } from './people.ts'

/** Puts a fee straight into the ledger, which is much quicker than delivering a song. */
export function addFee(artistId: string, amount: number) {
  return sql(
    `insert into earnings (artist_id, kind, amount, currency)
    select $1, 'share', $2, currency::text from shop_settings`,
    [artistId, amount],
  )
}

export async function saveAddress(artist, changes = {}) {
  const address = { service: 'paypal', email: newEmail('paid'), holder: 'Ada Bell', ...changes }
  const body = { ...address, currentPassword: artist.password }
  return (await must(artist.post('/api/studio/payout-address', body))).address
}

/** An artist of the test's own who is owed `owed`, and is paid at `address` unless that is null. */
export async function anOwedArtist({ owed = 2500, address = {} as object | null } = {}) {
  const artist = await artistWithLogin()
  await addFee(artist.artistId, owed)
  return Object.assign(artist, { paidAt: address && (await saveAddress(artist, address)) })
}

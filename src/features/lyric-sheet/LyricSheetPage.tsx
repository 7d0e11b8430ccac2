import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { Role } from '../../../cms/domain/accounts/roles.ts'
import type { LyricSheet } from '../../../cms/domain/giving/lyric-sheet.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import type { Signer } from '../../ui/Signature.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { Sheet } from './Sheet.tsx'

function OrderLyrics({ role, shop }: { role: Role; shop: Signer }): ReactElement {
  const query = useQuery<LyricSheet>(`/api/orders/${askedOrder()}/lyric-sheet`)
  const { data } = query
  const lack = (
    <p>
      This song came without its lyrics.{' '}
      {role === 'admin' ? (
        <a href={`/cms/collections/songs/${data?.songId}`} className="link">
          Add the lyrics
        </a>
      ) : role === 'support' ? (
        'An admin can add them.'
      ) : (
        'Send a message from your order, and we will add them.'
      )}
    </p>
  )
  return (
    <Printable
      name="Lyric Sheet"
      query={query}
      lack={lack}
      forAdmin={role === 'admin' || role === 'support'}
    >
      {data?.lyrics && <Sheet song={{ ...data, lyrics: data.lyrics, shop }} />}
    </Printable>
  )
}

export function LyricSheetPage(shop: Signer): ReactElement {
  return <RequireLogin>{(user) => <OrderLyrics role={user.role} shop={shop} />}</RequireLogin>
}

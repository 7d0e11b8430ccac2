import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { LyricSheet } from '../../../cms/domain/giving/lyric-sheet.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import type { Signer } from '../../ui/Signature.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { Sheet } from './Sheet.tsx'

function OrderLyrics({ isAdmin, shop }: { isAdmin: boolean; shop: Signer }): ReactElement {
  const query = useQuery<LyricSheet>(`/api/orders/${askedOrder()}/lyric-sheet`)
  const { data } = query
  const lack = (
    <p>
      This song came without its lyrics.{' '}
      {isAdmin ? (
        <a href={`/cms/collections/songs/${data?.songId}`} className="link">
          Add the lyrics
        </a>
      ) : (
        'Send a message from your order, and we will add them.'
      )}
    </p>
  )
  return (
    <Printable name="Lyric Sheet" query={query} lack={lack} forAdmin={isAdmin}>
      {data?.lyrics && <Sheet song={{ ...data, lyrics: data.lyrics, shop }} />}
    </Printable>
  )
}

export function LyricSheetPage(shop: Signer): ReactElement {
  return (
    <RequireLogin>
      {(user) => <OrderLyrics isAdmin={user.role === 'admin'} shop={shop} />}
    </RequireLogin>
  )
}

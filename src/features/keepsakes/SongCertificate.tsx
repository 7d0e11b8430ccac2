import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { RIGHTS_EXPLAINED, RIGHTS_LABELS } from '../../../cms/domain/catalogue/catalogue.ts'
import type { Certificate } from '../../../cms/domain/giving/certificate.ts'
import { AI_USE_LABELS } from '../../../cms/domain/making/ai-use.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { Signature, type Signer } from '../../ui/Signature.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { firstThatFits, type Setting, useFitToPage } from './fit-to-page.ts'

const SETTINGS: Setting[] = [
  [60, 12, 3],
  [52, 11.5, 2.4],
  [44, 11, 2],
  [36, 10, 1.8],
  [28, 9.5, 1.5],
].map(([sleeve, size, title]) => ({
  '--sleeve': `${sleeve}mm`,
  '--size': `${size}pt`,
  '--title': `${title}em`,
}))

function Sheet({ song, shop }: { song: Certificate; shop: Signer }): ReactElement {
  const { title, theme, aiUse, rights } = song
  const facts = {
    Artist: song.artistName ?? shop.name,
    'Commissioned by': song.customerName,
    Delivered: formatDate(song.deliveredAt, song.timeZone),
    Order: song.number,
  }
  const statements = {
    'The artist’s declaration on AI': `${aiUse ? AI_USE_LABELS[aiUse] : 'No declaration was made for this recording'}.`,
    Licence: `This song comes with ${RIGHTS_LABELS[rights]}. ${RIGHTS_EXPLAINED[rights]} These rights end if the order is refunded in full or the payment is reversed.`,
  }
  const sheet = useFitToPage((certificate) => firstThatFits(certificate, SETTINGS))
  return (
    <article ref={sheet} className={`keepsake certificate ${theme.quiet ? 'still' : ''}`}>
      <p className="eyebrow">Certificate of an original song</p>
      <Sleeve title={title} theme={theme} withRecord />
      <header>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {title !== workingTitle(song) && <p>{workingTitle(song)}</p>}
      </header>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name} className="min-w-0" hidden={!value}>
            <dt className="eyebrow">{name}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      {Object.entries(statements).map(([name, words]) => (
        <section key={name}>
          <h2 className="eyebrow mb-1">{name}</h2>
          <p className="text-pretty">{words}</p>
        </section>
      ))}
      <p className="font-hand text-4xl text-accent [--logo-height:2.75rem]">
        <Signature {...shop} />
      </p>
    </article>
  )
}

function OwnCertificate(shop: Signer): ReactElement {
  const query = useQuery<Certificate>(`/api/orders/${askedOrder()}/certificate`)
  return (
    <Printable name="Certificate" query={query}>
      {query.data && <Sheet song={query.data} shop={shop} />}
    </Printable>
  )
}

export function SongCertificate(shop: Signer): ReactElement {
  return (
    <RequireLogin>
      <OwnCertificate {...shop} />
    </RequireLogin>
  )
}

import { Button, toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import { foldName, SOURCE_TEXT_MAX, UNNAMED } from '../../../../domain/site/fold-source.ts'
import type { PublicPage } from '../../../../domain/site/public-pages.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'

const USUAL_SOURCES = ['instagram', 'facebook', 'tiktok', 'youtube', 'newsletter', 'flyer']

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link)
    toast.success('Link copied')
  } catch {
    toast.warning('Please select the link and copy it yourself.')
  }
}

export function CampaignLink(): ReactNode {
  const site = useQuery<{ shopUrl: string; pages: PublicPage[] }>('/api/visits/pages')
  const [path, setPath] = useState('/')
  const [source, setSource] = useState('')
  const [campaign, setCampaign] = useState('')
  const marks = { utm_source: foldName(source), utm_campaign: foldName(campaign) }
  const hasAddress = Object.values(marks).includes(UNNAMED)
  const query = new URLSearchParams(Object.entries(marks).filter(([, mark]) => mark))
  const isReady = marks.utm_source !== '' && !hasAddress
  const link = site.data && isReady ? `${new URL(path, site.data.shopUrl)}?${query}` : ''
  return (
    <section className="books-card" id="campaign-link" aria-labelledby="link-heading">
      <h2 id="link-heading">Make a campaign link</h2>
      <small>
        Share it in place of the plain address, and its visits and sales show here under its name.
        There is nothing to save.
      </small>
      {site.failed && <LoadFailed what="the pages" onRetry={site.reload} />}
      <div className="visits-fields">
        <label>
          Page that it opens
          <select value={path} onChange={({ target }) => setPath(target.value)}>
            {site.data?.pages.map((page) => (
              <option key={page.path} value={page.path}>
                {page.name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Where you will share it
          <input
            value={source}
            list="usual-sources"
            placeholder="instagram"
            maxLength={SOURCE_TEXT_MAX}
            onChange={({ target }) => setSource(target.value)}
          />
        </label>
        <datalist id="usual-sources">
          {USUAL_SOURCES.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <label>
          Name of the campaign
          <input
            value={campaign}
            placeholder="mothers day"
            maxLength={SOURCE_TEXT_MAX}
            onChange={({ target }) => setCampaign(target.value)}
          />
        </label>
      </div>
      <div className="visits-link">
        <output aria-label="Your link" data-ready={link ? '' : undefined}>
          {hasAddress
            ? 'The counts keep no addresses. Please use a name instead.'
            : link || 'Say where you will share it, and the link appears here.'}
        </output>
        <Button disabled={!link} margin={false} onClick={() => void copy(link)}>
          Copy the link
        </Button>
      </div>
    </section>
  )
}

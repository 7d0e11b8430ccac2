import type { ReactNode } from 'react'
import type { CapacityChart } from '../../../../domain/desks/capacity.ts'
import type { WorkList as List } from '../../../../domain/desks/morning.ts'
import { CapacityByGenre, CapacityInAll } from './CapacityCharts.tsx'
import { Fetched } from './Fetched.tsx'
import { WorkList } from './WorkList.tsx'
import './capacity.css'

function Charts({ chart }: { chart: CapacityChart }): ReactNode {
  const { artistsWithoutLimit: unlimited } = chart
  return (
    <>
      {unlimited > 0 && (
        <p className="morning-notice">
          {unlimited === 1 ? 'One artist has' : `${unlimited} artists have`} no number of songs a
          week, so the shop promises their dates without counting.{' '}
          <a href="/cms/collections/artists">Set it on their profiles</a>
        </p>
      )}
      <CapacityInAll {...chart} />
      <CapacityByGenre {...chart} />
    </>
  )
}

export function CapacityPage(): ReactNode {
  return (
    <>
      <h1>The coming six weeks</h1>
      <Fetched<CapacityChart> url="/api/capacity">{(chart) => <Charts chart={chart} />}</Fetched>
      <Fetched<List> url="/api/morning/at-risk">
        {(found) => <WorkList name="at-risk" Heading="h2" {...found} />}
      </Fetched>
    </>
  )
}

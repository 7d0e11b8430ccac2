import { byCapacity, byRating } from './rules.ts'
import { simulatePeak } from './simulate.ts'

const SEEDS = ['1', '2', '3', '4', '5']

type Result = ReturnType<typeof simulatePeak>

const ROWS: [keyof Result, string, string?, ((value: number) => boolean)?][] = [
  ['keptPercent', 'Promised dates kept, %', 'at least 99', (kept) => kept >= 99],
  ['artistsOverCapacity', 'Artists ever over capacity', '0', (over) => over === 0],
  ['sold', 'Orders sold'],
  ['laterPercent', 'Sold with a date beyond the range, %'],
  ['rushSold', 'Rush orders sold'],
  ['neverMade', 'Orders left with nobody'],
  ['mostSongs', 'Songs of the busiest artist'],
  ['fewestSongs', 'Songs of the least busy artist'],
]

/** As the rows of a table: the lowest and highest result of the seeds, under each rule. */
export function reportPeak() {
  const [now, before] = [byCapacity, byRating].map((rule) =>
    SEEDS.map((seed) => simulatePeak(rule, seed)),
  )
  const rows = ROWS.map(([key, name, target = '', holds = () => true]) => {
    const cell = (results: Result[]) => {
      const values = results.map((result) => result[key])
      const ends = [Math.min(...values), Math.max(...values)].map((end) => Number(end.toFixed(2)))
      return [...new Set(ends)].join('–') + (values.every(holds) ? '' : ' missed')
    }
    return [name, target, cell(now), cell(before)]
  })
  return [['A simulated peak', 'Target', 'By capacity', 'By rating alone'], ...rows]
}

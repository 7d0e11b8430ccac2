export type Size = 'usual' | 'tenfold'

export interface Measure {
  name: string
  unit?: string
  digits?: number
  target?: string
  /** `usual` is the same measure's median at the usual size. Undefined if it cannot be judged. */
  holds?(median: number, run: { size: Size; usual?: number }): boolean | undefined
}

export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((one, other) => one - other)
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]
}

export const median = (values: number[]) => percentile(values, 0.5)

export const atLeast = (least: number) => ({
  target: `at least ${least}`,
  holds: (value: number) => value >= least,
})

export const under = (limit: number) => ({
  target: `under ${limit}`,
  holds: (value: number) => value < limit,
})

const rows = new Map<string, { measure: Measure } & Record<Size, number[]>>()

export type Note = (measure: Measure, value: number) => void

/** Collects one value a round for each measure. */
export function noteFor(size: Size): Note {
  return (measure, value) => {
    const row = rows.get(measure.name) ?? { measure, usual: [], tenfold: [] }
    rows.set(measure.name, row)
    row[size].push(value)
    console.log(`    ${measure.name}: ${value.toFixed(measure.digits)} ${measure.unit ?? ''}`)
  }
}

/** As Markdown: each median, then the lowest and highest round. */
export function printTable() {
  const lines = [...rows.values()].map(({ measure, ...values }) => {
    const { name, unit, digits, target = '', holds } = measure
    const cell = (size: Size) => {
      if (values[size].length === 0) return ''
      const [low, middle, high] = [0, 0.5, 1].map((at) => percentile(values[size], at))
      const [from, figure, to] = [low, middle, high].map((value) => value.toFixed(digits))
      const held = holds ? holds(middle, { size, usual: median(values.usual) }) : true
      const verdict = held ? '' : held === false ? ' missed' : ' not compared'
      return `${figure}${from === to ? '' : ` (${from}–${to})`}${verdict}`
    }
    return [unit ? `${name}, ${unit}` : name, target, cell('usual'), cell('tenfold')]
  })
  printMarkdown([['Measure', 'Target', 'Usual size', 'Ten times'], ...lines])
}

export function printMarkdown([heads, ...lines]: string[][]) {
  const table = [heads, heads.map(() => ''), ...lines]
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)))
  console.log()
  for (const [index, row] of table.entries()) {
    const cells = row.map((text, column) => text.padEnd(widths[column], index === 1 ? '-' : ' '))
    console.log(`| ${cells.join(' | ')} |`)
  }
}

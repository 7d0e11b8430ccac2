import type { ReactElement } from 'react'
import { encode } from 'uqr'

interface Props {
  text: string
  label: string
  className: string
}

export function QrCode({ text, label, className }: Props): ReactElement {
  const { data, size } = encode(text, { border: 4, ecc: 'M' })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`forced-color-adjust-none ${className}`}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} />
    </svg>
  )
}

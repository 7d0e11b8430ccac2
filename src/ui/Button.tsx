import type { ComponentProps, ReactElement } from 'react'

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'sm' | 'lg' | 'icon'
  /** Ignores presses while its work runs. A disabled button would lose the focus. */
  busy?: boolean
}

export function Button({
  variant = 'primary',
  size,
  busy,
  onClick,
  className = '',
  ...rest
}: Props): ReactElement {
  return (
    <button
      type="button"
      className={`btn btn-${variant} ${size ? `btn-${size}` : ''} ${className}`}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      aria-busy={busy}
      {...rest}
    />
  )
}
